cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.string cimport memcpy

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int yukon_bit_length(long long x) {
        unsigned long index;
        return _BitScanReverse64(&index, x) ? index + 1 : 0;
    }
    #else
    static inline int yukon_bit_length(long long x) { return x ? 64 - __builtin_clzll(x) : 0; }
    #endif

    #define yukon_size_of(o) ((long long)Py_SIZE((PyObject*)(o)))
    static CYTHON_INLINE Py_ssize_t yukon_index(void* o, long long i) {
        return i < 0 ? i + yukon_size_of(o) : i;
    }
    static CYTHON_INLINE void* yukon_list_item(void* o, long long i) {
        return ((PyListObject*)o)->ob_item[yukon_index(o, i)];
    }
    static CYTHON_INLINE void* yukon_tuple_item(void* o, long long i) {
        return ((PyTupleObject*)o)->ob_item[yukon_index(o, i)];
    }
    static CYTHON_INLINE unsigned char* yukon_bytes_at(void* o, long long i) {
        return (unsigned char*)((PyBytesObject*)o)->ob_sval + yukon_index(o, i);
    }
    static CYTHON_INLINE unsigned char* yukon_bytearray_at(void* o, long long i) {
        return (unsigned char*)((PyByteArrayObject*)o)->ob_start + yukon_index(o, i);
    }
    """
    long long size_of "yukon_size_of"(void* container) noexcept
    void* list_item "yukon_list_item"(void* container, long long index) noexcept
    void* tuple_item "yukon_tuple_item"(void* container, long long index) noexcept
    unsigned char* bytes_at "yukon_bytes_at"(void* container, long long index) noexcept
    unsigned char* bytearray_at "yukon_bytearray_at"(void* container, long long index) noexcept
    int bit_length "yukon_bit_length"(long long x) noexcept

cdef inline int bit_count(unsigned long long x) noexcept:
    x -= x >> 1 & 0x5555555555555555ULL
    x = (x & 0x3333333333333333ULL) + (x >> 2 & 0x3333333333333333ULL)
    return (x + (x >> 4) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56

# Cython's own forms of these take the long way round, through Python objects.

cdef inline bytes bytes_of(long long code):
    cdef char single = code
    return PyBytes_FromStringAndSize(&single, 1)

cdef inline bytes bytes_slice(bytes whole, long long start, long long stop):
    cdef long long size = len(whole)
    start = max(0, start + size) if start < 0 else min(start, size)
    stop = max(0, stop + size) if stop < 0 else min(stop, size)
    return PyBytes_FromStringAndSize(PyBytes_AS_STRING(whole) + start, max(0, stop - start))

cdef inline bytes bytes_sum(bytes first, bytes second):
    cdef bytes both = PyBytes_FromStringAndSize(NULL, len(first) + len(second))
    memcpy(PyBytes_AS_STRING(both), PyBytes_AS_STRING(first), len(first))
    memcpy(PyBytes_AS_STRING(both) + len(first), PyBytes_AS_STRING(second), len(second))
    return both

cdef inline bint bytes_has(void* whole, long long code) noexcept:
    cdef const unsigned char* codes = bytes_at(whole, 0)
    cdef bint found = False
    cdef Py_ssize_t at
    for at in range(size_of(whole)):
        found |= codes[at] == code
    return found

cdef bytes sorted_join(list strings, long long sorted_count, long long count)

@cython.final
cdef class Queue:
    cdef long long* heap
    cdef long long room
    cdef readonly long long size
    cdef int push(self, long long entry) except -1
    cdef long long pop(self) except? -1
