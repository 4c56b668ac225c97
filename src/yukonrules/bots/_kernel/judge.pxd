cimport cython
from yukonrules.solver._kernel.position cimport Position
from yukonrules.solver._kernel.rules cimport Rules

cdef int DOWN, END, KIND_BITS, KINDS

@cython.final
cdef class Costs:
    cdef public int step, blind_step, blind_tidy, blind_home, card, hidden, deep, unfinished
    cdef public int occupied, load, misfit, loaded_misfit, homeless, homeless_key, inverted
    cdef public int blocking, knot, key_knot, stranded, stranded_key, stranded_blocker
    cdef public int stranded_gap, scarce, scarce_key, waiting_key, stranded_unseen
    cdef public int stranded_unseen_gap, scarce_unseen, welcome, welcome_starter
    cdef public int waiting, waiting_unseen, ready, ready_key, scarce_gap, knot_depth, low_load

@cython.final
cdef class Judge:
    cdef Position position
    cdef Rules rules
    cdef Costs costs
    cdef int open[64]
    cdef int on_top[64]
    cdef int in_load[64]
    cdef int lowest[4]
    cdef int blocks[456]

    @cython.locals(position=Position, cells=bytes, card=int, at=int, cost=int, floor=int, pile=int)
    cdef int rate(self) noexcept
    @cython.locals(costs=Costs, cost=int, card=int, copies=int, takers=bytes, chances=int,
                   welcome=int, unseen=int, onto=cython.uchar)
    cdef int _rate_unseen(self) noexcept
    @cython.locals(cells=bytes, costs=Costs, first=int, hidden=int, cost=int, lowest=int, at=int,
                   card=int)
    cdef int _rate_pile(self, int floor, int end) noexcept
    @cython.locals(card=int, costs=Costs, takers=bytes, chances=int, knots=int, unseen=int,
                   onto=cython.uchar, cost=int, ready=int, is_key=bint)
    cdef int _rate_misfit(self, int at, int beneath) noexcept
    @cython.locals(gap=int)
    cdef int _gap(self, int card) noexcept
