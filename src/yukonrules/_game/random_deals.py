"""Deals that nobody can guess."""

from yukonrules._model.limits import count_from

# A player who sees the open cards can try number after number until one gives those cards, so there
# must be far too many to try. These have 20 digits, as PySolFC's do.
RANDOM_NUMBERS = range(10**19, 10**20)


def random_deals(count: int) -> range:
    """Choose deal numbers that nobody can guess, or find again from the cards in sight.

    The first is drawn by the operating system's generator from the numbers of 20 digits, and the
    others follow it. So one of them gives the others away: for each player's game, call this
    function or :meth:`Game.new` again.

    Args:
        count: How many deals to choose.

    Returns:
        The deal numbers. Keep or print the range to play the same deals again.

    Raises:
        YukonError: If ``count`` is negative, or above ``10**12``.

    Example:
        >>> import yukonrules as yr
        >>> deals = yr.random_deals(100)
        >>> len(deals), len(str(deals[0]))
        (100, 20)
    """
    import secrets  # Here, to keep the import of the package quick.

    count = count_from(0, count, "count")
    choices = RANDOM_NUMBERS.stop - RANDOM_NUMBERS.start - count
    first = RANDOM_NUMBERS.start + secrets.randbelow(choices)
    return range(first, first + count)
