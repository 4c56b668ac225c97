from cpython.object cimport PyObject_GenericSetAttr, PyTypeObject

cdef extern from "Python.h":
    object PyType_GenericAlloc(PyTypeObject* cls, Py_ssize_t items)

cdef inline bint is_compiled() noexcept:
    return True

cdef inline object blank(type cls):
    return PyType_GenericAlloc(<PyTypeObject*>cls, 0)

cdef inline int set_field(object value, object name, object field) except -1:
    return PyObject_GenericSetAttr(value, name, field)
