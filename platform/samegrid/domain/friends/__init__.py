"""Players who have agreed to play together, and what they see of each other."""
