"""Sign In's generators, solvers, grades, hints and atlas."""
