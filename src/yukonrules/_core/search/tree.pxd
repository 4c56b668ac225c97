cimport cython

from yukonrules._core.inline cimport arrays, bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate
from yukonrules._core.search.containers cimport IntList, Queue, with_room
from yukonrules._core.search.transpositions cimport Transpositions

cdef Int _MOVES_BETWEEN_CHECKPOINTS


@cython.final
cdef class Tree:
    cdef Board board
    cdef Queue queue
    cdef Transpositions seen
    cdef IntList parents, moves
    cdef Bytes _rows
    cdef readonly Int size, moves_played
    cdef Int parent, move

    cdef clear(self)
    cdef Int visit(self) except? RAISED
    cdef Int add(self) except? RAISED
    cdef drop_last(self)
    cdef go_to(self, Int node)
    cdef play(self, Int node, Int move)
    cdef offer(self, Int node, Int move, Int priority)
    cdef Int pop(self) except? RAISED
    cdef play_next(self)
    cdef Int visit_next(self) except? RAISED
    cdef list line_to(self, Int node)

@cython.final
cdef class BreadthFirst:
    cdef Tree tree
    cdef Int node, move_count, _moves_left, _first_at_depth
    cdef bint is_depth_whole

    cdef bint advance(self) except -1
    cdef follow(self, Int move)
    cdef list line_with(self, Int move)
