cimport cython

from samegrid_solvers.chain.first.terrain cimport Points, Terrain

cdef int _NEVER


@cython.final
cdef class Walk:
    cdef Terrain terrain
    cdef int count, rod_cost, best_cost, first_length
    cdef Points everything, may_end
    cdef unsigned long long slots, era
    cdef unsigned long long[::1] memory
    cdef int[66] stops
    cdef int[4160] least_cost
    cdef list best
    cdef long long max_steps
    cdef public long long steps
    cdef public bint gave_up

    @cython.locals(left=int, last=int, longest=int, least=int, length=int)
    cdef void _begin(self, int rod_cost, int cost_to_beat) except *

    cdef list _ray(self, int point, int direction)

    @cython.locals(direction=int, point=int, rest=Points, length=int)
    cdef void _lay(self, int tip, int last, Points free, int left, int rods) except *

    @cython.locals(closes=bint)
    cdef void _finish(self, int last, int rods) except *

    @cython.locals(place=cython.ulonglong, slot=cython.ulonglong, cost=cython.ulonglong)
    cdef bint _was_reached(self, int tip, int last, Points free, int rods) noexcept
