from yukonrules._core.inline cimport arrays, bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.check cimport can_deal, has_whole_suit


cpdef Int generate(Board board, bint distinct) except? RAISED
cpdef Int move_home(Board board, Int source) except? RAISED
cpdef Int safe_move(Board board) except? RAISED
cpdef bint is_safe(Board board, Int move) except -1
cdef Int _add_moves_home(Board board, bint distinct) except? RAISED
cdef _find_targets(Board board, bint distinct)
cdef Int _add_moves(Board board, Int size, Int source, Int slot, bint distinct) except? RAISED
cdef Int _needless_targets(Board board, Int source) except? RAISED
