cimport cython

from yukonrules._core.inline cimport codes, packed
from yukonrules._core.inline.arrays cimport Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport safe_move
from yukonrules._core.search.fetches cimport deals_late, rewind, without_rewinding
from yukonrules._core.search.planner cimport Planner
from yukonrules._core.search.progress cimport advances, advancing_moves, gains, is_irreversible
from yukonrules._core.search.tree cimport BreadthFirst

cdef Int _FORWARD, _BY_DEALING, _WITH_TAKE_BACKS, _TIDYING


cpdef list hinted_lines(Board board, bytes unseen, dict weights)
cdef list _planned_lines(Board board, bytes unseen, dict weights)
cdef bint _fetches(Board board) except -1
@cython.locals(is_telling=bint)
cdef list _best_lines(Planner planner, bytes unseen)
cdef bint _leads_on(Planner planner, bytes unseen, Int move) except -1
cdef list _way_on(Board board)
cdef list _shortest_way(Board board, Int kind, Int most_moves)
cdef bint _ends_a_way(Board board, Int move, Int kind) except -1
cdef bint _is_on_a_way(Board board, Int move, Int kind) except -1
