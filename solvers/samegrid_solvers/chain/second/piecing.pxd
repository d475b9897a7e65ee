cimport cython

ctypedef unsigned long long Mask

cdef int _SHORT


@cython.final
cdef class Piecing:
    cdef int count, longest, kinds, record, gap, rods, ends_left, stocked, struck, fewest
    cdef bint closed, long_first
    cdef int[2] tally
    cdef int[2] end_tally
    cdef Mask bare, wanting
    cdef int[2016] tail
    cdef int[2016] head
    cdef int[2016] length
    cdef Mask[2016] inside
    cdef bint[2016] is_copy
    cdef Mask[64] bit
    cdef int[64] holds
    cdef int[64] mate
    cdef int[64] placed
    cdef int[::1] menu
    cdef int[::1] menu_start
    cdef object found
    cdef long long max_steps
    cdef public long long steps
    cdef public bint stopped

    @cython.locals(struck=int)
    cdef void _search(self) except *

    @cython.locals(point=int, at=int, is_tight=bint)
    cdef bint _step(self) except -1

    @cython.locals(longest_odd=int, longest_even=int, odd_ends=int, surplus=int, odd=int, even=int)
    cdef bint _may_beat_record(self, int longest) noexcept

    @cython.locals(parity=int)
    cdef void _try_point(self, int point) except *

    @cython.locals(chosen=int, fewest=int, starved=int, point=int, menu=int, choices=int, at=int)
    cdef int _tightest(self) noexcept

    @cython.locals(tail=int, head=int, length=int)
    cdef inline bint _fits(self, int rod) noexcept

    cdef inline bint _takes(self, int tip, int length) noexcept

    @cython.locals(
        tail=int, head=int, bare=Mask, wanting=Mask, tail_held=int, head_held=int, tail_mate=int,
        head_mate=int, tips=Mask,
    )
    cdef void _try_rod(self, int rod, Mask end) except *

    @cython.locals(at=int)
    cdef void _try_menu(self, int menu, Mask end) except *
