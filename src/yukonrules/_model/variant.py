"""The rules of one game, as data."""

from __future__ import annotations

import enum
from collections.abc import Iterable

import attrs

from yukonrules._model.arguments import expect, integer, sequence
from yukonrules._model.build_rule import BuildRule
from yukonrules._model.cards import DECK_SIZE, RANK_OF, SUITS, Rank, Suit
from yukonrules._model.errors import InvalidVariantError
from yukonrules._model.layout import CLASSIC_LAYOUT, MAX_DECKS, MAX_PILES, Layout
from yukonrules._model.moves import Place

MAX_NAME_LENGTH = 1000

TABLEAU_PLACES = tuple(map(Place.tableau, range(MAX_PILES)))
FOUNDATION_PLACES = tuple(map(Place.foundation, range(MAX_DECKS * len(SUITS))))


class Goal(enum.Enum):
    """What wins a game.

    >>> YUKON_NO_FOUNDATIONS.goal
    <Goal.RUNS: 'runs'>
    """

    FOUNDATIONS = "foundations"
    """Every card is on a foundation."""
    RUNS = "runs"
    """There are no foundations. Every pile that is not empty holds 13 face-up cards, from King to
    Ace, each fitting on the one below."""


@attrs.frozen(init=False)
class Variant:
    """The rules of one game. Everything but the name defaults to classic Yukon.

    Variants are equal when all their fields are, the name included.

    >>> relaxed = Variant(name="relaxed", empty_pile_ranks=Rank, foundation_to_tableau=True)
    >>> relaxed.replace(face_down=False).name
    'relaxed'

    :raises InvalidVariantError: if a field is out of range, or the layout does not use up the
        decks.
    """

    name: str
    """What the game is called. No rule depends on it."""
    decks: int
    """How many 52-card decks are shuffled together: 1 to 8."""
    # Left out of the hash, which every state's hash includes, to keep that quick.
    layout: Layout = attrs.field(hash=False)
    """How they are dealt."""
    build: BuildRule = attrs.field(hash=False)
    """Which card may lie on which."""
    empty_pile_ranks: tuple[Rank, ...]
    """The ranks that may move to an empty pile, in order."""
    goal: Goal
    """What wins."""
    face_down: bool
    """If false, the same cards are dealt to the same places, but all face up."""
    foundation_to_tableau: bool
    """Whether the top card of a foundation may be taken back to the tableau."""
    # The cards that may move to an empty pile.
    _starters: bytes = attrs.field(init=False, eq=False, repr=False)

    def __init__(
        self,
        *,
        name: str,
        decks: int = 1,
        layout: Layout = CLASSIC_LAYOUT,
        build: BuildRule = BuildRule.DOWN_ALTERNATING_COLORS,
        empty_pile_ranks: Iterable[Rank | int] = (Rank.KING,),
        goal: Goal = Goal.FOUNDATIONS,
        face_down: bool = True,
        foundation_to_tableau: bool = False,
    ) -> None:
        self.__attrs_init__(
            expect(name, str, "name"),
            integer(decks, "decks"),
            expect(layout, Layout, "layout"),
            expect(build, BuildRule, "build"),
            _ranks(empty_pile_ranks),
            expect(goal, Goal, "goal"),
            expect(face_down, bool, "face_down"),
            expect(foundation_to_tableau, bool, "foundation_to_tableau"),
        )
        self._check()
        starters = [card for card, rank in enumerate(RANK_OF) if rank in self.empty_pile_ranks]
        object.__setattr__(self, "_starters", bytes(starters))

    def _check(self) -> None:
        if not 1 <= len(self.name) <= MAX_NAME_LENGTH:
            raise InvalidVariantError(f"a variant's name has 1 to {MAX_NAME_LENGTH} characters")
        if not 1 <= self.decks <= MAX_DECKS:
            raise InvalidVariantError(f"a variant has 1 to {MAX_DECKS} decks, not {self.decks}")
        dealt, cards = len(self.layout._order), self.decks * DECK_SIZE
        if dealt != cards:
            raise InvalidVariantError(
                f"the layout deals {dealt} cards, but decks={self.decks} makes {cards}"
            )

    def replace(
        self,
        *,
        name: str | None = None,
        decks: int | None = None,
        layout: Layout | None = None,
        build: BuildRule | None = None,
        empty_pile_ranks: Iterable[Rank | int] | None = None,
        goal: Goal | None = None,
        face_down: bool | None = None,
        foundation_to_tableau: bool | None = None,
    ) -> Variant:
        """Return a copy with some fields changed. A field left out, or ``None``, is kept.

        :raises InvalidVariantError: as the constructor does.
        """
        changes = {
            "name": name,
            "decks": decks,
            "layout": layout,
            "build": build,
            "empty_pile_ranks": empty_pile_ranks,
            "goal": goal,
            "face_down": face_down,
            "foundation_to_tableau": foundation_to_tableau,
        }
        given = {field: value for field, value in changes.items() if value is not None}
        return attrs.evolve(self, **given)  # type: ignore[arg-type]  # The signature types them.

    @property
    def foundation_suits(self) -> tuple[Suit, ...]:
        """The suit of each foundation: clubs, diamonds, hearts, spades, once for each deck."""
        return SUITS * self.decks if self.goal is Goal.FOUNDATIONS else ()

    @property
    def places(self) -> tuple[Place, ...]:
        """Every place on the table: the tableau piles, then the foundations."""
        piles, foundations = len(self.layout.face_up), len(self.foundation_suits)
        return TABLEAU_PLACES[:piles] + FOUNDATION_PLACES[:foundations]


def _ranks(values: Iterable[Rank | int]) -> tuple[Rank, ...]:
    ranks = {
        integer(rank, "each of empty_pile_ranks") for rank in sequence(values, "empty_pile_ranks")
    }
    if unknown := ranks.difference(Rank):
        raise InvalidVariantError(
            f"empty_pile_ranks run from 1 (Ace) to 13 (King), not {min(unknown)}"
        )
    return tuple(map(Rank, sorted(ranks)))
