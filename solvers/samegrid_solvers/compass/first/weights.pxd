cimport cython

from samegrid_solvers.compass.first.counts cimport Counts

cdef int MOST_ROUNDS


@cython.final
cdef class Weights:
    cdef Counts counts
    cdef int rounds, sides
    cdef long long work
    cdef int[::1] numbers, weights, lacking, options, options_from

    @cython.locals(shortfall="long long", weight="long long", side=int)
    cpdef bint refute(self, long long work) except -1

    @cython.locals(counts=Counts, end=int, cell=int, region=int, claim=int)
    cdef void _list_options(self) noexcept

    @cython.locals(side=int, cell=int, best=int, most=int, at=int, weight=int)
    cdef void _share_out(self) noexcept
