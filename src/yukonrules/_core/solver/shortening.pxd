cimport cython

from yukonrules._core.inline cimport arrays, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.check cimport check

cdef Int _MOST_FAILURES, _MOST_WORK


@cython.final
cdef class Shortener:
    cdef Board board
    cdef bytes _start
    cdef Bytes _before
    cdef Int _size, _size_at_start, _kept, _work
    cdef Ints _moves, _cards, _beneaths, _ontos, _replay

    cpdef bint advance(self) except -1
    cdef inline bint _is_essential(self, Int move) noexcept
    cdef _note_purposes(self)
    cdef Int _win_without_next(self) except? RAISED
    cdef Int _same_move_now(self, Int index) except? RAISED
    cdef Int _place_with_top(self, Int top, Int like) except? RAISED
    cdef Int _move_to(self, Int target, Int index) except? RAISED
