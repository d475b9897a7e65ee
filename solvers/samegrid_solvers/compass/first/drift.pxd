cimport cython

from samegrid_solvers.rng cimport Rng, word

cdef int NOBODY, TRIES_A_ROUND, ROUNDS_A_START, MISS, PRESSURE_A_ROUND, HALVING


@cython.final
cdef class Drift:
    cdef public list found
    cdef Rng rng
    cdef long long rounds
    cdef int walks, places, cells, regions, misses
    cdef int[::1] place_of, around, owner, walked, queue, homes
    cdef int[::1] counts_of, numbers, excess, pressure

    @cython.locals(count=int, home=int, place=int, ahead=int)
    cdef void _list_count(self, int region, int direction, int number, int width) noexcept

    @cython.locals(_=int)
    cpdef void run(self, long long tries)

    @cython.locals(count=int, place=int, region=int, free=int)
    cdef void _start(self)

    @cython.locals(drawn=word, place=int, giver=int, taker=int, allowed=int, luck=int)
    cdef inline bint _try(self) noexcept

    @cython.locals(cost=int, axis=int, count=int)
    cdef inline int _cost(self, int region, int place, int change) noexcept

    @cython.locals(axis=int, count=int)
    cdef inline void _tally(self, int region, int place, int change) noexcept

    cdef inline void _give(self, int place, int taker) noexcept

    @cython.locals(region=int, runs=int, turn=int)
    cdef inline bint _may_split(self, int place) noexcept

    @cython.locals(giver=int, length=int, cost=int, at=int)
    cdef bint _give_branch(self, int place, int taker, int allowed) noexcept

    @cython.locals(at=int, length=int, turn=int, near=int)
    cdef int _walk(self, int start) noexcept

    @cython.locals(count=int)
    cdef void _press(self) noexcept

    @cython.locals(cell=int)
    cdef bint _record(self) except -1
