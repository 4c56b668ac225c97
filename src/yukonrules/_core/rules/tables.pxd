cimport cython

from yukonrules._core.inline cimport arrays, bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints


@cython.final
cdef class Tables:
    cdef readonly Int decks, cards, goal, draw, passes
    cdef readonly Int places, piles, cells, foundations, givers
    cdef readonly Int reserve, waste, first_foundation, stock
    cdef readonly bint take_backs, cards_move_after_a_win, has_copies, builds_up
    cdef readonly bint uses_symmetry, uses_safe_moves, uses_late_parking
    cdef readonly bint uses_reachability, uses_relaxation
    cdef readonly object traits, public_move
    cdef readonly list ids, place_of
    cdef readonly bytes blank_row, deck
    cdef readonly Ints takes, takers, copies
    cdef Ints settles, dependants, homes, as_source, as_target, dealt_to
    cdef Ints card_targets, load_targets
    cdef Bytes area, foundation_orders
    cdef list taken_cards, spare_boards, move_memo
    cdef object _make_move

    cpdef Int move(self, Int source, Int count, Int target) except? RAISED
    cdef Int suit_of(self, Int place) except? RAISED
