"""The array types that dice, rules and engine share."""

from typing import Any

from numpy.typing import NDArray

# NumPy's stubs lose track of dtypes through arithmetic, so these names are for the reader.
Ints = NDArray[Any]
Bools = NDArray[Any]
Keys = NDArray[Any]  # unsigned, 64 bits
