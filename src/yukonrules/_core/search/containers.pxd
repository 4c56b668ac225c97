cimport cython

from yukonrules._core.inline cimport arrays
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints


@cython.final
cdef class IntList:
    cdef readonly Ints items
    cdef readonly Int size

    cdef append(self, Int item)

@cython.final
cdef class Queue:
    cdef Ints _priorities, _items
    cdef readonly Int size, priority

    cpdef push(self, Int priority, Int item)
    cdef Int next_priority(self) except? RAISED
    cpdef Int pop(self) except? RAISED
    cdef inline _rise(self, Int hole, Int priority, Int item)
    cdef inline bint _precedes(self, Int index, Int priority, Int item) except -1

@cython.locals(larger=Bytes)
cpdef Bytes with_room(Bytes array, Int size)
@cython.locals(larger=Ints)
cdef Ints _doubled(Ints array)
