"""Generators, solvers and proofs for every game. No Django, and no input or output."""
