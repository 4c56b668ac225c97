cimport cython

from yukonrules._core.inline cimport bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate, is_safe, move_home, safe_move
from yukonrules._core.search.containers cimport IntList
from yukonrules._core.search.tree cimport Tree
from yukonrules._core.search.dead_ends cimport DeadEnds
from yukonrules._core.search.fetches cimport Fetches, deals_late
from yukonrules._core.solver.ordering cimport Ordering

cdef Int _MOVES_A_NODE, _PARKINGS_A_NODE, _ROUNDS_A_NODE


cpdef bint shuttles_late(Board board) except -1

@cython.final
cdef class Search:
    cdef readonly Board board
    cdef readonly Tree tree
    cdef readonly Int nodes
    cdef DeadEnds _dead_ends
    cdef Ordering _ordering
    cdef bint _shuttles_late
    cdef Fetches _fetches
    cdef IntList _moves, _costs, _depths, _opened
    cdef Int _memory

    cpdef Int run(self, Int nodes) except? RAISED
    cdef inline Int _play_next(self) except? RAISED
    cdef inline _note(self, Int depth, Int opened)
    cdef bint _visit(self, Int depth) except -1
    @cython.locals(size=Int)
    cdef _list_moves(self, Int opened)
    cdef inline bint _can_wait(self, Int move) except -1
    cdef inline bint _is_late_shuttle(self, Int move) except -1
    cdef inline _list(self, Int move, Int last_step, Int opened)
    cdef inline bint _parks(self, Int move) except -1
    cdef _follow_parking(self, Int opened, Int depth)
    cdef bint _may_follow_parking(self, Int move, Int opened) except -1
    cdef inline Int _bytes_used(self) noexcept
