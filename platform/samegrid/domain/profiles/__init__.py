"""What anyone may see of a player's record."""
