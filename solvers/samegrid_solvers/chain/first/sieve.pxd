cimport cython

from samegrid_solvers.chain.first.terrain cimport Points

cdef int _MOST_RODS, _WORDS, _SHORT


@cython.final
cdef class Sieve:
    cdef int count, listed
    cdef Py_ssize_t level, top
    cdef int[2016] length
    cdef int[2016] tail
    cdef int[2016] head
    cdef int[2016] word
    cdef Points[2016] rod_bit
    cdef Points[6048] tips
    cdef Points[6048] inside
    cdef Points[192] point_bit
    cdef short[4096] between
    cdef short[12288] rod_at
    cdef int[67] places
    cdef Points[12864] words
    cdef int[67] longest
    cdef short[135072] menu

    cdef void _index(self, int rod) noexcept

    cdef inline int lowest(self, Points bits) noexcept

    @cython.locals(rod=int)
    cdef void fill(self) noexcept

    @cython.locals(
        at=Py_ssize_t, laid=Py_ssize_t, longest=Py_ssize_t, axis=Py_ssize_t, length=Py_ssize_t,
        word=Py_ssize_t, inside=Points, covered=Points, crossing=Points, barred=Points,
    )
    cdef void lay(self, Py_ssize_t rod) noexcept

    @cython.locals(
        at=Py_ssize_t, longest=Py_ssize_t, axis=Py_ssize_t, length=Py_ssize_t, word=Py_ssize_t,
        end=Points, loose=Points, crossing=Points, barred=Points,
    )
    cdef void end_at(self, Py_ssize_t point) noexcept

    cdef inline Py_ssize_t _add_level(self) noexcept

    cdef void drop_level(self) noexcept

    cdef void strike(self, int rod) noexcept

    @cython.locals(word=int)
    cdef void strike_shorter(self, int length) noexcept

    @cython.locals(length=int, at=Py_ssize_t)
    cdef int longest_left(self) noexcept

    @cython.locals(word=int)
    cdef int first_of(self, int length) noexcept

    @cython.locals(
        at=Py_ssize_t, is_loose=bint, length=Py_ssize_t, axis=Py_ssize_t, word=Py_ssize_t,
        bit=Points, touching=Points, crossing=Points, rods=Points,
    )
    cdef int list_choices(self, Py_ssize_t point) noexcept
