cimport cython

from samegrid_solvers.chain.first.sieve cimport Sieve
from samegrid_solvers.chain.first.terrain cimport Points

cdef int _LONG, _FEW


@cython.final
cdef class Scaffold:
    cdef Sieve sieve
    cdef int count, rods, length_left, ends_left, odd_lead, to_beat, first_end, spare
    cdef Points everything
    cdef Points[64] bit
    cdef int[64] laid
    cdef int[64] other_tip
    cdef list best
    cdef long long max_steps
    cdef public long long steps
    cdef public bint gave_up

    cdef inline bint _take_step(self) noexcept

    @cython.locals(at=int)
    cdef void _enter(self, int low, int high, Points bare, Points loose, Points ring) except *

    @cython.locals(at=int)
    cdef bint _is_short_cut(self, int low, int high, Points ring) noexcept

    @cython.locals(longest=int, most=int, point=Points, unserved=Points, first=int, is_long=bint)
    cdef void _branch(self, int low, int high, Points bare, Points loose) except *

    @cython.locals(most=int, even_ends=int, more_even=int, odd=int, even=int, reach=int)
    cdef int _most_rods(self, int longest) noexcept

    @cython.locals(at=int)
    cdef void _settle(self, Points point, int low, int high, Points bare, Points loose) except *

    @cython.locals(
        tail=int, head=int, tips=Points, length=int, lead=int, held=Points, one=int, other=int
    )
    cdef void _lay(self, int rod, int low, int high, Points bare, Points loose) except *

    @cython.locals(point=Points, lead=int, length=int, one=int, other=int)
    cdef void _end_at(self, int end, int low, int high, Points bare, Points loose) except *
