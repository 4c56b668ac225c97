"""What the core needs of the interpreter."""

from typing import Any


def is_compiled() -> bool:
    return False


def checkpoint() -> None:
    """Let Python see Ctrl-C and switch threads, as it does whenever it enters a function.

    Compiled code never does so by itself. This one function is left out of the ``.pxd`` file.
    """


def open_tuple(size: int) -> list[Any]:
    """Return what ``put`` fills and ``tuple`` then takes. Compiled, it is that tuple already."""
    return [None] * size


put = list.__setitem__
