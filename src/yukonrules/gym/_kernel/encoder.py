"""Positions as arrays, and moves as numbers. docs/reference/gym.rst describes both.

The board may show its face-down cards: nothing that is written here depends on them.
"""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import (
    CELL,
    DECK_SIZE,
    DOWN,
    ENDLESS,
    FACE,
    FOUNDATION,
    LEGAL,
    MAX_CARDS,
    MAX_PLACES,
    PILE,
    RESERVE,
    STOCK,
    WASTE,
)
from yukonrules._engine.native import zeros
from yukonrules._engine.rules import check
from yukonrules._engine.steps import Step
from yukonrules._engine.tables import ABSENT, Tables

CARD_COLUMNS, PILE_COLUMNS, STOCK_COLUMNS = 5, 2, 2
SHOWN_FACE_DOWN = DECK_SIZE + 1  # A card is shown as its code plus 1, and no card as 0.
MOST = 127  # Larger counts are shown as this.
AREAS = (PILE, FOUNDATION, CELL, RESERVE, STOCK, WASTE)  # Shown as their index plus 1.


class Encoder:
    """It keeps the observations of some games, one after another."""

    def __init__(self, tables: Tables, games: int) -> None:
        self.tables = tables
        self.cards = bytearray(games * tables.cards * CARD_COLUMNS)
        self.piles = bytearray(games * tables.piles * PILE_COLUMNS)
        self.stock = bytearray(games * STOCK_COLUMNS)
        self.targets = tables.piles + 1 + (tables.cells > 0)
        self.actions = tables.cards * self.targets + (tables.stock != ABSENT)
        self.area_shown = zeros(MAX_PLACES)
        for place in tables.places:
            self.area_shown[place.index] = AREAS.index(place.area) + 1
        # For the position that was written last.
        self.copies = zeros(DOWN)  # How many of each card have a row.
        self.rows = zeros(MAX_CARDS)  # The row of each card, place by place.
        self.starts = zeros(MAX_PLACES + 1)  # Where each place starts among those.

    def write(self, board: Board, game: int, step: Step | None) -> None:
        """Bring a game's observation up to date, after ``step`` if that is all that changed."""
        tables, piles = self.tables, board.piles
        if step is not None and tables.decks == 1 and not step.deals:  # No other row can change.
            self._write_place(piles[step.source], game, step.source, True)
            self._write_place(piles[step.target], game, step.target, True)
            return
        self.copies = zeros(DOWN)
        size = tables.cards * CARD_COLUMNS
        self.cards[game * size : (game + 1) * size] = bytes(size)
        for index in range(len(tables.places)):
            self.starts[index + 1] = self.starts[index] + len(piles[index])
        # The cards that can be picked up get the first rows, so that a row names an action's card.
        for index in range(tables.first_foundation + tables.foundations):
            self._write_place(piles[index], game, index, False)
        for index in range(tables.piles + tables.cells, len(tables.places)):
            if index != tables.stock:
                self._write_cards(piles[index], game, index, 0, len(piles[index]) - 1)
            elif not board.deals_unseen_cards():
                self._write_cards(piles[index], game, index, 0, len(piles[index]))
        if tables.stock != ABSENT:
            self.stock[game * STOCK_COLUMNS] = min(len(piles[tables.stock]), MOST)
            if tables.draw and tables.passes != ENDLESS:
                self.stock[game * STOCK_COLUMNS + 1] = tables.passes - 1 - len(piles[tables.turns])

    def _write_place(self, pile: bytes, game: int, index: int, buried_too: bool) -> None:
        first = 0 if buried_too else max(len(pile) - 1, 0)
        if index < self.tables.piles:
            first = 0
            while first < len(pile) and pile[first] >= DOWN:
                first += 1
            at = (game * self.tables.piles + index) * PILE_COLUMNS
            self.piles[at], self.piles[at + 1] = min(first, MOST), pile[-1] + 1 if pile else 0
        self._write_cards(pile, game, index, first, len(pile))

    def _write_cards(self, pile: bytes, game: int, index: int, start: int, stop: int) -> None:
        if start >= stop:
            return
        cards, place, decks = self.cards, self.tables.places[index], self.tables.decks
        area, number = self.area_shown[index], place.id - place.area
        hidden = min(start, MOST) if place.area == PILE else 0
        beneath = 0 if not start else SHOWN_FACE_DOWN if hidden else (pile[start - 1] & FACE) + 1
        for height in range(start, stop):
            row = card = pile[height] & FACE
            if decks > 1:
                row = self.rows[self.starts[index] + height] = card * decks + self.copies[card]
                self.copies[card] += 1
            at = (game * self.tables.cards + row) * CARD_COLUMNS
            cards[at], cards[at + 1], cards[at + 2] = area, number, beneath
            cards[at + 3], cards[at + 4] = min(len(pile) - height - 1, MOST), hidden
            beneath = card + 1

    def unmask(self, board: Board, steps: list[Step], masks: bytearray, game: int) -> None:
        for step in steps:
            masks[game * self.actions + self.action_of(board, step)] = True

    def action_of(self, board: Board, step: Step) -> int:
        """The step must be one of the position that was written last."""
        if step.deals:
            return self.actions - 1
        target = (
            step.target if step.target_area == PILE else self.tables.piles + (not step.goes_home)
        )
        if self.tables.decks == 1:
            return board.picked_up(step) * self.targets + target
        return self.rows[self.starts[step.source + 1] - step.count] * self.targets + target

    def step_of(self, board: Board, action: int) -> Step | None:
        """Return the legal step that an action stands for, if there is one."""
        tables = self.tables
        if action == tables.cards * self.targets:
            return _if_legal(board, tables.stock, 1, tables.stock)
        row = action // self.targets
        card, copy = row // tables.decks, row % tables.decks
        for place in tables.givers:
            pile = board.piles[place.index]
            reach = len(pile) if place.area == PILE else 1
            for count in range(reach if card in pile else 0, 0, -1):
                if pile[-count] == card:
                    if not copy:
                        return self._step_to(board, place.index, count, action - row * self.targets)
                    copy -= 1
        return None

    def _step_to(self, board: Board, source: int, count: int, target: int) -> Step | None:
        tables = self.tables
        if target < tables.piles:
            return _if_legal(board, source, count, target)
        first, places = tables.piles, tables.cells
        if target == tables.piles:
            first, places = tables.first_foundation, tables.foundations
        for index in range(first, first + places):
            step = _if_legal(board, source, count, index)
            if step is not None:
                return step
        return None


def _if_legal(board: Board, source: int, count: int, target: int) -> Step | None:
    is_legal = check(board.tables, board.piles, source, count, target) == LEGAL
    return board.step(source, count, target) if is_legal else None


def first_observation(board: Board) -> bytearray:
    """Return Yukon-v0's three arrays, one after another: home, unseen and the tableau."""
    tables = board.tables
    data = bytearray(2 * DECK_SIZE + tables.piles * tables.cards)
    for card in range(DECK_SIZE):
        data[card] = tables.decks - board.copies_out(card)
        data[DECK_SIZE + card] = tables.decks - data[card]
    for index in range(tables.piles):
        at = 2 * DECK_SIZE + index * tables.cards
        for card in board.piles[index]:
            data[at] = card + 1 if card < DOWN else SHOWN_FACE_DOWN
            at += 1
            if card < DOWN:
                data[DECK_SIZE + card] -= 1
    return data
