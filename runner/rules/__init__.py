"""The formulas, as small pure functions over integer arrays."""
