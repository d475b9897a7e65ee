cimport cython

from samegrid_solvers.digits.deduction.candidates cimport Candidates, Edges, Rung


cdef class Across(Rung):
    cdef bint bare, at_a_glance
    cdef int[1024] partners

    @cython.locals(edges=Edges, changed=int, edge=int)
    cpdef int apply(self, Candidates board) except -2

    @cython.locals(seen=int, lost=int)
    cdef int _narrow(self, Candidates board, int cell, int other, int side) except -2

    @cython.locals(digit=int, partners=int, seen=int)
    cdef _report(self, Candidates board, int cell, int other, int side, int lost)


cdef class FollowSign(Rung):
    @cython.locals(changed=int, edge=int, low=int, high=int)
    cpdef int apply(self, Candidates board) except -2

    cdef int _follow(self, Candidates board, int cell, int other, int bit) except -2


cdef class SignChain(Rung):
    cpdef int apply(self, Candidates board) except -2

    @cython.locals(changed=int, cell=int, behind=int, kept=int, lost=int)
    cdef int _bound(self, Candidates board, bint rising) except -2

    @cython.locals(cell=int, behind=int, bit=int, grew=bint, edge=int, other=int)
    cdef void _measure(self, Candidates board, bint rising) noexcept

    cdef _report(self, Candidates board, int cell, bint rising, int lost, int kept)

    @cython.locals(edge=int, other=int, end=int)
    cdef int _before(self, Candidates board, int cell, bint rising) noexcept
