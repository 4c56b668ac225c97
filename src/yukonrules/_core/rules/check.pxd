from yukonrules._core.inline cimport bits, codes
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.house_rules cimport ask


cpdef Int check(Board board, Int source, Int count, Int target) except? RAISED
cpdef bint can_deal(Board board) except -1
cpdef bint has_whole_run(Board board, Int place) except -1
cdef Int _check_areas(Board board, Int source_area, Int target_area) except? RAISED
cdef Int _check_several_cards(Board board, Int place) except? RAISED
cdef Int _check_foundation(Board board, Int source, Int count, Int target) except? RAISED
