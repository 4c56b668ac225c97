cimport cython

from yukonrules._core.inline cimport arrays, bits, codes
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.tables cimport Tables


@cython.final
cdef class Slots:
    cdef Board board
    cdef Int size
    cdef Bytes card, area
    cdef Ints first_copy, next_copy, face_up_to

    cdef read(self)
    cdef inline _put(self, Int slot, Int card, Int area)
    cdef bint is_settled(self, Int slot) except -1

@cython.final
cdef class Landings:
    cdef Int has_one, has_two, outside

    cdef void clear(self) noexcept
    cdef void copy_from(self, Landings other) noexcept
    cdef inline void add(self, Int takes) noexcept

@cython.final
cdef class Homes:
    cdef Int exposed, awaited, released, returning, linked, whole_runs

    cdef void clear(self) noexcept
    cdef void copy_from(self, Homes other) noexcept
    cdef inline Int expose(self, Int card) noexcept
    cdef inline Int expect(self, Int card) noexcept
    cdef Int release(self, Int card) noexcept
    cdef Int complete_runs(self, Tables tables) except? RAISED

@cython.final
cdef class Mark:
    cdef Int round
    cdef Landings landings
    cdef Homes homes

@cython.final
cdef class Reach:
    cdef readonly Board board
    cdef Tables tables
    cdef Slots slots
    cdef Landings landings
    cdef Homes homes
    cdef Int round, to_recheck, dealt, passes_left
    cdef Ints left_in, uncovered_in, leaving
    cdef bint turns_or_has_cell, pass_is_idle, _has_later_passes

    cdef inline bint stays(self, Int slot) except -1
    cdef inline bint is_uncovered(self, Int slot) except -1
    @cython.locals(in_pile=bint)
    cdef bint could_advance(self) except -1
    cdef inline bint _has_advanced(self) noexcept
    cdef start(self)
    cdef _start_foundations(self)
    @cython.locals(is_endless=bint)
    cdef _start_stock(self)
    @cython.locals(is_new=bint, gone=Int, beyond_a_draw=Int)
    cdef bint _draw_in_later_passes(self) except -1
    cdef keep(self, Mark mark)
    cdef go_back(self, Mark mark)
    cdef play_rounds(self, bint until_progress)
    cdef inline Int _find_leavers(self, bint may_land_on_load) except? RAISED
    cdef inline bint _can_leave(self, Int slot, Int card, bint may_land_on_load) except -1
    cdef inline bint _has_other_landing(self, Int slot, Int card) except -1
    cdef inline _leave(self, Int slot)
    cdef uncover(self, Int slot)
    cdef suppose_uncovered(self, Int cards)
    cdef inline _add_landing(self, Int top)
    cdef _bring_cards_in(self)
    @cython.locals(is_spent=bint)
    cdef bint _deal(self) except -1
    cdef Int _top_from(self, Int slot) except? RAISED
