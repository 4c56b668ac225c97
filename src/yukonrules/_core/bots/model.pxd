cimport cython

from yukonrules._core.inline cimport arrays, bits, codes, relaxed
from yukonrules._core.inline.arrays cimport RAISED, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.search.rng cimport Rng
from yukonrules._core.solver.groups cimport group_of, group_taken_by


cpdef Int twin_of(Int card) noexcept

cdef class Progress:
    cdef readonly Int seen, anchored, covered, on_hidden, home, awaited, has_landing, on_higher
    cdef Ints free

    cdef copy_from(self, Progress other)

@cython.final
cdef class Model(Progress):
    cdef Ints takes, takers, group, group_taken, _members, cover, under, load, depth
    cdef readonly Ints beneath
    cdef readonly bytearray unseen
    cdef bytearray _keys
    cdef Progress _start

    cdef _read(self, Board board)
    cdef _read_pile(self, Board board, Int pile)
    @cython.locals(key=Int)
    cpdef sample(self, Rng rng)
    cpdef restart(self)
    cpdef bint is_won(self) noexcept
    cpdef Int can_be_built(self) noexcept
    cpdef Int can_go_home(self) except? RAISED
    cdef inline Int unsettled(self) noexcept
    cdef inline Int landings_of(self, Int card) except? RAISED
    cpdef bint is_free(self, Int action) except -1
    cdef bint fills_both_landings(self, Int card) except -1
    cpdef bint would_cycle(self, Int action) except -1
    cdef bint _has_way_down(self, Int card, Int anchored, Int home) except -1
    cdef Int carried_by(self, Int card) except? RAISED
    cpdef play(self, Int action)
    cdef inline _uncover_beneath(self, Int card)
    cdef inline _add_landings(self, Int group, Int change)
    cpdef lay_on(self, Int card, Int landing)
    cdef inline _choose_landing(self, Int card)
    cdef inline _note_landing(self, Int card, Int landing)
    cdef inline Int _landing_under(self, Int card) except? RAISED
    cdef inline void _swap_twins(self, Int card) noexcept
