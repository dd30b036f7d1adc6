"""Many battles at once: odds, what-ifs and balancing."""
