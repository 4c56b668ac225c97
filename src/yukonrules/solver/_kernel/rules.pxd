cimport cython

@cython.final
cdef class Rules:
    cdef readonly int decks
    cdef readonly bint has_foundations, take_backs
    cdef readonly list takes, takers, dependants
    cdef unsigned char fits[4096]
    cdef unsigned char settled[4096]
