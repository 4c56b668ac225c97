cimport cython

from yukonrules._core.inline cimport arrays, bits, codes
from yukonrules._core.inline.arrays cimport Bytes, Int, Ints
from yukonrules._core.rules.board cimport Board

cdef Int _CARD, _HIDDEN, _DEEP, _UNFINISHED, _OCCUPIED, _CROWDED, _KING_PILE, _LOW_TOP, _LOAD
cdef Int _LOW_LOAD, _MISFIT, _LOADED_MISFIT, _INVERTED, _BLOCKING, _PARKED, _NO_FREE_CELL
cdef Int _ONE_FREE_CELL, _OUTSIDE, _OUTSIDE_BLOCKING, _OUTSIDE_KNOT, _UNDEALT
cdef Int _DOOMED_MISFIT, _DOOMED_SPACE, _DOOMED_UNFINISHED


@cython.final
cdef class Arrangement:
    cdef Board board
    cdef Ints counts
    cdef Bytes blocks

    cdef count(self)
    @cython.locals(blocks=bint, is_doomed=bint, inverted=Int, blocking=Int)
    cdef _count_pile(self, Int pile)
    @cython.locals(blocking=Int, knots=Int)
    cdef _count_outside(self, Int place)
