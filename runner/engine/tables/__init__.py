"""A scenario compiled once into arrays, so that a turn only looks things up."""
