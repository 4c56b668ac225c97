"""The rules of one game, as data."""

from __future__ import annotations

import functools
import inspect
import re
from collections.abc import Callable, Iterable
from typing import Any, Concatenate, ParamSpec

import attrs

from yukonrules._core.inline import codes
from yukonrules._core.rules.tables import Tables
from yukonrules._model.arguments import expect, integer
from yukonrules._model.build_rule import takes_of
from yukonrules._model.cards import RANK_OF, SUITS, Card, Suit, unpack
from yukonrules._model.fields import Changes, VariantFields, leaves_a_stock, values_of
from yukonrules._model.frozen import blank, set_field
from yukonrules._model.goal import Goal
from yukonrules._model.house_rule import HouseRule, known_rules
from yukonrules._model.layout import Layout, order_of
from yukonrules._model.moves import PLACES_BY_ID, Area, Move, Place
from yukonrules._model.stock import Stock

P = ParamSpec("P")

_TITLE_WORDS = {"ii": "II", "iii": "III", "iv": "IV", "farmers": "Farmer's"}
_GOALS = {Goal.FOUNDATIONS: codes.CARDS_HOME, Goal.RUNS: codes.RUNS}  # The others send runs home.


def _with_keywords_of(
    fields: Callable[P, object],
) -> Callable[[Callable[..., Variant]], Callable[Concatenate[Variant, P], Variant]]:
    """Let type checkers and ``help()`` see a method's ``**changes`` as a constructor's keywords."""

    def decorate(method: Any) -> Any:
        own = inspect.signature(method)
        keywords = [p.replace(default=...) for p in inspect.signature(fields).parameters.values()]
        method.__signature__ = own.replace(parameters=[own.parameters["self"], *keywords])
        return method

    return decorate


class Variant(VariantFields):
    """The rules of one game.

    The constructor takes each attribute as a keyword argument. Only ``name`` is required, and the
    others default to the rules of classic Yukon. To change a ready-made game such as
    ``YUKON_KINGS``, use :meth:`replace`. Two variants are equal when all their fields are equal,
    including the name.

    Attributes:
        name: What the game is called. No rule depends on it.
        decks: How many 52-card decks are shuffled together, from 1 to 8.
        layout: How many cards are dealt to each place, and in what order.
        build: Which card may be put on which in the tableau.
        empty_pile_ranks: The ranks that may move to an empty pile, lowest first.
        goal: What the player has to do to win.
        face_down: Whether the layout's face-down cards are dealt face down. If it is false, the
            same cards go to the same places, but face up. It has no effect on a stock, or in a game
            such as Canberra whose layout has no face-down cards.
        foundation_to_tableau: Whether the top card of a foundation may be moved back to a pile. It
            has an effect only if the goal is :attr:`Goal.FOUNDATIONS`.
        cells: How many cells there are, from 0 to 8. A cell holds any one card.
        stock: How the cards that the layout leaves undealt come into play, or ``None`` if it deals
            every card.
        suits: The four suits that make up each deck. A suit may repeat, so ``[Suit.SPADES] * 4`` is
            a deck of 52 spades. A deal number gives its usual deal, with these suits in place of
            clubs, diamonds, hearts and spades.
        any_foundation: Whether an Ace, or a whole suit, may go to any empty foundation, as on a
            real table. If it is false, each foundation is for one suit. It changes no deal and no
            verdict, and has an effect only if the goal is :attr:`Goal.FOUNDATIONS` or
            :attr:`Goal.SUITS`.
        one_way_cells: Whether the cells only give cards. If it is true, a card may leave a cell
            that the layout filled, but no card may enter one.
        house_rules: Up to 32 rules of your own, each a :class:`HouseRule` with a different name. A
            move is legal only if the other fields allow it, and so does each of these.

    Raises:
        InvalidVariantError: If a field is out of range, or the layout does not suit the decks, the
            cells or the stock.

    Example:
        >>> import yukonrules as yr
        >>> relaxed = yr.Variant(name="relaxed", face_down=False, foundation_to_tableau=True)
        >>> yr.deal(relaxed, 1).tableau[1]
        Pile(JD AS QH TD 7D 8C)
    """

    __slots__ = ("_tables",)
    _tables: Tables  # Set by tables_of().

    @_with_keywords_of(Changes)
    def replace(self, **changes: Any) -> Variant:
        """Return a copy with some fields changed.

        Args:
            **changes: Any of the attributes, each with its new value. The others keep theirs. The
                one exception is the stock, which is removed if a new layout deals every card.

        Raises:
            InvalidVariantError: If a field is out of range, or the fields do not suit each other.

        Example:
            >>> import yukonrules as yr
            >>> yr.YUKON_KINGS.replace(foundation_to_tableau=True).foundation_to_tableau
            True
        """
        if isinstance(layout := changes.get("layout"), Layout):
            decks = integer(changes.get("decks", self.decks), "decks")
            changes.setdefault("stock", self.stock if leaves_a_stock(layout, decks) else None)
        return attrs.evolve(self, **changes)

    def to_text(self) -> str:
        """Write the variant as one line of text, which :meth:`parse` reads.

        Two variants have the same text exactly when they are equal, except that a house rule counts
        only by its name. So an app can store the text as a setting, or use it as a key for
        statistics.

        Returns:
            The name of a ready-made game, followed by the fields that differ from that game. The
            manual describes them under :ref:`variant-text`.

        Example:
            >>> import yukonrules as yr
            >>> yr.YUKON_KINGS.replace(face_down=False, cells=1).to_text()
            'yukon-kings face_down=no cells=1'
        """
        from yukonrules._model.variant_text import format_variant  # It loads the whole catalog.

        return format_variant(self)

    @classmethod
    def parse(cls, text: str, *, house_rules: Iterable[HouseRule] = ()) -> Variant:
        """Read a variant from text.

        Args:
            text: What :meth:`to_text` wrote, in this release or an earlier one. The name of a
                ready-made game is enough.
            house_rules: The house rules that your program knows. The variant gets those that the
                text names.

        Returns:
            The variant.

        Raises:
            ParseError: If a field cannot be read, is from a later release, or names a house rule
                that is not given.
            InvalidVariantError: If there is no such game, or the fields do not suit it.

        Example:
            >>> import yukonrules as yr
            >>> yr.Variant.parse("Russian Solitaire cells=2") == yr.RUSSIAN.replace(cells=2)
            True
        """
        from yukonrules._model.variant_text import parse_variant

        game, changes = parse_variant(expect(text, str, "text"), known_rules(house_rules))
        return variant_of(game).replace(**changes)

    @property
    def title(self) -> str:
        """The name as a player should see it. A name that has capitals is left as it is.

        Example:
            >>> import yukonrules as yr
            >>> yr.YUKON_KINGS.title, yr.SCORPION_II.title
            ('Yukon Kings', 'Scorpion II')
        """
        if not self.name.islower():
            return self.name
        words = [word for word in re.split("[-_ ]", self.name) if word]
        return " ".join([_TITLE_WORDS.get(word, word.capitalize()) for word in words])

    @property
    def foundation_suits(self) -> tuple[Suit, ...]:
        """The suit of each foundation, in order.

        That is :attr:`suits`, repeated for each deck. It is empty in a game without foundations.
        With :attr:`any_foundation` or :attr:`Goal.RUNS_HOME`, foundations have no fixed suits, and
        this only counts them. :meth:`GameState.suit_of` is right for every game.
        """
        return () if self.goal is Goal.RUNS else self.suits * self.decks

    @property
    def places(self) -> tuple[Place, ...]:
        """Every place on the table, in the order of the members of :class:`Area`."""
        return _places_in(tables_of(self))


