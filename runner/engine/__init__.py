"""State and time. No I/O and no prose: `sequence.fight` is the sequence of play."""
