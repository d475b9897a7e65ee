"""Compass's generators, solvers, grades, hints and atlas."""
