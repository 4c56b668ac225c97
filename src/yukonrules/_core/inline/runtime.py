"""What the core needs of the interpreter."""


def is_compiled() -> bool:
    return False


def checkpoint() -> None:
    """Let Python see Ctrl-C and switch threads, as it does whenever it enters a function.

    Compiled code never does so by itself. This one function is left out of the ``.pxd`` file.
    """


# These make a frozen value without its constructor, which would check it again.
blank = object.__new__
set_field = object.__setattr__
