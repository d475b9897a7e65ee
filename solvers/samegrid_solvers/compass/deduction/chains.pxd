cimport cython

from samegrid_solvers.compass.deduction.position cimport Position


@cython.locals(links=list, is_first=bint, stale=int, fresh=int, watches=int)
cpdef list follow(Position at, rules, changed=*, int rounds=*)

@cython.locals(links=list)
cpdef list replay(Position at, rules)
