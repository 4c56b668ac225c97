cimport cython

from yukonrules._core.inline cimport runtime
from yukonrules._core.inline.arrays cimport Int
from yukonrules._core.rules.tables cimport Tables


cdef class Fields:
    pass

cdef class MoveFields(Fields):
    cdef public Int _source_id, _cards, _target_id

cdef class PositionFields(Fields):
    cdef public object variant
    cdef public Tables _tables
    cdef public bytes _row

@cython.locals(position=PositionFields)
cpdef new_position(type kind, object variant, Tables tables, bytes row)
