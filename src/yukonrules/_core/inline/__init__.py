"""Constants and small helpers that have to be inlined to be quick.

These modules are never compiled. Each has a ``.pxd`` file, which compiled code uses in its place.
That says each function again in C, and includes the constants, which ``setup.py`` copies from here.
Cython sees it only in a qualified name, so write ``bits.bit(card)``.
"""
