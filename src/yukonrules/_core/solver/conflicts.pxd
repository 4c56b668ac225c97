cimport cython

from yukonrules._core.inline cimport codes, relaxed
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.search.rng cimport Rng
from yukonrules._core.solver.relaxation cimport Relaxation

cdef Int _MOST_NOGOODS, _WORK_A_NODE


@cython.final
cdef class Choice:
    cdef Int subject, action, saved_in
    cdef Choice parent, saved_phase
    cdef list children, nogoods
    cdef bint is_made

@cython.final
cdef class Subject:
    cdef Choice root, latest
    cdef Int activity

@cython.final
cdef class ConflictLearner:
    cdef readonly Relaxation game
    cdef readonly Int nodes, attempt
    cdef list _subjects, _made, _needed
    cdef Int _nogoods, _untested
    cdef Rng _rng
    cdef Subject _reopened

    cpdef Int run(self, Int nodes) except? RAISED
    cdef Int _play_and_choose(self) except? RAISED
    @cython.locals(best=Choice, child=Choice)
    cdef Int _choose(self, Subject subject) except? RAISED
    @cython.locals(subject=Subject)
    cdef _make(self, Choice choice)
    @cython.locals(each=Choice)
    cdef _prepare_children(self, Choice choice)
    cdef Int _rank(self, Choice choice) except? RAISED
    @cython.locals(nogood=list, other=Choice)
    cdef list _nogood_against(self, Choice choice)
    @cython.locals(choice=Choice, subject=Subject)
    cdef Int _test_a_choice(self) except? RAISED
    @cython.locals(choice=Choice, last=Choice, subject=Subject)
    cdef Int _learn(self, list nogood) except? RAISED
    @cython.locals(choice=Choice, subject=Subject)
    cdef _take_choices_back(self)
    cdef Subject _subject(self, Int number)
