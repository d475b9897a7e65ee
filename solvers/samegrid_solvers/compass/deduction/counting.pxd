cimport cython

from samegrid_solvers.compass.deduction.position cimport Position


@cython.locals(left=int)
cpdef count_met(Position at, count)

@cython.locals(spare=int)
cpdef just_enough(Position at, count)

@cython.locals(other=int)
cpdef only_region(Position at, int region)

cpdef no_region(Position at, _)

@cython.locals(spare=int)
cpdef shared_cells(Position at, pair)

@cython.locals(region=int, need=int, spare=int)
cpdef rivals(Position at, tally)
