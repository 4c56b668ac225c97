from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SetItem

cdef inline bint is_compiled() noexcept:
    return True

cdef inline tuple open_tuple(Py_ssize_t size):
    return PyTuple_New(size)

cdef inline int put(tuple items, Py_ssize_t index, object item) except -1:
    Py_INCREF(item)
    return PyTuple_SetItem(items, index, item)
