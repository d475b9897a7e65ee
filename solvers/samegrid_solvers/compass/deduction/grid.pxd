cimport cython

ctypedef unsigned long long word

ctypedef fused Cells:
    word
    object


cpdef list singles(cells)

cdef Cells _around(Cells cells, int stride)

@cython.locals(grown=Cells)
cdef Cells _flooded(Cells cells, Cells room, int stride)

@cython.locals(free=Cells, reached=list, _=int)
cdef list _afforded(Cells cells, Cells room, Cells tolls, int most, int stride)

@cython.locals(north=Cells, east=Cells, south=Cells, west=Cells, one=Cells, two=Cells, three=Cells, four=Cells)
cdef Cells _narrows(Cells room, int stride)

@cython.locals(starts=Cells, cell=Cells, first=Cells, passed=Cells, heading=int, shores=list, shore=list)
cdef list _shores(Cells room, int stride)

@cython.locals(shift=int)
cdef Cells _moved(Cells cells, int heading, int stride)


@cython.final
cdef class Grid:
    cdef readonly int stride
    cdef readonly object whole
    cdef object _first_column
    cdef bint _fits_a_word
    cdef dict _pieces, _shores

    @cython.locals(small=word)
    cpdef beside(self, cells)

    @cython.locals(small=word, small_room=word)
    cpdef joined(self, cells, room)

    cpdef list pieces(self, cells)

    @cython.locals(small=word, small_room=word, small_tolls=word)
    cpdef list afforded(self, cells, room, tolls, int most)

    @cython.locals(small=word)
    cpdef narrows(self, room)

    @cython.locals(small=word)
    cpdef list shores(self, room)
