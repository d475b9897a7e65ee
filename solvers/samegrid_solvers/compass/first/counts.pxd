cimport cython

from samegrid_solvers.compass.first.lessons cimport Lessons

cdef int NONE, SLOTS, CELL_SLOT, SPARE_SLOT


cdef class Counts(Lessons):
    cdef int cols, cells, regions, quotas, changed, counted, listed
    cdef int[::1] members, members_from, quotas_of, room, homes

    @cython.locals(claim=int, cell=int, region=int)
    cdef void _list_quotas(self, compasses)

    @cython.locals(spare=int, region=int, north=int, upright=int, level=int, claim=int)
    cdef void _list_spare(self) noexcept

    @cython.locals(cell=int, ahead=int)
    cdef void _list_side(self, int region, int row, int col, int direction) noexcept

    cdef inline void _list(self, int claim, int quota, int slot) noexcept

    cdef void _close_quota(self, int quota, int count) noexcept

    @cython.locals(region=int, limit=int)
    cdef bint begin(self) except -1

    @cython.locals(fact=int, slot=int, quota=int, limit=int)
    cdef bint count(self) except -1

    cdef inline int quota_of(self, int claim, int slot) noexcept

    @cython.locals(slot=int, quota=int)
    cdef inline void _tally(self, int fact, int change) noexcept

    @cython.locals(place=int, fact=int)
    cdef bint _fill(self, int limit) except -1

    @cython.locals(place=int, fact=int)
    cdef void because_of(self, int limit) noexcept

    cdef void retreat(self, int depth) noexcept
