cimport cython

from yukonrules._core.encoding.encoder cimport Encoder
from yukonrules._core.encoding.visits cimport Visits
from yukonrules._core.inline cimport arrays, bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate
from yukonrules._core.rules.tables cimport Tables
from yukonrules._core.search.progress cimport never_comes_back
from yukonrules._core.search.stuck cimport StuckCheck

cdef Int _GAMES_BETWEEN_CHECKPOINTS, _CORNERED


@cython.final
cdef class Episodes:
    cdef readonly Encoder encoder
    cdef readonly Board board
    cdef readonly bint masks_repeats
    cdef readonly Visits visits
    cdef readonly Bytes statuses, was_masked
    cdef readonly Ints gains, cards_home
    cdef Int _last_move
    cdef StuckCheck _stuck_check
    cdef Bytes _rows

    cpdef Int start(self, Int game, bytes row) except? RAISED
    cpdef bytes row(self, Int game)
    cpdef observe(self, Int game)
    cpdef step(self, list actions)
    cpdef tuple step_alone(self, Int action)
    @cython.locals(repeats_nothing=bint, is_still_open=bint, has_action=bint)
    cdef _step(self, Int game, Int action)
    cdef inline _keep(self, Int game, Int move)
    cdef bint _mask_repeats(self, Int game, Int size) except -1
    cdef inline bint _leaves_the_past(self, Int move) except -1
    cdef inline Int _gain(self, Int move) except? RAISED
    cdef inline bint _can_be_undone(self, Int move) except -1
    cdef Int _status(self, Int size, bint is_still_open) except? RAISED