def variant_of(game: VariantFields) -> Variant:
    """Make a variant of fields that have been checked already."""
    variant = blank(Variant)
    for key, value in values_of(game).items():
        set_field(variant, key, value)
    return variant


def without_house_rules(variant: Variant) -> Variant:
    return variant.replace(house_rules=()) if variant.house_rules else variant


def hides_cards(variant: Variant) -> bool:
    """Say whether any card is dealt face down to a pile."""
    return variant.face_down and any(variant.layout.face_down)


def cards_in(variant: Variant) -> tuple[Card, ...]:
    """Return one copy of each card of the deck, in order."""
    return unpack(sorted(set(tables_of(variant).deck)))


def tables_of(variant: Variant) -> Tables:
    """Return the core's tables for a variant."""
    try:
        return variant._tables
    except AttributeError:
        object.__setattr__(variant, "_tables", _make_tables(variant))
        return variant._tables


def hopeful_tables_of(variant: Variant) -> Tables:
    """Return tables for a search that only looks for a win: see ``pruning.prune_hopefully``."""
    return _make_tables(variant, is_hopeful=True)


@functools.lru_cache(maxsize=128)
def _make_tables(variant: Variant, *, is_hopeful: bool = False) -> Tables:
    from yukonrules._core.rules import pruning  # Here, to keep the import of the package quick.
    from yukonrules._rules import view_maker  # Here, since a view has a variant in turn.

    stock = variant.stock or Stock.to_piles()
    tables = Tables(
        decks=variant.decks,
        suits=[*map(SUITS.index, variant.suits)],
        takes=list(takes_of(variant.build)),
        starters=bytes([c for c, rank in enumerate(RANK_OF) if rank in variant.empty_pile_ranks]),
        goal=_GOALS.get(variant.goal, codes.RUNS_HOME),
        whole_suits=variant.goal is Goal.SUITS,
        any_foundation=variant.any_foundation,
        take_backs=variant.foundation_to_tableau,
        hidden=[count * variant.face_down for count in variant.layout.face_down],
        order=list(order_of(variant.layout)),
        cells=variant.cells,
        one_way_cells=variant.one_way_cells,
        draw=stock.draw or 0,
        passes=stock.passes or codes.ENDLESS,
        house_rules={rule.name: rule.allows for rule in variant.house_rules},
        make_move=_make_move,
        make_view=view_maker(without_house_rules(variant)) if variant.house_rules else None,
    )
    if is_hopeful:
        pruning.prune_hopefully(tables)
    else:
        pruning.prune(tables, pruning.traits_of(tables))
    return tables


def _make_move(source: int, count: int, target: int) -> Move:
    return Move(PLACES_BY_ID[source], PLACES_BY_ID[target], count)


@functools.lru_cache(maxsize=128)
def _places_in(tables: Tables) -> tuple[Place, ...]:
    places = [PLACES_BY_ID[place] for place in tables.ids]
    return tuple([place for area in Area for place in places if place.area is area])
