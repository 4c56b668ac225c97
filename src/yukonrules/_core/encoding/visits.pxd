cimport cython

from yukonrules._core.inline cimport arrays, packed
from yukonrules._core.inline.arrays cimport Bytes, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.search.progress cimport never_comes_back
from yukonrules._core.search.rng cimport Rng
from yukonrules._core.search.transpositions cimport Transpositions

cdef Int _OUTLINES


@cython.final
cdef class Visits:
    cdef Board _board
    cdef list _seen
    cdef Bytes _filters, _spare_row
    cdef Ints _factors, _outlines, _ways_back, _spare_floors

    @cython.locals(outline=Int)
    cpdef add(self, Int game, Int move)
    cdef forget(self, Int game)
    cdef bint is_repeated_by(self, Int game, Int move) except -1
    cdef inline bint _passes_filter(self, Int game, Int move) except -1
    cdef inline Transpositions _of(self, Int game)
