cimport cython

from yukonrules._core.inline cimport arrays, bits, codes
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.search.containers cimport with_room


@cython.final
cdef class Transpositions:
    cdef Board board
    cdef readonly Int size
    cdef bint _reorders, ignores_dealing, ignores_shuttles
    cdef Int _end, _new_end, _digest, _bucket
    cdef Bytes _keys
    cdef Ints _hashes, _ends, _order

    cdef clear(self)
    cpdef bint add(self) except -1
    cdef bint has(self) except -1
    cdef list rows(self)
    cdef inline bint _is_key_at(self, Int end, Int start, Int size) except -1
    cdef _grow(self)
    cdef Int _write_key(self, Int at) except? RAISED
    @cython.locals(size=Int)
    cdef Int _write_misfits(self, Int at) except? RAISED
    cdef inline Int _write_stock(self, Int at) except? RAISED
    cdef inline Int _write_place(self, Int at, Int place) except? RAISED
    cdef _sort(self, Int first, Int stop)
    cdef inline bint _precedes(self, Int place, Int other) except -1
