cimport cython

from yukonrules._core.inline cimport codes, packed, runtime
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board, borrow_board
from yukonrules._core.rules.check cimport check
from yukonrules._core.rules cimport dealing
from yukonrules._core.rules.movegen cimport generate
from yukonrules._core.rules.tables cimport Tables

# Declared, so that using them needs no look-up of the name.
cdef type _AnyPosition, _GameState, _View, _Move
cdef object _VARIANT, _TABLES, _ROW, _NUMBERS, _NO_CARDS


cdef _new(type kind, object variant, Tables tables, bytes row)
cdef Board _borrow(object position)
cdef tuple _moves(object position, bint distinct)
cdef Int _check(object position, object move) except? RAISED
@cython.locals(tables=Tables, source_id=Int, count=Int, target_id=Int, source=Int, target=Int)
cdef _apply(type kind, object state, object move)
cdef _add_targets(list found, Board board, Int source, Int count, Int first, Int size)
