"""A folder of records read as one history."""
