cimport cython

from yukonrules._core.inline cimport bits, codes, packed
from yukonrules._core.inline.arrays cimport Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.dealing cimport unmasked
from yukonrules._core.rules.house_rules cimport ask
from yukonrules._core.rules.movegen cimport generate
from yukonrules._core.search.playouts cimport Playouts
from yukonrules._core.search.progress cimport share_done
from yukonrules._core.search.rng cimport Rng
from yukonrules._core.search.dead_ends cimport DeadEnds


@cython.final
cdef class Tally:
    cdef readonly list line
    cdef readonly bint with_playouts
    cdef readonly Int alive, wins, forbidden, refusal
    cdef readonly double progress

@cython.final
cdef class Rater:
    cdef Board board
    cdef bytes _view
    cdef bytearray _unseen
    cdef Rng _rng
    cdef DeadEnds _dead_ends
    cdef Playouts _playouts

    @cython.locals(tally=Tally)
    cpdef rate(self, list tallies, Int samples)
    cdef _play_line(self, Tally tally)
    cdef bint _is_alive(self) except -1
