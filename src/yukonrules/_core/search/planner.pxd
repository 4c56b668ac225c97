cimport cython

from yukonrules._core.inline cimport bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate, is_safe, safe_move
from yukonrules._core.search.containers cimport IntList
from yukonrules._core.search.evaluation cimport Evaluation
from yukonrules._core.search.fetches cimport Fetches, deals_late
from yukonrules._core.search.progress cimport advances
from yukonrules._core.search.tree cimport Tree

cdef Int _WON, _AT_ONCE, _MOVES_A_NODE, _RULED_MOVES_A_NODE


cpdef Int name_of(Board board, Int move) except? RAISED

@cython.final
cdef class Plan:
    cdef readonly Int cost
    cdef readonly list line, outlook

@cython.final
cdef class Planner:
    cdef readonly Board board
    cdef readonly Tree tree
    cdef readonly Evaluation evaluation
    cdef bint may_deal_unseen
    cdef Int _move_price, _blind_move_price, _blind_shuttle_price, _deal_price
    cdef IntList _prices, _costs, _showings, _advances
    cdef Fetches _fetches
    cdef dict _changes
    cdef Int _moves_a_node, _evaluated, _queued, _nodes, _most_nodes
    cdef bint _has_unseen, _shows_a_card, _has_advance

    cpdef list plans(self, Int nodes, Int most_nodes, Int most_plans)
    cdef start(self, Int nodes, Int most_nodes)
    cdef bint search(self, Int nodes) except -1
    @cython.locals(node=Int, end=Int, cost=Int)
    cdef list best_plans(self, Int most_plans)
    cpdef Int work(self) noexcept
    @cython.locals(is_content=bint)
    cdef inline bint _has_ended(self) except -1
    @cython.locals(is_stock_unseen=bint, size=Int)
    cdef _expand(self, Int node)
    cdef inline _offer(self, Int node, Int move, Int name)
    cdef Int _price(self, Int node, Int move) except? RAISED
    cdef _try(self, Int node, Int move)
    cdef _note(self, Int node, Int price, Int showing, Int advance)
    cdef _end_with_deal(self, Int node, Int move)
    cdef inline _append(self, Int price, Int cost, Int showing, Int advance)
    cdef dict _outlooks(self, IntList ends)
