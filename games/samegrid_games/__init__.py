"""The rules of every game: pure, immutable, and built on the standard library alone."""
