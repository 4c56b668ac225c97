cimport cython

from yukonrules._core.inline cimport arrays, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.check cimport check
from yukonrules._core.rules.movegen cimport generate
from yukonrules._core.rules.tables cimport Tables

cdef Int _CARD_COLUMNS, _PILE_COLUMNS, _STOCK_COLUMNS, _SHOWN_FACE_DOWN, _MOST
cdef Int _ROWS_BETWEEN_CHECKPOINTS


@cython.final
cdef class Encoder:
    cdef readonly Tables tables
    cdef readonly Int actions
    cdef readonly Bytes cards, piles, stock, masks
    cdef Int _targets
    cdef Bytes _areas, _numbers
    cdef bytearray _card_of
    cdef Ints _first_entry, _next_entry, _entries

    cpdef write_rows(self, Board board, list rows, bint with_masks)
    cpdef write(self, Board board, Int game, Int move)
    cdef _write_place(self, Board board, Int game, Int place, bint buried_too)
    cdef _write_cards(self, Board board, Int game, Int place, Int start, Int stop)
    cpdef write_mask(self, Board board, Int game, Int size)
    cpdef Int action_of(self, Board board, Int move) except? RAISED
    cpdef Int move_of(self, Board board, Int action) except? RAISED
    cdef Int _slot_of(self, Board board, Int entry) except? RAISED

cdef Int _first_legal(Board board, Int source, Int count, Int first, Int targets) except? RAISED
