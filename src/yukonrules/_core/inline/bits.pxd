from yukonrules._core.inline.arrays cimport Int

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int yukon_lowest(long long x) {
        unsigned long index;
        return _BitScanForward64(&index, x) ? (int)index : -1;
    }
    static __inline int yukon_highest(long long x) {
        unsigned long index;
        return _BitScanReverse64(&index, x) ? (int)index : -1;
    }
    #else
    static inline int yukon_lowest(long long x) { return x ? __builtin_ctzll(x) : -1; }
    static inline int yukon_highest(long long x) { return x ? 63 - __builtin_clzll(x) : -1; }
    #endif
    """
    Int lowest "yukon_lowest"(Int members) noexcept
    Int highest "yukon_highest"(Int members) noexcept

cdef inline Int bit(Int member) noexcept:
    return 1LL << member

cdef inline Int below(Int member) noexcept:
    return (1LL << member) - 1

cdef inline bint has(Int members, Int member) noexcept:
    return (members >> member) & 1

cdef inline bint has_several(Int members) noexcept:
    return (members & (members - 1)) != 0

cdef inline Int span(Int members) noexcept:
    return highest(members) + 1

cdef inline Int without_lowest(Int members) noexcept:
    return members & (members - 1)

cdef inline Int count(unsigned long long members) noexcept:
    # Add up the bits in twos, fours and eights. Not every x86 has an instruction for it.
    members -= (members >> 1) & 0x5555555555555555ULL
    members = (members & 0x3333333333333333ULL) + ((members >> 2) & 0x3333333333333333ULL)
    members = (members + (members >> 4)) & 0x0F0F0F0F0F0F0F0FULL
    return (members * 0x0101010101010101ULL) >> 56

cdef inline Int count_ranks(Int cards) noexcept:
    cards |= cards >> 1
    return count((cards | (cards >> 2)) & 0x1111111111111LL)

cdef inline Int same_suit(Int card) noexcept:
    return 0x1111111111111LL << (card & 3)

cdef inline Int lower_ranks(Int card) noexcept:
    return (1LL << (card & ~3)) - 1
