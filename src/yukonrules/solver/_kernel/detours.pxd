cimport cython
from yukonrules.solver._kernel.rules cimport Rules

cdef int ANY_EMPTY, DOWN, HOME, KIND_BITS, _MOST_FAILURES

@cython.final
cdef class Table:
    cdef Rules rules
    cdef int cards, size
    cdef int cell[456]
    cdef int below[456]
    cdef int above[456]
    cdef int home[64]

    @cython.locals(card=int, kind=int)
    cpdef void copy_from(self, Table other) noexcept
    @cython.locals(kind=int, beneath=int, ready=bint)
    cpdef bint play(self, int card, int onto) noexcept
    @cython.locals(floor=int, top=int)
    cdef int _landing(self, int card, int onto) noexcept
    @cython.locals(card=int, kind=int, beneath=int)
    cdef bint is_won(self) noexcept
    @cython.locals(failed=list, index=Py_ssize_t, card=int, onto=int)
    cpdef list failures_in_win(self, list steps, int first)
