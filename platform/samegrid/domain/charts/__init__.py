"""Proved puzzles, and the pool of them that is kept ready."""
