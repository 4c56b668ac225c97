from yukonrules._core.inline cimport codes, runtime
from yukonrules._core.inline.arrays cimport Int
from yukonrules._core.rules.board cimport Board, borrow_board
from yukonrules._core.rules.check cimport check
from yukonrules._core.rules.dealing cimport lay_out, masked, numbered_deck, unmasked, unseen_cards
from yukonrules._core.rules.movegen cimport generate
from yukonrules._core.rules.tables cimport Tables

# Typed, so that isinstance() needs no look-up of the name.
cdef type _AnyPosition, _GameState, _View, _Move


cdef Board _borrow(object position)
cdef tuple _moves(object position, bint distinct)
cdef _add_targets(list found, Board board, Int source, Int count, Int first, Int size)
cdef _position(type kind, object variant, bytes row)
