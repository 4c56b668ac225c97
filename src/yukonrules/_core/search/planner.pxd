cimport cython

from yukonrules._core.inline cimport codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate, safe_move
from yukonrules._core.search.containers cimport IntList
from yukonrules._core.search.features cimport Evaluation
from yukonrules._core.search.tree cimport Tree


@cython.final
cdef class Planner:
    cdef Board board
    cdef readonly Tree tree
    cdef Evaluation evaluation
    cdef Int _move_price, _blind_shuttle_price, _blind_tidy_price, _blind_home_price, _deal_price
    cdef IntList _prices, _costs, _plans
    cdef Int _deals
    cdef bint _has_plan

    @cython.locals(node=Int)
    cpdef list plans(self, Int nodes, Int most_nodes)
    @cython.locals(node=Int)
    cpdef list lines_after(self, list first_moves, Int nodes)
    cdef inline Int _size(self) noexcept
    cdef _expand(self, Int node, Int most_nodes)
    cdef Int _price(self, Int node, Int move) except? RAISED
    @cython.locals(is_plan=bint)
    cdef _try(self, Int node, Int move, Int price)
    cdef _note(self, Int node, Int price, Int plan)
    cdef _end_with_deal(self, Int node, Int move)
    cdef dict _best_in_groups(self, IntList groups)
