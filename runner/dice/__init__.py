"""Dice notation, exact distributions and keyed rolls."""
