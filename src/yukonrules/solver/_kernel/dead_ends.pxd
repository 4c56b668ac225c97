cimport cython
from yukonrules.solver._kernel.position cimport Position
from yukonrules.solver._kernel.rules cimport Rules

cdef int DOWN, END, KIND_BITS, KINDS

@cython.final
cdef class DeadEnds:
    cdef readonly Position position
    cdef Rules rules
    cdef int landings[64]
    cdef bint exposed[64]
    cdef bint awaited[64]
    cdef bint came_back[64]
    cdef bint uncovered[456]
    cdef int waiting[456]
    cdef int leaving[456]
    cdef int leaving_delay, turning_delay

    @cython.locals(cells=bytes, count=int, rounds=int, staying=int, leavers=int, top=int,
                   index=int, at=int, card=int)
    cdef bint is_dead(self) noexcept
    @cython.locals(position=Position, cells=bytes, card=int, count=int, at=int, pile=int)
    cdef int _start(self) noexcept
    cdef void _uncover(self, int at) noexcept
    @cython.locals(takes=bytes, other=cython.uchar)
    cdef void _expose(self, int card) noexcept
    @cython.locals(changed=bint, card=int)
    cdef void _take_back(self) noexcept
    @cython.locals(index=int)
    cdef bint _any_must_leave(self, int count) noexcept
