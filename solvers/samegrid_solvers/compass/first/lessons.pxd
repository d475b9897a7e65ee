cimport cython

from samegrid_solvers.compass.first.trail cimport Trail

cdef int SPREAD, LINKS, FACTS, MAX_HOPS, MAX_BLAME_UNIT


cdef class Lessons(Trail):
    cdef int lessons_end, blame_unit
    cdef public int dead_ends
    cdef int[::1] lessons, waiting, draft, traced, depth_met, blame

    @cython.locals(lesson=int, alive=bint, first=int, side=int, following=int, other=int, end=int, place=int)
    cdef bint recall(self, int fact) except -1

    @cython.locals(fact=int)
    cdef inline void _wait(self, int lesson, int side) noexcept

    @cython.locals(depth=int, place=int, length=int, spread=int, fact=int, met=int)
    cdef bint learn(self, bint lasting) except -1

    @cython.locals(length=int, pending=int, reason=int, at=int, place=int, claim=int, kept=int)
    cdef int _trace(self, int depth) noexcept

    @cython.locals(reason=int, place=int, cause=int)
    cdef bint _is_implied(self, int claim, int hops) noexcept

    @cython.locals(claim=int)
    cdef void _age_blame(self) noexcept

    @cython.locals(lesson=int, place=int, longer="int[::1]")
    cdef void _store(self, int length, int spread)

    @cython.locals(place=int, end=int, lesson=int, length=int, spread=int)
    cdef void forget(self)
