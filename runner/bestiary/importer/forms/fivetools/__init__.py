"""Monsters in the JSON of 5etools."""

from runner.bestiary.importer.forms.fivetools.copies import Shelf
from runner.bestiary.importer.forms.fivetools.monster import is_monster, read

__all__ = ["Shelf", "is_monster", "read"]
