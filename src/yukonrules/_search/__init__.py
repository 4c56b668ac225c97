"""Kernels that look ahead on a board, for the assists, the solver, the bots and the environments."""
