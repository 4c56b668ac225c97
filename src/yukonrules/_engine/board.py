"""The position that searches change as they go."""

from yukonrules._engine.codes import (
    CARDS_HOME,
    DOWN,
    ENDLESS,
    FLOOR,
    LEGAL,
    PILE,
    RANKS,
    RUNS,
    SUITS,
    UNKNOWN,
)
from yukonrules._engine.rules import check, deals_to_piles, generate, is_won, play
from yukonrules._engine.steps import Step
from yukonrules._engine.tables import ABSENT, Tables

_BETWEEN_PILES = b"\xff"


class Board:
    """Piles never change, so a snapshot shares them, and going back to one costs next to nothing."""

    def __init__(self, tables: Tables, piles: list[bytes]) -> None:
        self.tables = tables
        self.piles = piles

    def snapshot(self) -> tuple[bytes, ...]:
        return tuple(self.piles)

    def restore(self, snapshot: tuple[bytes, ...]) -> None:
        piles = self.piles
        piles[:] = snapshot

    def key(self) -> bytes:
        """Return what is equal for positions that differ only in the order of equal places."""
        tables = self.tables
        piles = self.piles[: tables.piles]
        if tables.stock == ABSENT or not deals_to_piles(tables, self.piles):
            piles.sort()
        if tables.cells:
            piles += sorted(self.piles[tables.piles : tables.piles + tables.cells])
        # The foundations hold whatever is nowhere else.
        for index in range(tables.piles + tables.cells, tables.first_foundation):
            piles.append(self.piles[index])
        if tables.stock != ABSENT:
            piles.append(self.piles[tables.stock])
        if tables.draw and tables.passes != ENDLESS:
            piles.append(self.piles[tables.turns])
        return _BETWEEN_PILES.join(piles)

    def steps(self) -> list[Step]:
        """Return the legal steps that differ in effect."""
        return generate(self.tables, self.piles, self.tables.steps, True)

    def step(self, source: int, count: int, target: int) -> Step:
        return self.tables.steps.get(source, count, target)  # type: ignore[no-any-return]

    def play(self, step: Step) -> None:
        play(self.tables, self.piles, step.source, step.count, step.target)

    def is_won(self) -> bool:
        return is_won(self.tables, self.piles)

    # What a step would do. The deal picks up no card.

    def picked_up(self, step: Step) -> int:
        return self.piles[step.source][-step.count]

    def beneath(self, step: Step) -> int:
        pile = self.piles[step.source]
        return pile[-step.count - 1] if step.count < len(pile) else FLOOR

    def turns_a_card(self, step: Step) -> bool:
        return step.source_area == PILE and self.beneath(step) >= DOWN

    def shows_a_card(self, step: Step) -> bool:
        """Say whether a step brings an UNKNOWN card to light."""
        if step.deals:
            stock = self.piles[step.source]
            return len(stock) > 0 and stock[-1] == DOWN + UNKNOWN
        return self.beneath(step) == DOWN + UNKNOWN

    def moves_a_misfit(self, step: Step) -> bool:
        """Say whether a step takes a card from a pile where it does not fit."""
        if step.source_area != PILE:
            return False
        return not self.tables.fits[DOWN * self.beneath(step) + self.picked_up(step)]

    # The foundations.

    def cards_home(self) -> int:
        cards = 0
        for number in range(self.tables.foundations):
            cards += len(self.piles[self.tables.first_foundation + number])
        return cards

    def copies_out(self, card: int) -> int:
        """Return how many copies of a card are not home."""
        awaited = self.piles[self.tables.awaited]
        copies = self.tables.decks
        for number in range(card % SUITS, len(awaited), SUITS):
            copies -= awaited[number] > card
        return copies

    def home_for(self, card: int) -> int:
        """Return the first foundation whose next card this is, or ABSENT."""
        awaited = self.piles[self.tables.awaited]
        for number in range(card % SUITS, len(awaited), SUITS):
            if awaited[number] == card:
                return self.tables.first_foundation + number
        return ABSENT

    def safe_step(self) -> Step | None:
        """Return the first step home that cannot spoil a winnable game."""
        tables = self.tables
        count = 1 if tables.goal == CARDS_HOME else RANKS
        for source in range(0 if tables.goal == RUNS else tables.first_foundation):
            pile = self.piles[source]
            if len(pile) >= count:
                home = self.home_for(pile[-1])
                if home != ABSENT and self._is_spare(source, count, home):
                    return self.step(source, count, home)
        return None

    def is_safe(self, step: Step) -> bool:
        return step.goes_home and self._is_spare(step.source, step.count, step.target)

    def _is_spare(self, source: int, count: int, home: int) -> bool:
        """Say whether these cards can go home, and nothing else will ever need them."""
        tables, pile = self.tables, self.piles[source]
        if deals_to_piles(tables, self.piles):  # They may yet carry away what is dealt on them.
            return False
        if source == tables.waste and tables.draw > 1:  # Later draws would show other cards.
            return False
        if count > 1 and check(tables, self.piles, source, count, home) != LEGAL:
            return False
        for height in range(len(pile) - count, len(pile)):
            card = pile[height]
            for other in tables.dependants[card]:
                goes_along = other == card or (count > 1 and other % SUITS == card % SUITS)
                if self.copies_out(other) > goes_along:
                    return False
        return True
