cimport cython

from yukonrules._core.inline cimport codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate, safe_move
from yukonrules._core.search.containers cimport IntList, Queue
from yukonrules._core.search.evaluation cimport Evaluation
from yukonrules._core.search.tree cimport Tree
from yukonrules._core.search.dead_ends cimport DeadEnds

cdef Int _LOOKALIKE_COST, _LAST_STAGE_WIDTHS, _MOST_NODES


@cython.final
cdef class Beam:
    cdef readonly Board board
    cdef readonly Int nodes
    cdef Tree _tree
    cdef Evaluation _evaluation
    cdef DeadEnds _dead_ends
    cdef IntList _prices, _untried
    cdef Queue _next_stage
    cdef dict _lookalikes
    cdef Int _move_price, _width, _stage_start, _node

    cpdef Int run(self, Int nodes) except? RAISED
    cdef bint _has_stage_ended(self) noexcept
    cdef _expand(self, Int node)
    @cython.locals(lookalikes=Int)
    cdef bint _wins_by(self, Int move) except -1
