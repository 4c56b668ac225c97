"""Kernels that look ahead on a board, for all the layers above to share."""
