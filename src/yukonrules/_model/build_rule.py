"""Which card may lie on which."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import ClassVar

import attrs

from yukonrules._model.arguments import expect, no_constructor, wrong_type
from yukonrules._model.cards import DECK, DECK_SIZE, SUITS, Card, Rank, Suit, code_of
from yukonrules._model.errors import InvalidVariantError
from yukonrules._model.frozen import blank


@attrs.frozen(init=False, repr=False, match_args=False, getstate_setstate=False)
class BuildRule:
    """Which card may be put on which in the tableau.

    Use one of the constants, or make your own with :meth:`from_predicate`. A rule is stored and
    compared as a table of pairs of cards. So your own rule also works in saves, in the solver and
    in other processes.

    Attributes:
        DOWN_ALTERNATING_COLORS: The card is one rank lower, and of the other color.
        DOWN_SAME_SUIT: The card is one rank lower, and of the same suit.
        DOWN_OTHER_SUIT: The card is one rank lower, and of any other suit.
        DOWN_ANY_SUIT: The card is one rank lower, and of any suit.
        UP_OR_DOWN_ALTERNATING_COLORS: The card is one rank higher or lower, and of the other color.
        UP_OR_DOWN_SAME_SUIT: The card is one rank higher or lower, and of the same suit.
        DOWN_SAME_SUIT_WRAPPING: The card is one rank lower, and of the same suit. A King may also
            go on the Ace of its suit.

    Example:
        >>> import yukonrules as yr
        >>> yr.RUSSIAN.build
        BuildRule.DOWN_SAME_SUIT
        >>> print(yr.RUSSIAN.build)
        down in suit
    """

    DOWN_ALTERNATING_COLORS: ClassVar[BuildRule]
    DOWN_SAME_SUIT: ClassVar[BuildRule]
    DOWN_OTHER_SUIT: ClassVar[BuildRule]
    DOWN_ANY_SUIT: ClassVar[BuildRule]
    UP_OR_DOWN_ALTERNATING_COLORS: ClassVar[BuildRule]
    UP_OR_DOWN_SAME_SUIT: ClassVar[BuildRule]
    DOWN_SAME_SUIT_WRAPPING: ClassVar[BuildRule]

    # For each card, the cards that may lie on it, in order.
    _takes: tuple[bytes, ...]

    def __init__(self) -> None:
        raise no_constructor(self, "one of its constants, or BuildRule.from_predicate()")

    @classmethod
    def from_predicate(cls, predicate: Callable[[Card, Card], bool]) -> BuildRule:
        """Make a rule from a function.

        Args:
            predicate: It is called as ``predicate(card, onto)``, once for each pair of cards. It
                returns whether ``card`` may be put on ``onto``.

        Returns:
            The rule. It keeps the answers, and not the function.

        Example:
            >>> import yukonrules as yr
            >>> yr.BuildRule.from_predicate(lambda card, onto: card.rank + 1 == onto.rank)
            BuildRule.DOWN_ANY_SUIT
        """
        if not callable(predicate):
            raise wrong_type("predicate", "a function", predicate)
        return make_build_rule(
            [card._code for card in DECK if predicate(card, onto)] for onto in DECK
        )

    def allows(self, card: Card, onto: Card) -> bool:
        """Return whether one card may be put on another.

        Args:
            card: The card that moves.
            onto: The card that it would be put on.

        Example:
            >>> import yukonrules as yr
            >>> seven, eight = yr.Card.parse("7S"), yr.Card.parse("8S")
            >>> yr.BuildRule.DOWN_SAME_SUIT.allows(seven, onto=eight)
            True
        """
        try:
            return card._code in self._takes[onto._code]
        except AttributeError:  # Bots call this often, so the types are checked only now.
            expect(card, Card, "card")
            raise wrong_type("onto", "a Card", onto) from None

    def __getstate__(self) -> dict[str, object]:
        return {"_takes": self._takes}

    def __setstate__(self, state: dict[str, Iterable[Iterable[int]]]) -> None:
        self.__attrs_init__(make_build_rule(state["_takes"])._takes)

    def __str__(self) -> str:
        """Say in words how piles build, such as "down in suit"."""
        name = name_of(self)
        return _WORDS[name] if name else "by a rule of their own"

    def __repr__(self) -> str:
        if name := name_of(self):
            return f"BuildRule.{_as_constant(name)}"
        return f"<BuildRule that allows {sum(map(len, self._takes))} pairs>"


def make_build_rule(takes: Iterable[Iterable[int]]) -> BuildRule:
    rule = blank(BuildRule)
    table = tuple([bytes(sorted(set(cards))) for cards in takes])
    if len(table) != DECK_SIZE or max(b"".join(table), default=0) >= DECK_SIZE:
        raise InvalidVariantError("a build rule lists, for each of the 52 cards, some of the 52")
    rule.__attrs_init__(table)
    return rule


def takes_of(rule: BuildRule) -> tuple[bytes, ...]:
    """Return, for each card, the cards that may lie on it."""
    return rule._takes


@functools.lru_cache(maxsize=256)
def pairs_in(rule: BuildRule, suits: tuple[Suit, ...]) -> frozenset[tuple[int, int]]:
    """Return each card of a deck with each that it may lie on, by their codes."""
    deck = {card._code for card in DECK if card.suit in suits}
    return frozenset([(card, onto) for onto in deck for card in rule._takes[onto] if card in deck])


def named_rules() -> dict[str, BuildRule]:
    return NAMED_RULES


def name_of(rule: BuildRule) -> str | None:
    """Return the name that a rule has in a variant's text and in a phrase's key, if it has one."""
    return next((name for name, named in NAMED_RULES.items() if named == rule), None)


def _as_constant(name: str) -> str:
    return name.upper().replace("-", "_")


def _by_steps(steps: tuple[int, ...], suits_fit: Callable[[Suit, Suit], bool]) -> BuildRule:
    # Asking about all 2,704 pairs for each rule would slow the import.
    ranks = range(Rank.ACE, Rank.KING + 1)
    suits_on = [[i for i, suit in enumerate(SUITS) if suits_fit(suit, onto)] for onto in SUITS]
    return make_build_rule(
        [code_of(rank + step, suit) for step in steps if rank + step in ranks for suit in suits]
        for rank in ranks
        for suits in suits_on
    )


_DOWN, _UP_OR_DOWN = (-1,), (-1, 1)
NAMED_RULES = {
    "down-alternating-colors": _by_steps(_DOWN, lambda a, b: a.color is not b.color),
    "down-same-suit": _by_steps(_DOWN, lambda a, b: a is b),
    "down-other-suit": _by_steps(_DOWN, lambda a, b: a is not b),
    "down-any-suit": _by_steps(_DOWN, lambda a, b: True),
    "up-or-down-alternating-colors": _by_steps(_UP_OR_DOWN, lambda a, b: a.color is not b.color),
    "up-or-down-same-suit": _by_steps(_UP_OR_DOWN, lambda a, b: a is b),
    "down-same-suit-wrapping": _by_steps((-1, 12), lambda a, b: a is b),
}
_WORDS = {
    "down-alternating-colors": "down in alternating colors",
    "down-same-suit": "down in suit",
    "down-other-suit": "down in any other suit",
    "down-any-suit": "down in any suit",
    "up-or-down-alternating-colors": "up or down in alternating colors",
    "up-or-down-same-suit": "up or down in suit",
    "down-same-suit-wrapping": "down in suit, King on Ace",
}
for _name, _rule in NAMED_RULES.items():
    setattr(BuildRule, _as_constant(_name), _rule)
