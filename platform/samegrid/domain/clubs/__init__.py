"""A class or a group of friends, joined by link."""
