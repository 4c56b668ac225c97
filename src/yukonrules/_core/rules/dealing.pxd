cimport cython

from yukonrules._core.inline cimport bits, codes
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.tables cimport Tables


cpdef bytes numbered_deck(Tables tables, object number)
cpdef bytes shuffled_by_congruence(bytes cards, Int seed)
@cython.locals(fraction=double, other=Int)
cdef bytes _shuffled_by_twister(bytes cards, object seed)
@cython.locals(other=Int)
cpdef shuffle_by_bits(bytearray cards, object random_bits)
cpdef bytes lay_out(Tables tables, bytes deck)
cpdef bytes masked(bytes row)
cpdef bytes unseen_cards(bytes row)
@cython.locals(card=Int)
cpdef bytes unknown_cards(Tables tables, bytes row)
cpdef bytes unmasked(bytes row, bytearray cards)
cdef Int _end_of_unseen(bytes row) except? RAISED
