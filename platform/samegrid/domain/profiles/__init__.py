"""A player's record, as each viewer may see it."""
