"""For frozen values that are made without their constructors."""

blank = object.__new__


def no_constructor(value: object, instead: str) -> TypeError:
    return TypeError(f"{type(value).__name__} has no public constructor: use {instead}")
