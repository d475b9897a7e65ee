cimport cython

from samegrid_solvers.compass.first.paths cimport Paths

cdef int DEAD_ENDS_A_RUN, MEMORY


cdef class Search(Paths):
    cdef public list found
    cdef int memory, run_ends
    cdef bint alive

    cpdef bint run(self, long long max_steps) except -1

    cdef void _restart(self)

    @cython.locals(region=int)
    cdef bint deduce(self) except -1

    @cython.locals(best=int, most=int, claim=int)
    cdef int _most_blamed(self) noexcept

    @cython.locals(claim=int, depth=int)
    cdef void _record(self)
