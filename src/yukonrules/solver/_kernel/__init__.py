"""The solver's inner loops.

Each module is ordinary typed Python. Where a ``.pxd`` file stands beside it, Cython compiles it
with the C types declared there. Both builds must visit the same nodes, so the kernel uses only
integers that fit those types, and arrays of fixed sizes.
"""
