cimport cython

from samegrid_solvers.digits.deduction.candidates cimport Candidates, Rung

cdef int[512] COUNT


cdef class LastDigit(Rung):
    @cython.locals(changed=int, cell=int, options=int)
    cpdef int apply(self, Candidates board) except -2


cdef class LastCell(Rung):
    @cython.locals(changed=int, line=int, first=int, stride=int, once=int, twice=int, written=int, place=int, cell=int, lone=int, bit=int)
    cpdef int apply(self, Candidates board) except -2


cdef class Locked(Rung):
    cdef int count

    @cython.locals(changed=int, view=int)
    cpdef int apply(self, Candidates board) except -2

    cdef void _read(self, Candidates board, int view) noexcept

    cdef tuple _option(self, int size, int view, int item, int place)

    @cython.locals(changed=int, item=int, more=int)
    cdef int _gather(self, Candidates board, int view, int start, int items, int places) except -2

    @cython.locals(changed=int, item=int, lost=int, place=int, cell=int, digit=int)
    cdef int _clear(self, Candidates board, int view, int items, int places) except -2


cdef class CellSet(Locked):
    @cython.locals(item=int)
    cdef void _read(self, Candidates board, int view) noexcept

    cdef tuple _option(self, int size, int view, int item, int place)


cdef class DigitSet(Locked):
    @cython.locals(item=int, place=int, cell=int)
    cdef void _read(self, Candidates board, int view) noexcept

    cdef tuple _option(self, int size, int view, int item, int place)


cdef class Fish(Locked):
    @cython.locals(shift=int, item=int, places=int, place=int, cell=int)
    cdef void _read(self, Candidates board, int view) noexcept

    cdef tuple _option(self, int size, int view, int item, int place)


cdef int _cell_at(int size, int line, int place) noexcept
