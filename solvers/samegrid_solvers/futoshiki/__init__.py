"""Futoshiki: the generator and its two solvers."""
