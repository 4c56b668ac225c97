"""PySolFC's history as legal moves.

PySolFC allows a little more than our rules do. So its actions are first played on plain stacks,
which gives its table after each step, and legal moves are then found that lead to the same tables.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import yukonrules as yr
from yukonrules._core.inline.codes import TURNED_UP
from yukonrules._game.game import restore
from yukonrules._model.cards import DECK
from yukonrules._model.moves import FOUNDATION, TABLEAU
from yukonrules._text.reading import damaged
from yukonrules.pysolfc._pickles import Instance
from yukonrules.pysolfc._tables import state_of, with_top_turned_up

_MOST_ACTIONS = 20_000
_MOST_STARTS = 20  # Each replays the rest of the history.
_STOCK, _WASTE = yr.Place.stock(), yr.Place.waste()


class _Step(NamedTuple):
    moves: list[tuple[yr.Move, yr.Card]]  # As PySolFC made them, with the card that is picked up.
    table: yr.GameState  # After them.


def game_at(
    table: yr.GameState, number: int, record: object, places: Sequence[yr.Place]
) -> yr.Game:
    """Return a game at the saved table, with as much of a ``GameMoves`` object as can be kept.

    :raises YukonError: if none of it can be.
    """
    start, (history, played) = yr.deal(table.variant, number), _read(record)
    steps = [*_steps(start, history, places)]
    tables = [start, *(step.table for step in steps)]
    if tables[played] != table:
        raise damaged("the history does not lead to the table")
    first = 0
    for _ in range(_MOST_STARTS):
        lines, agreed = _replay(tables[first], steps[first:])
        if played - first in agreed:
            done, undone = lines[: played - first], lines[played - first : agreed[-1]]
            kept = [*filter(None, done)], [*filter(None, undone)]
            return restore(tables[first], None if first else number, *kept)
        first += max(count for count in agreed if first + count < played) + 1
    raise damaged("the history breaks our rules too often")


def _read(record: object) -> tuple[list[list[object]], int]:
    match record:
        case Instance(state={"history": list(steps), "index": int(index)}):
            if not all(isinstance(step, list) for step in steps) or not 0 <= index <= len(steps):
                raise damaged("the history is not a list of steps")
            if sum([len(step) or 1 for step in steps]) > _MOST_ACTIONS:
                raise damaged("the history is too long")
            return steps, index
    raise damaged("there is no history")


def _steps(
    start: yr.GameState, history: list[list[object]], places: Sequence[yr.Place]
) -> Iterator[_Step]:
    stacks = {place: start.pile(place)._cards for place in start.variant.places}
    by_id, passes = dict(enumerate(places)), 1
    for actions in history:
        moves: list[tuple[yr.Move, yr.Card]] = []
        for action in actions:
            match action:
                case Instance(state={"from_stack_id": int(giver), "to_stack_id": int(taker)}):
                    source, target = by_id.get(giver), by_id.get(taker)
                    count = action.state.get("ncards", 1)
                    if source not in stacks or target not in stacks or type(count) is not int:
                        raise damaged("the history moves cards that are not there")
                    card = _transfer(stacks, move := yr.Move(source, target, count))
                    passes += target == _STOCK
                    if _STOCK not in (source, target):
                        moves.append((move, card))
                    elif not any(each == yr.DEAL for each, _ in moves):  # It is an action a card.
                        moves.append((yr.DEAL, card))
                case Instance(state={"stack_id": int(flipped)}):
                    if (place := by_id.get(flipped)) and place.area is TABLEAU:
                        stacks[place] = with_top_turned_up(stacks[place])
        yield _Step(moves, state_of(start.variant, stacks, passes))


def _transfer(stacks: dict[yr.Place, bytes], move: yr.Move) -> yr.Card:
    held = stacks[move.source]
    if not 0 < move.count <= len(held):
        raise damaged("the history moves cards that are not there")
    count = len(held) if (move.source, move.target) == (_WASTE, _STOCK) else move.count
    stacks[move.source], cards = held[:-count], held[-count:].translate(TURNED_UP)
    stacks[move.target] += cards[::-1] if move.target == _STOCK else cards
    return DECK[cards[0]]


def _replay(state: yr.GameState, steps: list[_Step]) -> tuple[list[list[yr.Move]], list[int]]:
    """Return our moves for each step while there are any, and after how many the tables agree."""
    lines: list[list[yr.Move]] = []
    agreed, player = [0], _Player(state)
    for step in steps:
        try:
            lines.append([ours for move, card in step.moves for ours in player.follow(move, card)])
        except yr.YukonError:
            break
        if player.state == step.table:
            agreed.append(len(lines))
    return lines, agreed


class _Player:
    """Makes legal moves for PySolFC's.

    There a card may go from a foundation to a cell. Here it goes by way of a pile. Until a pile
    takes it, it is *owed* to the cell, and stays home.
    """

    def __init__(self, state: yr.GameState) -> None:
        self.state = state
        self._owed: dict[yr.Place, yr.Card] = {}

    def follow(self, move: yr.Move, card: yr.Card) -> Iterator[yr.Move]:
        source, target = move.source, move.target
        is_home = source.area is FOUNDATION or self._owed.pop(source, None) is not None
        if is_home and target.area is yr.Area.CELL:
            self._owed[target] = card
        elif is_home and target.area is TABLEAU:
            if (home := self._home_of(card)) is None:
                raise damaged("a card comes back from under one that is owed to a cell")
            yield self._play(yr.Move(home, target))
        elif target.area is not FOUNDATION:
            yield self._play(move)
        elif not is_home:  # From one foundation to another, nothing changes but their order.
            if self.state.variant.goal is not yr.Goal.RUNS_HOME:  # It goes to its suit's place.
                open_to_it = yr.targets(self.state, source, move.count)
                target = next((place for place in open_to_it if place.area is FOUNDATION), target)
            yield self._play(yr.Move(source, target, move.count))
        yield from self._pay()

    def _pay(self) -> Iterator[yr.Move]:
        for cell, card in [*self._owed.items()]:
            if (home := self._home_of(card)) and (piles := yr.targets(self.state, home)):
                del self._owed[cell]
                yield self._play(yr.Move(home, piles[0]))
                yield self._play(yr.Move(piles[0], cell))

    def _home_of(self, card: yr.Card) -> yr.Place | None:
        """Foundations are filled from the first of a suit, so they are emptied from the last."""
        homes = [index for index, pile in enumerate(self.state.foundations) if pile.top == card]
        return yr.Place.foundation(homes[-1]) if homes else None

    def _play(self, move: yr.Move) -> yr.Move:
        self.state = yr.apply(self.state, move)
        return move
