cimport cython

from samegrid_solvers.chain.first.sieve cimport Sieve
from samegrid_solvers.chain.first.terrain cimport Points


@cython.final
cdef class Tally:
    cdef Sieve sieve
    cdef int choices
    cdef Points inland, unserved
    cdef Points[4096] renumbering

    @cython.locals(point=int, axis=int, place=int, row=int, octet=int)
    cdef void _tabulate(self, int count) noexcept

    @cython.locals(forced=Points)
    cdef int tightest(self, Points points, int longest) noexcept

    @cython.locals(
        at=Py_ssize_t, axis=Py_ssize_t, length=Py_ssize_t, along=Py_ssize_t, once=Points,
        twice=Points, loose=Points, ones=Points, twos=Points, threes=Points, tails=Points,
        heads=Points, middles=Points, one=Points, two=Points, served=Points,
    )
    cdef inline Points _forced(self, Points points, int longest) noexcept

    @cython.locals(
        axis=Py_ssize_t, length=Py_ssize_t, along=Py_ssize_t, ones=Points, twos=Points,
        fours=Points, many=Points, all_ones=Points, all_twos=Points, all_fours=Points,
        all_many=Points, carry=Points,
    )
    cdef Points _fewest(self, Points points, int longest) noexcept

    @cython.locals(points=Points)
    cdef inline Points _served(self, Py_ssize_t at, Py_ssize_t length, Py_ssize_t along) noexcept

    cdef inline Points _fewer(self, Points points, Points digit, int worth) noexcept

    @cython.locals(row=Py_ssize_t)
    cdef inline Points _renumbered(self, Points points, Py_ssize_t axis) noexcept
