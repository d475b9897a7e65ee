"""Quick match: pairs strangers who are waiting for the same game."""
