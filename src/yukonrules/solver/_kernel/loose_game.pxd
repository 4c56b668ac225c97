cimport cython
from yukonrules.solver._kernel.loops cimport Loops

cdef int ANCHORED, AT_HOME, BUILT, DOWN, END, GO_HOME, KIND_BITS, KINDS, NO_LOOP
cdef int _FOUNDATIONS, _NO_GROUP, _GROUPS, _NO_STEP

@cython.final
cdef class LooseGame:
    cdef bytes cells
    cdef bytearray state
    cdef Loops loops
    cdef int size, to_do
    cdef bint thrifty, has_foundations
    cdef readonly list orders, overdrawn, played
    cdef int first[456]
    cdef int belongs[456]
    cdef int offers[456]
    cdef int holds_place[456]
    cdef int first_free[109]
    cdef int first_givers[109]
    cdef int turn[109]
    cdef int due[109]
    cdef int free[109]
    cdef int truly_free[109]
    cdef int givers[109]

    @cython.locals(at=int, group=int)
    cpdef bint play_out(self, bint thrifty) except -1
    @cython.locals(progress=bint, top=int, at=int, face_up=bint)
    cdef bint _sweep(self, bint overdraw) except -1
    @cython.locals(group=int)
    cdef bint _build(self, int at, int top, bint overdraw) except -1
    @cython.locals(step=int, foundations=int, offers=int, belongs=int)
    cdef bint _go_home(self, int at, bint overdraw) except -1
    cdef bint _may_take(self, int group, int step, bint overdraw) noexcept
    @cython.locals(loop=int)
    cdef bint _loops_allow(self, int step, bint overdraw) except -1
    cdef bint _take(self, int group, int step) except -1
    cdef void _give(self, int group) noexcept
    @cython.locals(order=list, step=int)
    cdef void _advance(self, int group) noexcept
