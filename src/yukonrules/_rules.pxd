cimport cython

from yukonrules._core.inline cimport codes, packed, runtime
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board, borrow_board
from yukonrules._core.rules.check cimport check
from yukonrules._core.rules.dealing cimport lay_out, masked, numbered_deck, unmasked, unseen_cards
from yukonrules._core.rules.fields cimport MoveFields, PositionFields, new_position
from yukonrules._core.rules.movegen cimport generate
from yukonrules._core.rules.tables cimport Tables

# Typed, so that isinstance() needs no look-up of the name.
cdef type _GameState, _Move


@cython.locals(fields=PositionFields)
cdef Board _borrow(object position)
@cython.locals(by_target=list)
cdef tuple _moves(object position, bint distinct)
cdef Int _check(Board board, MoveFields move) except? RAISED
@cython.locals(source=Int, target=Int)
cdef _apply(PositionFields state, MoveFields move)
cdef _add_targets(list found, Board board, Int source, Int count, Int first, Int size)
