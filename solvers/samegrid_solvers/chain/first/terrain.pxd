cimport cython

ctypedef unsigned long long Points


@cython.final
cdef class Terrain:
    cdef int octets
    cdef Points[64] bit
    cdef int[384] ahead
    cdef Points[14336] moves

    @cython.locals(direction=int, point=int, target=int, top=int, row=int, below=int, moved=Points)
    cdef void _tabulate(self) noexcept

    @cython.locals(moved=Points, octet=int)
    cdef inline Points _moved(self, Points points, int direction) noexcept

    @cython.locals(ends=Points)
    cdef bint may_be_covered(self, int tip, Points free, Points may_end) noexcept

    @cython.locals(
        one_neighbour=Points, two_neighbours=Points, in_a_row=Points, axis=int, before=Points,
        after=Points, middles=Points,
    )
    cdef Points dead_ends(self, Points points) noexcept

    @cython.locals(reached=Points, wider=Points)
    cdef bint is_connected(self, Points points) noexcept
