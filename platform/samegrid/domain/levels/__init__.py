"""Levels: the size and grade that suit a player in a game."""
