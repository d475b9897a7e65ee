cimport cython

cdef int[512] COUNT


@cython.final
cdef class Relation:
    cdef int[512] lows
    cdef int[512] highs


@cython.final
cdef class Narrowing:
    cdef int size, cells, sign_count, edge_count, wanted
    cdef Relation across_sign, across_bare
    cdef int[81] start
    cdef int[144] low
    cdef int[144] high
    cdef long long[81] trouble
    cdef int[6723] stack
    cdef public long long steps
    cdef public bint exhausted
    cdef public list found
    cdef long long limit

    @cython.locals(edge=int, cell=int)
    cpdef search(self, signs, int wanted, max_steps)

    @cython.locals(base=int, below=int, cell=int, other=int, options=int, bit=int)
    cdef bint _descend(self, int depth) except -1

    @cython.locals(best=int, cell=int, count=int, best_count=int)
    cdef int _most_constrained(self, int base) noexcept

    @cython.locals(changed=int, line=int, outcome=int)
    cdef bint _narrow(self, int base) noexcept

    @cython.locals(changed=int, edge=int, low=int, high=int, lows=int, highs=int, kept_lows=int, kept_highs=int)
    cdef int _narrow_edges(self, int base, int start, int stop, Relation relation) noexcept

    @cython.locals(changed=int, settled=int, once=int, twice=int, place=int, cell=int, options=int, kept=int, lone=int)
    cdef int _narrow_line(self, int base, int first, int stride) noexcept

    @cython.locals(place=int)
    cdef int _blame_line(self, int first, int stride) noexcept

    @cython.locals(cell=int, unguessed=int)
    cdef bint _record(self, int depth) except -1
