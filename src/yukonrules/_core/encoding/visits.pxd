cimport cython

from yukonrules._core.inline cimport arrays
from yukonrules._core.inline.arrays cimport Bytes, Int
from yukonrules._core.rules.board cimport Board


@cython.final
cdef class Visits:
    cdef readonly list keys
    cdef Board _board
    cdef Bytes _spare_row

    cdef add(self, Int game)
    cdef forget(self, Int game)
    cdef bint is_repeated_by(self, Int game, Int move) except -1
    cdef bytes _key(self)
