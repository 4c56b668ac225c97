cimport cython

from yukonrules._core.inline cimport codes
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.search.planner cimport Plan, Planner
from yukonrules._core.search.dead_ends cimport DeadEnds


@cython.final
cdef class Dive:
    cdef readonly Board board
    cdef readonly Int nodes
    cdef Planner _planner
    cdef DeadEnds _dead_ends
    cdef Int _nodes_a_plan
    cdef bint _is_planning
    cdef list _line

    cpdef Int run(self, Int nodes) except? RAISED
    @cython.locals(plan=Plan)
    cdef bint _follow(self, list plans) except -1
