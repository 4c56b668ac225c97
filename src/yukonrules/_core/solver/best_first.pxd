cimport cython

from yukonrules._core.inline cimport bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate, safe_move
from yukonrules._core.search.containers cimport IntList
from yukonrules._core.search.tree cimport Tree
from yukonrules._core.solver.dead_ends cimport DeadEnds
from yukonrules._core.solver.ordering cimport Ordering

cdef Int _MOVES_A_NODE, _PARKINGS_A_NODE, _ROUNDS_A_NODE


@cython.final
cdef class Search:
    cdef readonly Board board
    cdef readonly Tree tree
    cdef readonly Int nodes
    cdef DeadEnds _dead_ends
    cdef Ordering _ordering
    cdef IntList _depths, _opened
    cdef Int _memory

    cpdef Int run(self, Int nodes) except? RAISED
    cdef bint _visit(self, Int depth) except -1
    cdef inline bint _parks(self, Int move) except -1
    cdef _follow_parking(self, Int opened, Int depth)
    cdef inline Int _bytes_used(self) noexcept
