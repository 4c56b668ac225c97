cimport cython

from yukonrules._core.inline cimport codes, runtime
from yukonrules._core.inline.arrays cimport Int

cdef Int _BUCKETS
cdef bytes _FLOOR


@cython.final
cdef class PileMaker:
    cdef type _kind
    cdef tuple _deck, _slots, _last
    cdef list _kept

    @cython.locals(bucket=Int)
    cpdef of(self, bytes cards)
    cpdef tuple at(self, bytes row, Int first, Int places)
    cpdef fill(self, object pile, bytes cards)
