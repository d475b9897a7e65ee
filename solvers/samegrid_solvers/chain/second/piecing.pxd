cimport cython

from samegrid_solvers.chain.second.remnant cimport Mask, Remnant

cdef int _SHORT, _BARE, _HOLDING, _END


@cython.final
cdef class Piecing:
    cdef Remnant remnant
    cdef int count, longest, record, gap, rods, ends_left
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
    cdef short[4096] joining
    cdef object found
    cdef long long max_steps
    cdef public long long steps
    cdef public bint stopped

    cdef void _search(self) except *

    @cython.locals(rod=int, point=int, at=int, favoured=Mask, is_tight=bint)
    cdef bint _step(self) except -1

    @cython.locals(longest_odd=int, longest_even=int, odd_ends=int, surplus=int, odd=int, even=int)
    cdef bint _may_beat_record(self, int longest) noexcept

    @cython.locals(parity=int)
    cdef void _try_point(self, int point) except *

    @cython.locals(
        tail=int, head=int, bare=Mask, wanting=Mask, tail_held=int, head_held=int, tail_mate=int,
        head_mate=int, tips=Mask, ring=int,
    )
    cdef void _try_rod(self, int rod, int end) except *

    @cython.locals(rod=int)
    cdef void _try_menu(self, int menu, int end) except *
