cimport cython

ctypedef unsigned long long Mask

cdef Mask _TWOS, _FOURS, _EIGHTS


@cython.final
cdef class Remnant:
    cdef Py_ssize_t width, top
    cdef int fewest
    cdef Mask[::1] menus
    cdef Mask[::1] clashes
    cdef Mask[::1] sets

    @cython.locals(word=Py_ssize_t, left=Mask)
    cdef void push_rod(self, int rod) noexcept

    @cython.locals(word=Py_ssize_t)
    cdef void push_copy(self) noexcept

    cdef void pop(self) noexcept

    @cython.locals(single=Mask)
    cdef void remove(self, int rod) noexcept

    @cython.locals(word=Py_ssize_t)
    cdef void remove_menu(self, int menu) noexcept

    @cython.locals(word=Py_ssize_t)
    cdef int first(self) noexcept

    @cython.locals(skipped=int, word=Py_ssize_t, rods=Mask)
    cdef int next_on(self, int menu, int start) noexcept

    @cython.locals(low=Py_ssize_t, pool=Mask, chosen=int, point=int, choices=int)
    cdef int tightest(self, Mask wanting, Mask bare, Mask favoured, int ends) noexcept

    @cython.locals(at=Py_ssize_t, word=Py_ssize_t, overlaid=Mask, choices=int)
    cdef inline int _choices(self, Py_ssize_t menu, Py_ssize_t low) noexcept


cdef int _lowest(Mask bits) noexcept

cdef int _size(Mask bits) noexcept
