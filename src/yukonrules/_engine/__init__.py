"""The rules, stated once, on piles of bytes. These modules are kernels: compiled when they can be.

A kernel trusts its arguments. The layers above check whatever comes from outside.
"""
