"""Which card may lie on which."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import ClassVar, Literal

import attrs

from yukonrules._model.arguments import expect, listed, no_constructor, quote, wrong_type
from yukonrules._model.cards import DECK, DECK_SIZE, SUITS, Card, Suit
from yukonrules._model.errors import InvalidVariantError
from yukonrules._model.frozen import Formattable, blank

Direction = Literal["down", "up", "up-or-down"]
Match = Literal["alternating-colors", "same-suit", "same-color", "other-suit", "any-suit"]

# The steps in rank, and the words for wrapping.
_DIRECTIONS = {
    "down": ((-1,), "King on Ace"),
    "up": ((1,), "Ace on King"),
    "up-or-down": ((-1, 1), "King and Ace on each other"),
}
_MATCHES: dict[str, tuple[Callable[[Suit, Suit], bool], str]] = {
    "alternating-colors": (lambda a, b: a.color is not b.color, "in alternating colors"),
    "same-suit": (lambda a, b: a is b, "in suit"),
    "same-color": (lambda a, b: a.color is b.color, "in the same color"),
    "other-suit": (lambda a, b: a is not b, "in any other suit"),
    "any-suit": (lambda a, b: True, "in any suit"),
}


class Pattern:
    def __init__(self, direction: str, match: str, wrap: bool) -> None:
        self.direction, self.match, self.wrap = direction, match, wrap
        # What the rule is called in a variant's text, and in a phrase's key.
        self.name = f"{direction}-{match}" + "-wrapping" * wrap
        self.words = f"{direction.replace('-', ' ')} {_MATCHES[match][1]}"  # But for the wrapping.


PATTERNS = [Pattern(d, m, wrap) for d in _DIRECTIONS for wrap in (False, True) for m in _MATCHES]


@attrs.frozen(init=False, repr=False, match_args=False, getstate_setstate=False)
class BuildRule(Formattable):
    """Which card may be put on which in the tableau.

    Use one of the constants, or make a rule with :meth:`from_pattern` or :meth:`from_predicate`. A
    rule is kept and compared as a table of pairs of cards. So it does not matter how it was made,
    and your own rule also works in saves, in the solver and in other processes.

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
        raise no_constructor(
            self, "one of its constants, BuildRule.from_pattern() or from_predicate()"
        )

    @classmethod
    def from_pattern(cls, direction: Direction, match: Match, *, wrap: bool = False) -> BuildRule:
        """Make a rule by which a card goes on one of the next rank.

        Args:
            direction: ``"down"`` if the card is one rank lower than the one that it is put on,
                ``"up"`` if it is one rank higher, or ``"up-or-down"`` for either.
            match: How the two cards' suits must compare. It is ``"alternating-colors"``,
                ``"same-suit"``, ``"same-color"``, ``"other-suit"`` or ``"any-suit"``.
            wrap: Whether the ranks go round. Then a King goes on an Ace in building down, and an
                Ace goes on a King in building up.

        Returns:
            The rule.

        Raises:
            InvalidVariantError: If ``direction`` or ``match`` is not one of those words.

        Example:
            >>> import yukonrules as yr
            >>> print(yr.BuildRule.from_pattern("down", "alternating-colors", wrap=True))
            down in alternating colors, King on Ace
        """
        for name, word, known in ("direction", direction, _DIRECTIONS), ("match", match, _MATCHES):
            if expect(word, str, name) not in known:
                choices = listed([*map(repr, known)])
                raise InvalidVariantError(f"{name} must be {choices}, not {quote(word)}")
        return _rule_with(Pattern(direction, match, expect(wrap, bool, "wrap")))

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
        if (pattern := pattern_of(self)) is None:
            return "by a rule of their own"
        return pattern.words + f", {_DIRECTIONS[pattern.direction][1]}" * pattern.wrap

    def __repr__(self) -> str:
        if (pattern := pattern_of(self)) is None:
            return f"<BuildRule that allows {sum(map(len, self._takes))} pairs>"
        if hasattr(BuildRule, _as_constant(pattern)):
            return f"BuildRule.{_as_constant(pattern)}"
        wrap = ", wrap=True" * pattern.wrap
        return f"BuildRule.from_pattern({pattern.direction!r}, {pattern.match!r}{wrap})"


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


@functools.cache
def named_rules() -> dict[str, BuildRule]:
    return {pattern.name: _rule_with(pattern) for pattern in PATTERNS}


def pattern_of(rule: BuildRule) -> Pattern | None:
    return _patterns_by_rule().get(rule)


@functools.cache
def _patterns_by_rule() -> dict[BuildRule, Pattern]:
    return dict(zip(named_rules().values(), PATTERNS, strict=True))


def _rule_with(pattern: Pattern) -> BuildRule:
    # Asking about all 2,704 pairs for each constant would slow the import.
    steps, suits_fit = _DIRECTIONS[pattern.direction][0], _MATCHES[pattern.match][0]
    suits_on = [[i for i, suit in enumerate(SUITS) if suits_fit(suit, onto)] for onto in SUITS]
    takes = []
    for club in range(0, DECK_SIZE, len(SUITS)):
        clubs = [club + step * len(SUITS) for step in steps]
        clubs = sorted(
            [each % DECK_SIZE for each in clubs if pattern.wrap or 0 <= each < DECK_SIZE]
        )
        takes += [bytes([each + suit for each in clubs for suit in suits]) for suits in suits_on]
    rule = blank(BuildRule)
    rule.__attrs_init__(tuple(takes))
    return rule


def _as_constant(pattern: Pattern) -> str:
    return pattern.name.upper().replace("-", "_")


for _pattern in PATTERNS:
    if _as_constant(_pattern) in BuildRule.__annotations__:
        setattr(BuildRule, _as_constant(_pattern), _rule_with(_pattern))
