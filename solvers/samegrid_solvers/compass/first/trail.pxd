cimport cython

cdef int GUESS


cdef class Trail:
    cdef int claims, settled, depth, reason, reasons_end
    cdef public long long steps
    cdef int[::1] holds, facts, depth_of, reason_of, reasons, facts_before, reasons_before

    cdef inline bint is_open(self, int fact) noexcept

    cdef inline void new_reason(self)

    @cython.locals(longer="int[::1]")
    cdef void _grow_reasons(self)

    cdef inline void because(self, int fact) noexcept

    cdef inline bint conclude(self, int fact) noexcept

    cdef void guess(self, int fact) noexcept

    cdef inline void _settle(self, int fact, int reason) noexcept

    cdef void retreat(self, int depth) noexcept
