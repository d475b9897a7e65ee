cimport cython

from samegrid_solvers.compass.first.search cimport Search

cdef int ROUNDS, ROUNDS_BEFORE_GUESSING, MOST_WEIGHT, OPTIONS_A_STEP


cdef class Weighing(Search):
    cdef int sides, spread
    cdef int[::1] numbers, weights, lacking, options, options_from, heaviest

    @cython.locals(before=int)
    cdef bint deduce(self) except -1

    @cython.locals(_=int, slack=int)
    cdef bint _weigh(self) except -1

    @cython.locals(end=int, cell=int, region=int, claim=int)
    cdef void _list_options(self) noexcept

    @cython.locals(side=int, cell=int, best=int, most=int, least=int, at=int, weight=int, slack=int)
    cdef int _share_out(self) noexcept

    @cython.locals(side=int, weight=int)
    cdef void _adjust(self) noexcept

    cdef inline int _weight_of(self, int claim) noexcept

    @cython.locals(cell=int, region=int, claim=int)
    cdef void _drop_light(self, int slack)

    @cython.locals(cell=int, most=int, region=int, claim=int, gain=int)
    cdef void _because_of_weights(self, int spare)
