cimport cython

from yukonrules._core.inline cimport bits
from yukonrules._core.inline.arrays cimport Int


@cython.final
cdef class Rng:
    cdef Int state

    cdef Int below(self, Int limit) noexcept
    cdef shuffle(self, bytearray cards)
