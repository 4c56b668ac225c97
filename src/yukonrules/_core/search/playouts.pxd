cimport cython

from yukonrules._core.inline cimport arrays, bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.dealing cimport unmasked
from yukonrules._core.rules.movegen cimport generate, is_safe, move_home
from yukonrules._core.search.rng cimport Rng

cdef Int _HOME, _SETTLE, _TURN, _SAFE, _KIND_SHIFT, _A_CARD_DEEPER, _CHANCE
cdef Int _MOST_MOVES, _MOST_SHUTTLES, _MOVES_A_CARD


@cython.final
cdef class Playouts:
    cdef Board board
    cdef bytes _start
    cdef bytearray _unseen
    cdef Rng rng
    cdef Ints _gains, _appeals
    cdef readonly Int wins, moves, gains

    cdef play_to_the_end(self)
    cdef inline bint _play_gains(self, Int size) except -1
    cdef inline Int _play_best_gain(self, Int count) except? RAISED
    cdef _send_safe_cards_home(self)
    cdef inline _gain(self, Int move)
    @cython.locals(is_settled=bint)
    cdef inline Int _appeal(self, Int move) except? RAISED
    cdef Int _opening(self, Int size) except? RAISED
    cdef Int _misfits(self) except? RAISED
    cdef Int _most_idle_deals(self) except? RAISED
