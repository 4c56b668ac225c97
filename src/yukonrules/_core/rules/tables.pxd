cimport cython

from yukonrules._core.inline cimport arrays, bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints


@cython.final
cdef class Tables:
    cdef readonly Int decks, cards, goal, draw, passes
    cdef readonly Int places, piles, cells, open_cells, foundations, givers
    cdef readonly Int reserve, waste, first_foundation, stock
    cdef readonly bint take_backs, cards_move_after_a_win, has_copies
    cdef readonly bint whole_suits, goes_home_by_suit, has_fixed_suits, runs_go_up, builds_backward
    cdef public bint uses_symmetry, uses_safe_moves, uses_late_parking
    cdef public bint uses_late_dealing, uses_late_shuttling, uses_reachability, uses_relaxation
    cdef readonly bint has_house_rules, ignores_turnovers
    cdef tuple rule_names, rule_functions
    cdef readonly object public_move
    cdef readonly list ids, place_of
    cdef readonly bytes blank_row, deck
    cdef readonly Ints takes, takers, settles, copies
    cdef Int run_starts
    cdef Ints ranks_after, run_cards, admits, follows
    cdef Ints dependants, homes, as_source, as_target, dealt_to
    cdef Ints card_targets, load_targets
    cdef Bytes area
    cdef list taken_cards, spare_boards, move_memo
    cdef object _make_move, make_view

    cpdef Int move(self, Int source, Int count, Int target) except? RAISED
