cimport cython


@cython.final
cdef class Placing:
    cdef int size, cells
    cdef int[81] grid
    cdef int[81] row_of
    cdef int[81] col_of
    cdef int[9] in_row
    cdef int[9] in_col
    cdef int[40] passing
    cdef int[324] neighbour
    cdef int[324] test_start
    cdef int[81] slots_used
    cdef long long[81] dead_ends
    cdef int[1024] tally
    cdef long long max_steps
    cdef public long long steps
    cdef public list found

    @cython.locals(slot=int)
    cdef void _test_against(self, int cell, int neighbour, int test_start) noexcept

    @cython.locals(taken=int, digits=int, slot=int)
    cdef int _legal_digits(self, int cell) noexcept

    cdef void _toggle(self, int cell, int digit) noexcept

    @cython.locals(chosen=int, chosen_digits=int, cell=int, digits=int, digit=int, went_on=bint)
    cpdef bint fill(self) except -1
