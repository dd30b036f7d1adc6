"""A scenario file turned into the frozen dataclasses of `model`."""
