"""Who will have nothing to do with whom. The one who is blocked is never told."""
