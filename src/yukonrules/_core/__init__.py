"""The rules and the searches, on rows of bytes. Cython compiles them when there is a C compiler.

The core trusts its arguments: the layers above check whatever comes from outside.
docs/architecture.rst says how to change it.
"""
