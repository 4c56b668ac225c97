cimport cython
from yukonrules.solver._kernel.position cimport Position

cdef int END, HOME, KIND_BITS, TAKE_BACK

@cython.final
cdef class Moves:
    cdef Position position

    @cython.locals(position=Position, cells=bytes, seen_empty=bint, pile=int, end=int, top=int,
                   takes=bytes, card=cython.uchar, at=int, moves=list)
    cdef list generate(self)
