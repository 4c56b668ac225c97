cimport cython
from yukonrules.solver._kernel.rules cimport Rules

cdef int DOWN, END, HOME, KIND_BITS, KINDS, TAKE_BACK, UNKNOWN
cdef bytes END_BYTE
cdef list _ONE_CELL

@cython.locals(piles=list)
cdef bytes _in_order(bytes cells)

@cython.final
cdef class Position:
    cdef readonly Rules rules
    cdef bytes cells
    cdef int piles
    cdef int ends[32]
    cdef readonly int left[64]
    cdef int unseen[64]
    cdef int first_copy[64]
    cdef int next_copy[456]
    cdef int pile_of[456]

    @cython.locals(card=int, pile=int, at=int)
    cpdef void load(self, bytes cells) noexcept
    cdef bint can_go_home(self, int card) noexcept
    @cython.locals(above=int)
    cdef bint can_come_back(self, int card) noexcept
    @cython.locals(beneath=int)
    cpdef bint is_settled(self, int at) noexcept
    @cython.locals(pile=int, at=int, card=int, other=cython.uchar, dependants=bytes)
    cdef int safe_move(self) noexcept
    @cython.locals(end=int, beneath=int, reorder=bint, after=bytes)
    cdef bytes play(self, bytes cells, int source, int target)
