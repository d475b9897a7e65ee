cimport cython

from samegrid_solvers.chain.first.terrain cimport Points, Terrain


@cython.final
cdef class Census:
    cdef Terrain terrain
    cdef int count
    cdef Points everything, may_end
    cdef unsigned long long slots
    cdef unsigned long long[::1] hopeless
    cdef int[66] stops, lengths, directions
    cdef double total
    cdef public long long steps_left

    @cython.locals(found=bint, direction=int, point=int, rest=Points, length=int)
    cdef bint _go_on(self, int tip, int last, Points free, int rods) noexcept

    @cython.locals(place=cython.ulonglong, slot=cython.ulonglong)
    cdef inline bint _arrive(self, int tip, int last, Points free, int rods) noexcept

    @cython.locals(
        chance=double, tip=int, free=Points, last=int, laid=int, rod=int, direction=int, _=int
    )
    cdef double _chance_of_laying(self, int rods, bint backwards) noexcept

    @cython.locals(choices=int, direction=int, point=int, length=int)
    cdef int _choices(self, int tip, int last, Points free) noexcept
