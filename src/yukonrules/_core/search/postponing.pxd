cimport cython

from yukonrules._core.inline cimport codes, packed, runtime
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate
from yukonrules._core.search.planner cimport Plan, name_of


@cython.locals(plan=Plan)
cpdef list shortened(Board board, list plans)
@cython.locals(move=Int, needed=Int, index=Int, turns=bint)
cdef Plan _shortened(Board board, Plan plan)
cdef list _played(Board board, list names)
cdef Int _named(Board board, Int name) except? RAISED
cdef Int _exact_name(Board board, Int move) except? RAISED
