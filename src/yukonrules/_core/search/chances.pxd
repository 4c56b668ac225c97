cimport cython

from yukonrules._core.inline cimport arrays, bits, codes
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints
from yukonrules._core.rules.board cimport Board

cdef Int _HOMELESS, _HOMELESS_KEY, _KNOT, _KNOT_KEY, _KNOT_DEPTH, _STRANDED, _STRANDED_KEY
cdef Int _STRANDED_BLOCKER, _STRANDED_GAP, _SCARCE, _SCARCE_KEY, _SCARCE_GAP, _WAITING
cdef Int _WAITING_KEY, _READY, _READY_KEY, _STRANDED_UNSEEN, _STRANDED_UNSEEN_GAP
cdef Int _SCARCE_UNSEEN, _WAITING_UNSEEN, _WELCOME, _WELCOME_STARTER, _PARKED_GAP
cdef Int _WAITING_DEPTH, _WAITING_GAP, _DOOMED_LANDING


@cython.final
cdef class Chances:
    cdef Board board
    cdef Ints counts, _unseen, _unseen_takers, _open, _in_load
    cdef Int _unseen_cards, _tops, _doomed_tops, _has_copy_home

    cdef set_unseen(self, bytes unseen)
    cdef count(self, Bytes blocks)
    cdef _find_open_cards(self)
    cdef inline _count_pile(self, Ints counts, Bytes blocks, Int pile)
    @cython.locals(is_key=bint)
    cdef inline _count_misfit(
        self, Ints counts, Int card, Int load, Int hidden, bint is_first, Int blocks
    )
    cdef inline _count_unseen(self, Ints counts, Int card)
    cdef inline Int _gap(self, Int card) except? RAISED
    cdef inline Int _lower(self, Int card) except? RAISED

cdef Int _total(Ints by_card, Int cards) except? RAISED
