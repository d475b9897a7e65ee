cimport cython

ctypedef unsigned long long Points


@cython.final
cdef class Layer:
    cdef object frame
    cdef int[384] ahead
    cdef Points[64] bit
    cdef int home, first_length, rods_left, odds
    cdef unsigned long long dice

    @cython.locals(option=int, stride=int, length=int, found=Points, _=int)
    cdef Points _grow(self, int tip, int last, Points covered, int left) noexcept

    @cython.locals(along=int)
    cdef inline Points _add_rod(
        self, int tip, int direction, int length, Points covered, int left
    ) noexcept

    cdef inline Points _offer(self, Points covered) noexcept

    cdef inline int _below(self, unsigned long long bound) noexcept
