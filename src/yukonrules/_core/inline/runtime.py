"""What the core needs of the interpreter."""

from types import MemberDescriptorType


def is_compiled() -> bool:
    return False


def checkpoint() -> None:
    """Let Python see Ctrl-C and switch threads, as it does whenever it enters a function.

    Compiled code never does so by itself. This one function is left out of the ``.pxd`` file.
    """


# To make an object of a frozen class: blank(kind), and then set_slot(descriptor, object, value).
# Compiled, get_slot(descriptor, object) is several times as fast as looking up the attribute.
blank = object.__new__
set_slot = MemberDescriptorType.__set__
get_slot = MemberDescriptorType.__get__
