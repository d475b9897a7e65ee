cimport cython

from samegrid_solvers.compass.deduction.grid cimport Grid
from samegrid_solvers.compass.deduction.position cimport Position


cpdef walled_off(Position at, int region)

@cython.locals(grid=Grid)
cpdef one_exit(Position at, int region)

@cython.locals(left=int)
cpdef too_far(Position at, count)

@cython.locals(grid=Grid)
cpdef bottleneck(Position at, int region)

@cython.locals(grid=Grid, left=int, cost=int, spent=int, out=list, back=list)
cpdef no_detour(Position at, count)

@cython.locals(grid=Grid, other=int, pieces=list)
cpdef no_crossing(Position at, int region)

cdef bint _in_one(cells, list pieces) except -1

@cython.locals(first=int, stretches=list)
cdef list _stretches(list shore, stops)
