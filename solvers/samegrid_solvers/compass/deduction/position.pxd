cimport cython

from samegrid_solvers.compass.deduction.grid cimport Grid


@cython.final
cdef class Board:
    cdef readonly Grid grid
    cdef readonly object regions
    cdef readonly list homes, counts, tallies


@cython.final
cdef class Position:
    cdef readonly Board board
    cdef readonly list has, may

    cpdef open_to(self, int region)

    cpdef int left(self, count) except? -1

    @cython.locals(has=list, may=list, region=int)
    cpdef Position after(self, finding)

    @cython.locals(changed=int, region=int)
    cpdef int changed_by(self, finding) except? -1
