from yukonrules._core.inline cimport arrays, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.dealing cimport masked, unknown_cards


cpdef Int ask(Board board, Int move) except? RAISED
cpdef Int keep_allowed(Board board, Int size) except? RAISED
cdef Int _answer(Board board, object view, object move) except? RAISED
cdef object _view(Board board)
cdef bytes _with_guesses(Board board, bytes row)
