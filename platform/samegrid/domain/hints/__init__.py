"""Hints: in play, at the stalls of a replay, and in the help."""
