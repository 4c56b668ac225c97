cimport cython

from yukonrules._core.inline cimport arrays, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate, move_home
from yukonrules._core.search.tree cimport Tree

cdef Int _SPARE_MOVES, _MOST_MOVES_IN_ANY_ORDER


@cython.locals(spare=Ints)
cpdef list finishing_line(Board board)
cdef _offer_moves_home(Tree tree, Int node)
@cython.locals(lowest=Int)
cdef Int _lowest_card(Board board, Int place) except? RAISED
cdef Int _forced_move(Board board) except? RAISED
@cython.locals(has_moved=bint, is_clear=bint, slot=Int)
cdef bint _could_clear(Board board, Ints spare) except -1
@cython.locals(ready=Int)
cdef bint _has_foundation(Board board, Ints spare, Int slot, Int end) except -1
