cimport cython

from yukonrules._core.inline cimport arrays, bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.check cimport can_deal, has_whole_run
from yukonrules._core.rules.house_rules cimport ask, keep_allowed


cpdef Int generate(Board board, bint distinct) except? RAISED
cpdef Int move_home(Board board, Int source) except? RAISED
cpdef Int safe_move(Board board) except? RAISED
cpdef bint is_safe(Board board, Int move) except -1
cdef Int _read_tops(Board board, bint distinct) except? RAISED
@cython.locals(cards=bytes)
cdef _mark_pile(Board board, Int pile, Int top)
cdef Int _free_cells(Board board, bint distinct) except? RAISED
cdef _mark_cells(Board board, Int cells)
cdef Int _add_moves_home(Board board, Int size, Int source, bint distinct) except? RAISED
@cython.locals(is_whole_pile=bint)
cdef Int _distinct_targets(Board board, Int source, Int slot, Int targets) except? RAISED
