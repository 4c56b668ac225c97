cimport cython

cdef int ANCHORED, AT_HOME, BUILT, END, GO_HOME

@cython.final
cdef class Loops:
    cdef bytes cells, first
    cdef bytearray state
    cdef list givers, riders
    cdef readonly list found
    cdef dict numbers, waits

    cdef void start(self, list choices) except *
    @cython.locals(breakers=tuple, breaker=int)
    cdef bint holds_back(self, int step) except -1
    @cython.locals(rider=int, number=int)
    cdef int closed_by(self, int step) except -2
    @cython.locals(state=bytearray, stacks=list, steps=list, breakers=list, stack=int, giver=int,
                   base=int)
    cdef int _loop_under(self, int root, int step) except -2
    cdef bint _is_played(self, int step) noexcept
