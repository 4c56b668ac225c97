cimport cython

from yukonrules._core.inline cimport bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate, move_home
from yukonrules._core.search.tree cimport Tree

cdef Int _MOST_MOVES, _MOST_MOVES_IN_ANY_ORDER


cpdef list finishing_line(Board board)
cdef _offer_moves_home(Tree tree, Int node)
cdef Int _forced_move(Board board) except? RAISED
@cython.locals(is_clear=bint)
cdef bint _could_clear(Board board) except -1
