cimport cython
from yukonrules.solver._kernel.dead_ends cimport DeadEnds
from yukonrules.solver._kernel.heuristic cimport Heuristic
from yukonrules.solver._kernel.moves cimport Moves
from yukonrules.solver._kernel.position cimport Position

cdef int EXHAUSTED, FOUND, HOME, RUNNING
cdef long long _NODE_MASK, _CELL_MASK, _RATING_OFFSET, _WORST_RATING

@cython.final
cdef class Search:
    cdef Position position
    cdef DeadEnds dead_ends
    cdef Heuristic heuristic
    cdef Moves moves
    cdef readonly long long nodes
    cdef set seen
    cdef list queue, positions, origins, depths

    @cython.locals(entry=cython.longlong, node=Py_ssize_t, cells=bytes)
    cpdef int run(self, int nodes) except -1
    @cython.locals(node=Py_ssize_t, safe=int, rating=cython.longlong, guess=cython.longlong,
                   move=int, source=int, target=int)
    cdef int _visit(self, bytes cells, long long origin, int depth) except -1

cdef long long _entry(long long rating, long long node, long long source, long long target) noexcept
