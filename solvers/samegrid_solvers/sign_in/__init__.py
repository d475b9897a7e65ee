"""Sign In: the generator and its two solvers."""
