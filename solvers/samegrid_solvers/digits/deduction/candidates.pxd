cimport cython

cdef int[512] COUNT


@cython.final
cdef class Edges:
    cdef int count
    cdef int[144] low
    cdef int[144] high

    cpdef void add(self, int low, int high) noexcept

    @cython.locals(low=int, high=int)
    cpdef replace(self, pairs)


@cython.final
cdef class Candidates:
    cdef readonly int size, cells, every, blanks
    cdef readonly Edges signs, bare
    cdef int[81] options
    cdef int[81] filled
    cdef int[81] scratch
    cdef public list findings

    @cython.locals(cell=int, digit=int)
    cpdef start(self, digits)

    @cython.locals(col=int, place=int)
    cpdef void write(self, int cell, int bit) noexcept

    @cython.locals(cell=int)
    cdef void copy_from(self, Candidates other) noexcept

    @cython.locals(twin=Candidates)
    cpdef Candidates copy(self)

    @cython.locals(total=int, cell=int)
    cpdef int option_count(self) noexcept

    cpdef bint leaves_open(self, int low, int high) noexcept


cdef class Rung:
    cdef readonly object name, grade
    cdef readonly bint writes

    cpdef int apply(self, Candidates board) except -2
