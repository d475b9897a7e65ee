"""Compass: the generator and its two solvers."""
