cimport cython

ctypedef unsigned long long word

cdef word _MASK, _MOST_CHOICES, _GAMMA, _FIRST_MIX, _SECOND_MIX


@cython.final
cdef class Rng:
    cdef word _state

    @cython.locals(mixed=word)
    cpdef word next(self) noexcept

    @cython.locals(drawn=word)
    cpdef word below(self, word bound) except? 0

    @cython.locals(result=list, last=Py_ssize_t, other=Py_ssize_t)
    cpdef list shuffled(self, items)
