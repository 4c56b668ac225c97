cimport cython

from yukonrules._core.bots.model cimport Model
from yukonrules._core.bots.policy cimport Policy
from yukonrules._core.inline cimport codes
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int
from yukonrules._core.search.containers cimport IntList
from yukonrules._core.search.rng cimport Rng


@cython.final
cdef class Explorer:
    cdef Policy _policy
    cdef Bytes _noises
    cdef Rng _rng
    cdef readonly IntList features, choices, games, played, wins

    cpdef practise(self, Model game, Int games)
    cdef Int _choose(self, Model game) except? RAISED
