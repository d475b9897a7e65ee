cimport cython

from samegrid_solvers.compass.first.counts cimport Counts


cdef class Paths(Counts):
    cdef int base, walked
    cdef int[::1] beside, order, visited, cited, cost

    @cython.locals(cols=int, cell=int)
    cdef void _list_neighbours(self) noexcept

    @cython.locals(home=int, before=int, quota=int)
    cdef bint connect(self, int region) except -1

    @cython.locals(cell=int)
    cdef inline void _forget_walk(self) noexcept

    cdef inline void _visit(self, int cell) noexcept

    @cython.locals(earliest=int, side=int, near=int, start=int, touched=int)
    cdef inline int _explore(self, int cell) except -1

    @cython.locals(place=int, fact=int, slot=int, quota=int, lost=int)
    cdef void _claim_if_needed(self, int gate, int start)

    @cython.locals(cell=int, place=int, side=int, near=int)
    cdef void _because_of_rim(self, int start)

    @cython.locals(first=int, start=int, place=int, cell=int, side=int, near=int)
    cdef bint _drop_unreached(self) except -1

    @cython.locals(claim=int)
    cdef inline int _price(self, int cell, int quota) noexcept

    @cython.locals(left=int, reachable=int, place=int, cell=int, side=int, near=int)
    cdef bint _ration(self, int quota, int home) except -1

    @cython.locals(side=int, near=int)
    cdef inline void _spread(self, int cell, int cost, int quota) noexcept
