"""``native.py`` in C."""

from cpython.object cimport PyObject_GenericSetAttr, PyTypeObject
from cpython.mem cimport PyMem_Free, PyMem_Realloc

COMPILED = True
Ints = list


cdef extern from "Python.h":
    object PyType_GenericAlloc(PyTypeObject*, Py_ssize_t)


cdef inline bint precedes(void* first, void* second) noexcept:
    cdef long long at, size = min(size_of(first), size_of(second))
    for at in range(size):
        if bytes_at(first, at)[0] != bytes_at(second, at)[0]:
            return bytes_at(first, at)[0] < bytes_at(second, at)[0]
    return size_of(first) < size_of(second)


cdef bytes sorted_join(list strings, long long sorted_count, long long count):
    cdef void* in_order[64]
    cdef void* string
    cdef long long index, at, size = count - 1
    for index in range(count):
        string = list_item(<void*>strings, index)
        size += size_of(string)
        if index < sorted_count:
            at = index
            while at and precedes(string, in_order[at - 1]):
                in_order[at] = in_order[at - 1]
                at -= 1
            in_order[at] = string
    cdef bytes joined = PyBytes_FromStringAndSize(NULL, size)
    cdef char* end = PyBytes_AS_STRING(joined)
    for index in range(count):
        string = in_order[index] if index < sorted_count else list_item(<void*>strings, index)
        if index:
            end[0] = <char>255
            end += 1
        memcpy(end, bytes_at(string, 0), size_of(string))
        end += size_of(string)
    return joined


def position_maker(type cls):
    def make(variant, piles):
        position = PyType_GenericAlloc(<PyTypeObject*>cls, 0)
        PyObject_GenericSetAttr(position, "variant", variant)
        PyObject_GenericSetAttr(position, "_piles", piles)
        return position

    return make


cdef class Queue:
    """A binary heap."""

    def __dealloc__(self):
        PyMem_Free(self.heap)

    cdef int push(self, long long entry) except -1:
        cdef long long at = self.size
        cdef long long* heap = self.heap
        if at == self.room:
            heap = <long long*>PyMem_Realloc(heap, (2 * at + 64) * sizeof(long long))
            if heap is NULL:
                raise MemoryError
            self.heap, self.room = heap, 2 * at + 64
        while at and entry < heap[(at - 1) >> 1]:
            heap[at] = heap[(at - 1) >> 1]
            at = (at - 1) >> 1
        heap[at] = entry
        self.size += 1
        return 0

    cdef long long pop(self) except? -1:
        if not self.size:
            raise IndexError("the queue is empty")
        self.size -= 1
        cdef long long* heap = self.heap
        cdef long long lowest = heap[0], last = heap[self.size], at = 0, child = 1
        while child < self.size:
            child += heap[child + 1] < heap[child]  # The last entry still stands past the end.
            if last <= heap[child]:
                break
            heap[at] = heap[child]
            at, child = child, 2 * child + 1
        heap[at] = last
        return lowest
