cimport cython

from samegrid_solvers.chain.first.terrain cimport Points

cdef int _MOST_RODS, _ROD
cdef Points _PAIRS, _NIBBLES, _OCTETS


@cython.final
cdef class Sieve:
    cdef int count, choices
    cdef Points unserved
    cdef int[2016] length
    cdef int[2016] tail
    cdef int[2016] head
    cdef int[2016] way
    cdef bint[2016] leads
    cdef Points[2016] tail_bit
    cdef Points[2016] tips
    cdef Points[2016] inside
    cdef Points[2016] owns
    cdef Points[390] leaving
    cdef Points[390] joinable
    cdef Points[65] held
    cdef Points[65] barred
    cdef Points[65] covered
    cdef int[65] half_cost
    cdef short[137088] stack

    @cython.locals(
        length=int, suited=Points, end=Py_ssize_t, at=Py_ssize_t, rod=short, tips=Points,
        clash=Points,
    )
    cdef int keep_fitting(self, int low, int high, Points bare, Points loose, Points ring) noexcept

    @cython.locals(
        longest=int, way=Py_ssize_t, at=Py_ssize_t, rod=short, length=int, once=Points,
        twice=Points, partners=Points, end=Py_ssize_t, tail=Points, head=Points, served=Points,
    )
    cdef int keep_joinable(self, int low, int high, Points bare, Points loose) noexcept

    cdef int first_serving(self, Points point, int low, int high, Points loose) noexcept

    cdef inline Points serves(self, int rod, Points loose) noexcept

    @cython.locals(
        longest=int, seen=Points, at=Py_ssize_t, rod=short, cost=int, length=int,
        fresh=Points,
    )
    cdef int fewest_rods(self, int low, int high, Points bare, Points loose, int ends) noexcept

    @cython.locals(
        ones=Points, twos=Points, fours=Points, many=Points, at=Py_ssize_t, carry=Points,
        points=Points,
    )
    cdef Points tightest(self, int low, int high, Points bare, Points loose) noexcept

    cdef inline int count_of(self, Points points) noexcept

    cdef inline Points _fewer(self, Points points, Points digit, int worth) noexcept
