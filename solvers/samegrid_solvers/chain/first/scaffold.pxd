cimport cython

from samegrid_solvers.chain.first.sieve cimport Sieve
from samegrid_solvers.chain.first.tally cimport Tally
from samegrid_solvers.chain.first.terrain cimport Points

cdef int _LONG, _FEW


@cython.final
cdef class Scaffold:
    cdef Sieve sieve
    cdef Tally tally
    cdef int count, symmetries, rods, length_left, ends_left, odd_lead, to_beat, first_end, spare
    cdef Points everything, even_tips, bare_ends
    cdef Points[64] bit
    cdef int[64] laid
    cdef int[64] other_tip
    cdef int[64] best
    cdef int[768] images
    cdef list as_given
    cdef long long max_steps
    cdef public long long steps
    cdef public bint gave_up

    cdef inline bint _take_step(self) noexcept

    @cython.locals(at=int)
    cdef void _enter(self, Points bare, Points loose, int ring) noexcept

    @cython.locals(longest=int, point=int, unserved=Points, _=int, rod=int)
    cdef inline void _branch(self, Points bare, Points loose) noexcept

    @cython.locals(symmetry=int, one=int, other=int)
    cdef void _strike_images(self, int tail, int head) noexcept

    @cython.locals(even_ends=int, more_even=int, odd=int, even=int, reach=int)
    cdef inline bint _may_beat_best(self, int longest) noexcept

    @cython.locals(low=int, high=int, at=int)
    cdef inline void _settle(self, int point, Points bare, Points loose) noexcept

    @cython.locals(
        tail=int, head=int, tips=Points, length=int, lead=int, even_tips=Points, one=int, other=int
    )
    cdef inline void _lay(self, int rod, Points bare, Points loose) noexcept

    @cython.locals(point=Points, lead=int, one=int, other=int)
    cdef void _end_at(self, int end, Points bare, Points loose) noexcept
