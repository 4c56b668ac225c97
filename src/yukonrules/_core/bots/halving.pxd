cimport cython

from yukonrules._core.bots.model cimport Model
from yukonrules._core.bots.policy cimport Policy
from yukonrules._core.inline cimport bits, codes, packed
from yukonrules._core.inline.arrays cimport Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.search.rng cimport Rng
from yukonrules._core.search.tree cimport BreadthFirst

cdef Int _BATCH, _PRIOR_SPLITS, _SAMPLES_A_FREE_WIN


@cython.final
cdef class Candidate:
    cdef readonly Int action, landing, wins
    cdef readonly list line
    cdef readonly double lag
    cdef list batches

cpdef list find_candidates(Board board, Model game)
@cython.locals(candidate=Candidate, leader=Candidate)
cpdef Candidate halve(Model game, Policy policy, list candidates, Int samples)
@cython.locals(candidate=Candidate)
cdef _play_batch(Model game, Policy policy, list candidates, Rng rng)
cdef bint _is_out(Candidate candidate, Candidate leader, Int played, Int samples) except -1
