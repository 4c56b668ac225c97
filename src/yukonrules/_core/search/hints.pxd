cimport cython

from yukonrules._core.inline cimport packed
from yukonrules._core.inline.arrays cimport Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate, is_safe
from yukonrules._core.search.planner cimport Planner
from yukonrules._core.search.tree cimport BreadthFirst

cdef Int _FORWARD, _BY_DEALING, _WITH_TAKE_BACKS


@cython.locals(is_for_good=bint)
cpdef bint gains(Board board, Int move) except -1
cpdef list gaining_moves(Board board)
cpdef list hinted_lines(Board board, bytes unseen, dict weights, Int nodes)
@cython.locals(goes_home=bint, may_undo=bint)
cdef list _shortest_way(Board board, Int kind, list homeward)
cdef bint _is_on_a_way(Board board, Int move, Int kind) except -1
