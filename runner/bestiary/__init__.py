"""Creatures by name, and stat blocks turned into scenario data."""
