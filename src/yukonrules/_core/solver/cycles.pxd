cimport cython

from yukonrules._core.inline cimport arrays, codes, relaxed
from yukonrules._core.inline.arrays cimport RAISED, Int, Ints
from yukonrules._core.solver.groups cimport Groups


@cython.final
cdef class Cycles:
    cdef Groups groups
    cdef Ints standing, _bases
    cdef list actions, _breakers
    cdef dict _numbers
    cdef Int _size

    @cython.locals(is_built=bint)
    cdef bint would_close(self, Int action) except -1
    cdef bint _find_cycle(self, Int root, Int action) except -1
    cdef Int record_last(self, Int action) except? RAISED
    @cython.locals(action=Int)
    cdef bint is_broken(self, Int number) except -1
    cdef inline bint _is_gone(self, Int slot, Int action) except -1
    cdef inline Int _blocker(self, Int slot) except? RAISED
    cdef inline Int _base(self, Int slot, Int root) except? RAISED
    cdef inline _include(self, Int base)
