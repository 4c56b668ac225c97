from cpython.object cimport Py_TYPE, PyTypeObject

cdef extern from "Python.h":
    object PyType_GenericAlloc(PyTypeObject* kind, Py_ssize_t items)

cdef inline bint is_compiled() noexcept:
    return True

cdef inline object blank(type kind):
    return PyType_GenericAlloc(<PyTypeObject*>kind, 0)

cdef inline int set_slot(object descriptor, object instance, object value) except -1:
    return Py_TYPE(descriptor).tp_descr_set(descriptor, instance, value)

cdef inline object get_slot(object descriptor, object instance):
    return Py_TYPE(descriptor).tp_descr_get(descriptor, instance, <object>Py_TYPE(instance))
