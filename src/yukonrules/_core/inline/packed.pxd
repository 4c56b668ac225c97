from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM

from yukonrules._core.inline.arrays cimport Int, Ints

include "packed.pxi"

cdef inline Int source(Int move) noexcept:
    return move >> SOURCE_SHIFT

cdef inline Int count(Int move) noexcept:
    return (move >> COUNT_SHIFT) & COUNT_MASK

cdef inline Int target(Int move) noexcept:
    return (move >> TARGET_SHIFT) & PLACE_MASK

cdef inline tuple mapped(object function, Ints moves, Int size, list memo):
    # Two threads may each call the function for one move. That does no harm, since it is pure.
    cdef tuple results = PyTuple_New(size)
    cdef list by_target
    cdef Int index, move
    for index in range(size):
        move = moves[index]
        by_target = memo[move >> COUNT_SHIFT]
        if by_target is None:
            by_target = memo[move >> COUNT_SHIFT] = [None] * (PLACE_MASK + 1)
        result = by_target[target(move)]
        if result is None:
            result = by_target[target(move)] = function(move)
        Py_INCREF(result)
        PyTuple_SET_ITEM(results, index, result)
    return results
