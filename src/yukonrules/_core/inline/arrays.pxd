from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.string cimport memchr, memcmp, memcpy, memmove, memset

ctypedef long long Int
ctypedef long long[::1] Ints
ctypedef unsigned char[::1] Bytes

# A function that returns an Int is declared ``except? RAISED``. Cython then looks for an exception
# only when it returns this unlikely number.
cdef enum:
    RAISED = -999_999

cdef inline unsigned char* _stretch(Bytes array, Int start, Int size) except NULL:
    if start < 0 or size < 0 or start + size > array.shape[0]:
        raise IndexError("a stretch leaves its array")
    return &array[0] + start

cdef inline object ints(Int size):
    return memoryview(bytearray(size * sizeof(Int))).cast("q")

cdef inline int fill(Ints array, Int value) except -1:
    cdef Int* items = &array[0]
    cdef Int index
    for index in range(array.shape[0]):
        items[index] = value

cdef inline int copy_ints(Ints to, Ints source) except -1:
    if source.shape[0] > to.shape[0]:
        raise IndexError("an array is too short")
    memmove(&to[0], &source[0], source.shape[0] * sizeof(Int))

cdef inline int copy(Bytes to, Int at, Bytes source, Int start, Int size) except -1:
    memmove(_stretch(to, at, size), _stretch(source, start, size), size)

cdef inline int zero(Bytes array, Int start, Int size) except -1:
    memset(_stretch(array, start, size), 0, size)

cdef inline int thaw(Bytes to, bytes source) except -1:
    memcpy(_stretch(to, 0, len(source)), <const char*>source, len(source))

cdef inline bytes frozen(Bytes array):
    return PyBytes_FromStringAndSize(<char*>&array[0], array.shape[0])

cdef inline int rotate(Bytes array, Int start, Int middle, Int stop) except -1:
    cdef unsigned char spare[512]
    cdef unsigned char* stretch = _stretch(array, start, stop - start)
    if not start <= middle <= stop <= start + 512:
        raise IndexError("cannot rotate this stretch")
    memcpy(spare, stretch, middle - start)
    memmove(stretch, stretch + (middle - start), stop - middle)
    memcpy(stretch + (stop - middle), spare, middle - start)

cdef inline Int find(Bytes array, Int byte, Int start, Int stop) except? RAISED:
    cdef unsigned char* stretch = _stretch(array, start, stop - start)
    cdef unsigned char* found = <unsigned char*>memchr(stretch, byte, stop - start)
    return -1 if found is NULL else start + (found - stretch)

cdef inline int find_all(Ints found, Bytes array, Int stop, Int byte) except -1:
    cdef unsigned char* stretch = _stretch(array, 0, stop)
    cdef Int* indexes = &found[0]
    cdef Int index, count = 0, wanted = found.shape[0]
    for index in range(stop):
        indexes[count] = index
        count += stretch[index] == byte
        if count == wanted:
            return 0
    raise ValueError("the byte is too seldom in the array")

cdef inline Int select(Ints found, Bytes array, Int stop, Bytes table) except? RAISED:
    cdef unsigned char* stretch = _stretch(array, 0, stop)
    cdef Int* indexes = &found[0]
    cdef Int index, count = 0
    cdef unsigned char* flags = _stretch(table, 0, 256)
    if found.shape[0] < stop:
        raise IndexError("an array is too short")
    for index in range(stop):  # Without a branch, which the processor would guess wrong.
        indexes[count] = index
        count += flags[stretch[index]] != 0
    return count

cdef inline Int count_below(Ints array, Int value, Int start) except? RAISED:
    cdef Int index, count = 4, size = array.shape[0]
    cdef Int* items = &array[0]
    if start < 0:
        raise ValueError("the start is negative")
    while count == 4 and start < size:  # Four at a time, since the answer is mostly that near.
        count = 0
        for index in range(start, start + 4):
            count += items[min(index, size - 1)] < value
        start += count
    return min(start, size)

cdef inline Int compare(Bytes array, Int first, Int second, Int size) except? RAISED:
    cdef int order = memcmp(_stretch(array, first, size), _stretch(array, second, size), size)
    return (order > 0) - (order < 0)

cdef inline Int digest(Bytes array, Int start, Int size) except? RAISED:
    cdef unsigned char* stretch = _stretch(array, start, size)
    cdef unsigned long long mixed = 0, word = 0
    cdef Int at
    for at in range(0, size - 7, 8):
        memcpy(&word, stretch + at, 8)
        mixed = (mixed ^ (mixed >> 32) ^ word) * 0x9E3779B97F4A7C15ULL
    for at in range(size & ~7, size):
        word = (word << 8) | stretch[at]
    mixed = (mixed ^ (mixed >> 32) ^ word) * 0x9E3779B97F4A7C15ULL
    return mixed >> 24  # The high bits are the well mixed ones.
