"""Other tools' stat blocks, turned into a bestiary."""
