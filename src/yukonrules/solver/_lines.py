"""From the line that the search found to moves that a person can follow."""

from collections.abc import Callable, Iterable, Sequence

from yukonrules._model.moves import Move, Place
from yukonrules._model.positions import GameState
from yukonrules._rules.foundations import foundation_showing, foundation_taking
from yukonrules._rules.moving import apply, is_won
from yukonrules.solver._kernel.codes import ANY_EMPTY, END, HOME, KIND_BITS, TAKE_BACK
from yukonrules.solver._kernel.detours import Table
from yukonrules.solver._kernel.position import encode_pile
from yukonrules.solver._kernel.rules import Rules

# A card's number and where it goes, as in the kernel's detours module.
Step = tuple[int, int]


def winning_moves(
    state: GameState,
    rules: Rules,
    line: Iterable[tuple[bytes, int, int]],
    has_time: Callable[[], bool],
) -> tuple[Move, ...]:
    """Shorten the line while there is time, and check it against the rules."""
    cells, piles = _numbered(state)
    steps = _as_steps(cells, [*map(list, piles)], line)
    length = 0
    while length != len(steps) and has_time():
        length = len(steps)
        _drop_detours(steps, lambda: Table(rules, cells, piles), has_time)
    return _as_moves(state, cells, piles, steps)


def find_pile(piles: list[bytes], cells: bytes, at: int, other_than: int | None = None) -> int:
    """Return the pile that has cell ``at``. The kernel sorts piles, so go by what it holds."""
    held = cells[cells.rindex(END, 0, at) + 1 : cells.index(END, at)]
    return next(index for index, pile in enumerate(piles) if pile == held and index != other_than)


def _numbered(state: GameState) -> tuple[bytes, list[list[int]]]:
    """Return every card's cell, those at home last, and the piles as numbers from 1."""
    cells = b"".join(map(encode_pile, state.tableau + state.foundations))
    numbers = iter(range(1, len(cells) + 1))
    return cells, [[next(numbers) for _ in range(len(pile))] for pile in state.tableau]


def _as_steps(
    cells: bytes, piles: list[list[int]], line: Iterable[tuple[bytes, int, int]]
) -> list[Step]:
    holding = [bytes([cells[card - 1] for card in pile]) for pile in piles]
    home = list(range(sum(map(len, piles)) + 1, len(cells) + 1))

    steps = []
    for position, source, target in line:
        origin = None
        if source >= TAKE_BACK:
            load = bytes([source - TAKE_BACK])
            cards = [next(card for card in home[::-1] if cells[card - 1] & KIND_BITS == load[0])]
            home.remove(cards[0])
        else:
            origin = find_pile(holding, position, source)
            load = position[source : position.index(END, source)]
            cards, staying = piles[origin][-len(load) :], holding[origin][: -len(load)]
        if target == HOME:
            steps.append((cards[0], HOME))
            home += cards
        else:
            landing = find_pile(holding, position, target, origin)
            steps.append((cards[0], piles[landing][-1] if piles[landing] else ANY_EMPTY))
            piles[landing] += cards
            holding[landing] += load
        if origin is not None:
            del piles[origin][-len(load) :]
            holding[origin] = staying[:-1] + bytes([top & KIND_BITS for top in staying[-1:]])
    return steps


def _drop_detours(
    steps: list[Step], new_table: Callable[[], Table], has_time: Callable[[], bool]
) -> None:
    table, trial = new_table(), new_table()
    index = 0
    while index < len(steps) and has_time():
        trial.copy_from(table)
        failed = trial.failures_in_win(steps, index + 1)
        if failed is None:
            table.play(*steps[index])
            index += 1
        else:
            for useless in [*reversed(failed), index]:
                del steps[useless]


def _as_moves(
    state: GameState, cells: bytes, piles: list[list[int]], steps: Sequence[Step]
) -> tuple[Move, ...]:
    pile_of = {card: index for index, pile in enumerate(piles) for card in pile}
    moves = []
    for card, onto in steps:
        if is_won(state):
            break
        face = cells[card - 1] & KIND_BITS
        if card in pile_of:
            source = Place.tableau(pile_of.pop(card))
            pile = piles[source.index]
            load = pile[pile.index(card) :]
            del pile[-len(load) :]
        else:
            source, load = foundation_showing(state, face), [card]
        if onto == HOME:
            target = foundation_taking(state, face)
        else:
            empty = (index for index, pile in enumerate(state.tableau) if not pile._up)
            target = Place.tableau(next(empty) if onto == ANY_EMPTY else pile_of[onto])
            piles[target.index] += load
            pile_of.update(dict.fromkeys(load, target.index))
        moves.append(Move(source, target, len(load)))
        state = apply(state, moves[-1])
    if not is_won(state):
        raise RuntimeError("the solver's line does not win: please report this position")
    return tuple(moves)
