cimport cython

cdef int[512] COUNT
cdef int[512] HIGHEST


@cython.final
cdef class Narrowing:
    cdef int size, cells, sign_count, wanted
    cdef int[81] start
    cdef int[144] low
    cdef int[144] high
    cdef long long[81] trouble
    cdef int[6723] stack
    cdef public long long steps
    cdef public bint exhausted
    cdef public list found
    cdef long long limit

    @cython.locals(cell=int)
    cpdef search(self, signs, int wanted, long long max_steps)

    @cython.locals(base=int, below=int, cell=int, other=int, options=int, bit=int)
    cdef bint _descend(self, int depth) except -1

    @cython.locals(best=int, cell=int, count=int, best_count=int)
    cdef int _most_constrained(self, int base) noexcept

    @cython.locals(changed=int, line=int, outcome=int)
    cdef bint _narrow(self, int base) noexcept

    @cython.locals(changed=int, sign=int, low=int, high=int, lows=int, highs=int, kept_lows=int, kept_highs=int)
    cdef int _narrow_signs(self, int base) noexcept

    @cython.locals(changed=int, settled=int, once=int, twice=int, place=int, cell=int, options=int, kept=int, lone=int)
    cdef int _narrow_line(self, int base, int first, int stride) noexcept

    @cython.locals(place=int)
    cdef int _blame_line(self, int first, int stride) noexcept

    @cython.locals(cell=int, unguessed=int)
    cdef bint _record(self, int depth) except -1
