cimport cython

from yukonrules._core.inline cimport bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.check cimport can_deal
from yukonrules._core.rules.movegen cimport generate
from yukonrules._core.rules.tables cimport Tables


@cython.final
cdef class Fetches:
    cdef Board board
    cdef Int _deal, _deals, _first_height, _wanted
    cdef bint _has_turned_over

    cdef start(self)
    cdef Int advance(self) except? RAISED
    cdef Int fetch_of(self, Int move) except? RAISED
    cdef inline bint _deal_once(self) except -1

cpdef bint deals_late(Tables tables) except -1
cpdef Int rewind(Board board) except? RAISED
@cython.locals(first=Int, end=Int)
cpdef list without_rewinding(Board board, list line, Int deals)
