cimport cython

from yukonrules._core.inline cimport arrays, bits, codes, packed, runtime
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints
from yukonrules._core.rules.tables cimport Tables


cpdef bytes canonical_row(Board board)
@cython.locals(board=Board)
cpdef Board borrow_board(Tables tables, bytes row)

@cython.final
cdef class Board:
    cdef readonly Tables tables
    cdef readonly Int size, awaited
    cdef Int empty_piles
    cdef Bytes row, has_target, marked_tops
    cdef bytes loaded, viewed
    cdef object view
    cdef Ints floors, targets_of, movable, moves

    cpdef give_back(self)
    cpdef load(self, bytes row)
    cpdef bytes freeze(self)
    cdef save(self, Bytes rows, Int index)
    cdef restore(self, Bytes rows, Int index)
    cdef _find_floors(self)
    cdef _find_awaited(self)
    cpdef play(self, Int move)
    cdef Int deal_for(self, Int move) except? RAISED
    cdef inline _transfer(self, Int source, Int count, Int target)
    cdef _reverse(self, Int place, Int count)
    @cython.locals(is_endless=bint)
    cdef _deal(self, Int times)
    cdef _turn_over(self, Int source, Int count, Int target)
    cdef inline Int height(self, Int place) except? RAISED
    cpdef Int top(self, Int place) except? RAISED
    cpdef Int hidden(self, Int place) except? RAISED
    cdef Int turnovers(self) except? RAISED
    cdef Int piles_dealt_to(self) except? RAISED
    cdef bint deals_to_piles(self) except -1
    cpdef bint deals_unseen_cards(self) except -1
    cdef inline Int wanted_at(self, Int place) except? RAISED
    cdef bint is_awaited(self, Int card) except -1
    cdef Int cards_home(self) except? RAISED
    @cython.locals(copies=Int)
    cdef Int copies_out(self, Int card) except? RAISED
    cpdef bint is_won(self) except -1
    cdef bint _is_settled_throughout(self, Int pile) except -1
    cdef Int picked_up(self, Int move) except? RAISED
    cpdef Int beneath(self, Int move) except? RAISED
    cpdef bint turns_a_card(self, Int move) except -1
    cdef bint starts_settled(self, Int move) except -1
    cdef bint ends_settled(self, Int move) except -1
