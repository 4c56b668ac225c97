cimport cython

from yukonrules._core.inline cimport arrays, codes, relaxed
from yukonrules._core.inline.arrays cimport RAISED, Int, Ints
from yukonrules._core.search.containers cimport IntList
from yukonrules._core.solver.cycles cimport Cycles
from yukonrules._core.solver.groups cimport Groups, completes_a_suit


@cython.final
cdef class Choices:
    cdef Int size
    cdef Ints subject, action, is_dropped, due, waits, next

    cdef bint is_full(self) except -1
    cdef add(self, Int subject, Int action)
    cdef link(self)
    cdef inline Int due_action(self, Int group) except? RAISED
    cdef inline bint allow(self, Int group, Int action) except -1

@cython.final
cdef class Relaxation:
    cdef Groups groups
    cdef Choices choices
    cdef Cycles cycles
    cdef Int work, _to_do
    cdef Ints _standing, _holds_landing, _landings, _free, _truly_free, _ready, turn_of
    cdef bint _is_careful
    cdef IntList overdrawn, _played

    cdef bint play(self, bint is_careful) except -1
    cdef _start(self, bint is_careful)
    @cython.locals(is_awaited=bint, can_be_picked_up=bint, may_land=bint)
    cdef bint _sweep(self, bint may_overdraw) except -1
    @cython.locals(in_pile=bint, brought=bint)
    cdef inline bint _build(self, Int slot, Int top, bint may_overdraw) except -1
    cdef _get_ready(self, Int slot)
    @cython.locals(is_uncovered=bint)
    cdef inline bint _brings_a_landing(self, Int slot) except -1
    cdef inline bint _go_home(self, Int slot, bint may_overdraw) except -1
    @cython.locals(in_reserve=bint)
    cdef inline bint _give_up_own_landing(self, Int slot, bint may_overdraw) except -1
    cdef inline bint _may_take(self, Int group, Int action, bint may_overdraw, bint brought) except -1
    cdef inline bint _cycles_allow(self, Int action, bint may_overdraw) except -1
    cdef inline bint _take(self, Int group, Int action) except -1
    cdef inline _give(self, Int group)
    @cython.locals(is_building=bint)
    cdef _pass_turn(self, Int group)
    cdef inline _record(self, Int action)
