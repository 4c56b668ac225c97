"""The position that searches change as they go."""

from yukonrules._engine.codes import DOWN, ENDLESS, FLOOR, PILE, SUITS
from yukonrules._engine.native import sorted_join
from yukonrules._engine.rules import deals_to_piles, generate, generate_home, is_won, play
from yukonrules._engine.steps import Step
from yukonrules._engine.tables import ABSENT, Tables


class Board:
    """Piles never change, so a snapshot shares them, and going back to one is cheap."""

    def __init__(self, tables: Tables, piles: list[bytes]) -> None:
        self.tables = tables
        self.piles = piles

    def snapshot(self) -> tuple[bytes, ...]:
        return tuple(self.piles)

    def restore(self, snapshot: tuple[bytes, ...]) -> None:
        self.piles = list(snapshot)

    def key(self) -> bytes:
        """Return what is equal for positions that differ only in the order of equal places."""
        tables, piles = self.tables, self.piles
        if tables.piles == tables.first_foundation and tables.stock == ABSENT:
            return sorted_join(piles, tables.piles, tables.piles)  # The rest are home.
        parts = piles[: tables.first_foundation]
        if tables.cells > 1:
            end = tables.piles + tables.cells
            parts[tables.piles : end] = sorted(piles[tables.piles : end])
        if tables.stock != ABSENT:
            parts.append(piles[tables.stock])
        if tables.draw and tables.passes != ENDLESS:
            parts.append(piles[tables.turns])
        return sorted_join(parts, 0 if deals_to_piles(tables, piles) else tables.piles, len(parts))

    def steps(self) -> list[Step]:
        """Return the legal steps that differ in effect."""
        return generate(self.tables, self.piles, self.tables.steps, True)

    def steps_home(self) -> list[Step]:
        return generate_home(self.tables, self.piles)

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

    def deals_unseen_cards(self) -> bool:
        """Say whether the deal would show the player a new card."""
        tables = self.tables
        if tables.stock == ABSENT or not self.piles[tables.stock]:
            return False
        return not (tables.draw and self.piles[tables.turns])

    def starts_fitting(self, step: Step) -> bool:
        return self.tables.fits[DOWN * self.beneath(step) + self.picked_up(step)] == 1

    def starts_settled(self, step: Step) -> bool:
        """Say whether the card that a step picks up is home, or settled in a pile."""
        if step.source_area != PILE:
            return step.takes_back
        return self.tables.settled[DOWN * self.beneath(step) + self.picked_up(step)] == 1

    def ends_settled(self, step: Step) -> bool:
        if step.target_area != PILE:
            return step.goes_home
        return self.tables.settled[DOWN * self.top(step.target) + self.picked_up(step)] == 1

    def top(self, index: int) -> int:
        pile = self.piles[index]
        return pile[-1] if pile else FLOOR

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

    def is_awaited(self, card: int) -> bool:
        return card in self.piles[self.tables.awaited]

    def safe_step(self) -> Step | None:
        """Return the first step home that cannot spoil a winnable game."""
        for step in self.steps_home():
            if self.is_safe(step):
                return step
        return None

    def is_safe(self, step: Step) -> bool:
        """Say whether a step sends home cards that nothing else will ever need."""
        tables, pile = self.tables, self.piles[step.source]
        if not step.goes_home:
            return False
        if deals_to_piles(tables, self.piles):  # They may yet carry away what is dealt on them.
            return False
        if step.source == tables.waste and tables.draw > 1:  # Later draws would show other cards.
            return False
        for height in range(len(pile) - step.count, len(pile)):
            card = pile[height]
            for other in tables.dependants[card]:
                goes_along = other == card or (step.count > 1 and other % SUITS == card % SUITS)
                if self.copies_out(other) > goes_along:
                    return False
        return True
