cimport cython

from samegrid_solvers.digits.deduction.candidates cimport Candidates, Rung

cdef int[512] COUNT


@cython.final
cdef class Ladder:
    cdef readonly tuple rungs

    @cython.locals(place=int, hardest=int, rung=Rung, outcome=int)
    cpdef int climb(self, Candidates board) except -2


cdef class WhatIf(Rung):
    cdef tuple rungs
    cdef int rounds, widest

    @cython.locals(before=Candidates, trial=Candidates, changed=int, cell=int, left=int, bit=int)
    cpdef int apply(self, Candidates board) except -2

    @cython.locals(_=int, changed=int, rung=Rung)
    cdef bint _fails(self, Candidates board, Candidates trial, int cell, int bit) except -1
