"""Lines of a stat block, in 2014 or 2024 wording, as actions in the scenario format."""

from runner.bestiary.statline.actions import Reading, read_actions

__all__ = ["Reading", "read_actions"]
