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


class Arrays:
    """The observations and masks of some games."""

    def __init__(self, encoder: "Encoder", games: int) -> None:
        self.cards = bytearray(games * encoder.tables.cards * CARD_COLUMNS)
        self.piles = bytearray(games * encoder.tables.piles * PILE_COLUMNS)
        self.stock = bytearray(games * STOCK_COLUMNS)
        self.mask = bytearray(games * encoder.actions)


class Encoder:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.targets = tables.piles + 1 + (tables.cells > 0)
        self.actions = tables.cards * self.targets + (tables.stock != ABSENT)
        self.area_shown = zeros(MAX_PLACES)
        for place in tables.places:
            self.area_shown[place.index] = AREAS.index(place.area) + 1
        # For the position that was written last.
        self.copies = zeros(DOWN)  # How many of each card have a row.
        self.rows = zeros(MAX_CARDS)  # The row of each card, place by place.
        self.ends = zeros(MAX_PLACES)  # Where each place ends among those.

    def write(self, board: Board, steps: list[Step], arrays: Arrays, game: int) -> None:
        """Fill in one game's part of new arrays."""
        tables, piles = self.tables, board.piles
        self.copies = zeros(DOWN)
        first_row, end = game * tables.cards, 0
        # The cards that can be picked up get the first rows, so that a row names an action's card.
        for place in tables.places:
            pile = piles[place.index]
            end = self.ends[place.index] = end + len(pile)
            if place.area == PILE:
                hidden = 0
                while hidden < len(pile) and pile[hidden] >= DOWN:
                    hidden += 1
                at = (game * tables.piles + place.index) * PILE_COLUMNS
                arrays.piles[at], arrays.piles[at + 1] = (
                    min(hidden, MOST),
                    pile[-1] + 1 if pile else 0,
                )
                self._write_cards(arrays.cards, first_row, pile, place.index, hidden, len(pile))
            elif pile and place.area != STOCK:
                self._write_cards(
                    arrays.cards, first_row, pile, place.index, len(pile) - 1, len(pile)
                )
        for index in range(tables.piles + tables.cells, len(tables.places)):
            pile = piles[index]
            if index != tables.stock:
                self._write_cards(arrays.cards, first_row, pile, index, 0, len(pile) - 1)
            elif not board.deals_unseen_cards():
                self._write_cards(arrays.cards, first_row, pile, index, 0, len(pile))
        if tables.stock != ABSENT:
            arrays.stock[game * STOCK_COLUMNS] = min(len(piles[tables.stock]), MOST)
            if tables.draw and tables.passes != ENDLESS:
                arrays.stock[game * STOCK_COLUMNS + 1] = (
                    tables.passes - 1 - len(piles[tables.turns])
                )
        for step in steps:
            arrays.mask[game * self.actions + self.action_of(step)] = True

    def _write_cards(
        self, cards: bytearray, first_row: int, pile: bytes, index: int, start: int, stop: int
    ) -> None:
        if start >= stop:
            return
        place, decks, slot = (
            self.tables.places[index],
            self.tables.decks,
            self.ends[index] - len(pile),
        )
        area, number = self.area_shown[index], place.id - place.area
        hidden = min(start, MOST) if place.area == PILE else 0
        beneath = 0 if not start else SHOWN_FACE_DOWN if hidden else (pile[start - 1] & FACE) + 1
        for height in range(start, stop):
            card = pile[height] & FACE
            row = self.rows[slot + height] = card * decks + self.copies[card]
            self.copies[card] += 1
            at = (first_row + row) * CARD_COLUMNS
            cards[at], cards[at + 1], cards[at + 2] = area, number, beneath
            cards[at + 3], cards[at + 4] = min(len(pile) - height - 1, MOST), hidden
            beneath = card + 1

    def action_of(self, step: Step) -> int:
        """The step must be one of the position that was written last."""
        if step.deals:
            return self.actions - 1
        target = (
            step.target if step.target_area == PILE else self.tables.piles + (not step.goes_home)
        )
        return self.rows[self.ends[step.source] - step.count] * self.targets + target

    def step_of(self, board: Board, action: int) -> Step | None:
        """Return the legal step that an action stands for, if there is one."""
        tables = self.tables
        if action == tables.cards * self.targets:
            return _if_legal(board, tables.stock, 1, tables.stock)
        row = action // self.targets
        card, copy = row // tables.decks, row % tables.decks
        for place in tables.givers:
            pile = board.piles[place.index]
            for count in range(len(pile) if place.area == PILE else min(len(pile), 1), 0, -1):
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
