"""Constants and small helpers that have to be inlined to be quick.

These modules are never compiled. Each has a ``.pxd`` file that says the same in C, which compiled
code uses in its place. Cython sees that only in a qualified name, so write ``bits.bit(card)``.
"""
