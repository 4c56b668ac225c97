cimport cython
from yukonrules.bots._kernel.judge cimport Costs, Judge
from yukonrules.solver._kernel.moves cimport Moves
from yukonrules.solver._kernel.position cimport Position

cdef int DOWN, END, HOME, KINDS, TAKE_BACK
cdef long long _NODE_BITS

@cython.final
cdef class Node:
    cdef readonly bytes cells
    cdef readonly Node parent
    cdef readonly int move, spent, turning, best

@cython.final
cdef class Planner:
    cdef Position position
    cdef Moves moves
    cdef Judge judge
    cdef list nodes, queue, turnings
    cdef set seen

    @cython.locals(card=cython.uchar, entry=cython.longlong)
    cpdef list plans(self, bytes cells, bytes unseen, int nodes, int most_nodes)
    @cython.locals(safe=int, moves=list, move=int, source=int, target=int, cells=bytes, child=Node,
                   turning=Node, cost=cython.longlong)
    cdef void _expand(self, Node node) except *
    @cython.locals(costs=Costs)
    cdef int _price(self, Node node, int source, int target) noexcept
