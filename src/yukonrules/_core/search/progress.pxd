from yukonrules._core.inline cimport bits, codes, packed
from yukonrules._core.inline.arrays cimport Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate, is_safe


cpdef bint never_comes_back(Board board, Int move) except -1
cpdef bint is_irreversible(Board board, Int move) except -1
cpdef bint gains(Board board, Int move) except -1
cpdef bint advances(Board board, Int move) except -1
cpdef list advancing_moves(Board board)
@cython.locals(in_pile=bint, thirds=Int)
cpdef double share_done(Board board) except? -1
