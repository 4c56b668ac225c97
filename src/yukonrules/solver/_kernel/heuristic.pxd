cimport cython
from yukonrules.solver._kernel.dead_ends cimport DeadEnds
from yukonrules.solver._kernel.position cimport Position

cdef int DOWN, END, HOME, KIND_BITS, TAKE_BACK, _ABOVE_ALL, _OFF_PLAN
cdef long long _WORD
cdef long long _SCATTER[128]

@cython.final
cdef class Heuristic:
    cdef DeadEnds dead_ends
    cdef Position position
    cdef bint settled[456]
    cdef int lowest[4]
    cdef list plan
    cdef dict lookalikes
    cdef long long dice
    cdef bint is_won
    cdef long long card, hidden, misfit, inverted, blocking, leaving_delay, turning_delay
    cdef long long lookalike, depth, turn, tidy, home, opening, idle, noise

    @cython.locals(cells=bytes, cost=cython.longlong, cards=int, unsettled=int, lowest=int,
                   signature=cython.longlong, at=int, cell=int, card=int, earlier=int)
    cdef long long of_position(self, int depth) except *
    @cython.locals(cost=cython.longlong, beneath=int)
    cdef long long of_move(self, int source, int target) noexcept
    @cython.locals(step=int, before=int, at=int)
    cdef bint _is_on_plan(self, list plan, int source, int target) noexcept
    @cython.locals(position=Position, takes=bytes, card=cython.uchar, at=int)
    cdef bint _opens(self, int uncovered, int source) noexcept
