cimport cython


@cython.final
cdef class Placing:
    cdef int size, cells
    cdef int[81] grid
    cdef int[81] row_of
    cdef int[81] col_of
    cdef int[9] in_row
    cdef int[9] in_col
    cdef int[324] smaller
    cdef int[324] larger
    cdef int[81] smaller_count
    cdef int[81] larger_count
    cdef long long[81] dead_ends
    cdef int[1024] tally
    cdef long long max_steps
    cdef public long long steps
    cdef public list found

    @cython.locals(floor=int, ceiling=int, slot=int, other=int)
    cdef int _legal_digits(self, int cell) noexcept

    cdef void _toggle(self, int cell, int digit) noexcept

    @cython.locals(chosen=int, chosen_digits=int, cell=int, digits=int, digit=int, went_on=bint)
    cpdef bint fill(self) except -1
