"""Suggesting a move from the visible cards.

Hints never go round in circles. None is a take-back, so none adds a hidden card, a card away from
home or a misfit. If some move lessens one of those, the hint is such a move. Otherwise it starts a
shortest way to one, so the next hint has a shorter way still.
"""

import heapq
from collections import deque

from yukonrules._model.moves import Move
from yukonrules._model.positions import Position, expect_position
from yukonrules._play.appraisal import COSTS, Appraisal
from yukonrules._play.sketch import Sketch, Sketcher, Step, as_move, play, turns_a_card
from yukonrules._rules.moving import is_won

_LOOKAHEAD_POSITIONS = 300
_SHUTTLE_POSITIONS = 600


def hint(position: Position) -> Move | None:
    """Suggest a move, or return ``None`` if no way forward is in sight.

    It uses only the cards that a player sees. There is always a hint when a move turns a card or
    sends one home, and following hints never repeats a position.

    >>> state = deal(YUKON_KINGS, 1)
    >>> hint(state) in legal_moves(state)
    True
    """
    expect_position(position)
    if is_won(position):
        return None
    sketcher = Sketcher(position)
    start = sketcher.start
    useful = [step for step in sketcher.steps(start) if sketcher.tidies(start, step)]
    if len(useful) > 1:
        return as_move(position, _start_of_best_line(sketcher, useful))
    step = useful[0] if useful else _start_of_shortest_way(sketcher)
    return step and as_move(position, step)


def _start_of_best_line(sketcher: Sketcher, first_steps: list[Step]) -> Step:
    """Look ahead, best first, for the tidiest position, and return the first step to it."""
    appraisal = Appraisal(sketcher)
    seen = {sketcher.start[0]}
    queue = [(0, 0, sketcher.start, first_steps[0])]
    best: tuple[int, Step] | None = None
    while queue and len(seen) < _LOOKAHEAD_POSITIONS:
        cost, _, sketch, first = heapq.heappop(queue)
        piles, is_start = sketch[0], sketch is sketcher.start
        for step in first_steps if is_start else sketcher.steps(sketch):
            after = play(sketch, step)
            if after[0] in seen:
                continue
            seen.add(after[0])
            source, _, target = step
            total = cost + COSTS.step + appraisal[after[0][source]] - appraisal[piles[source]]
            if target >= 0:
                total += appraisal[after[0][target]] - appraisal[piles[target]]
            if is_start:
                # Of equal lines, take the one that shows a card soonest.
                first, total = step, total - COSTS.early * turns_a_card(sketch, step)
            if best is None or total < best[0]:
                best = total, first
            heapq.heappush(queue, (total, len(seen), after, first))
    return best[1] if best else first_steps[0]


def _start_of_shortest_way(sketcher: Sketcher) -> Step | None:
    """Shuttle cards, breadth first, until a useful step opens up or the game is won."""
    seen = {tuple(sorted(sketcher.start[0]))}
    queue: deque[tuple[Sketch, Step | None]] = deque([(sketcher.start, None)])
    while queue:
        sketch, first = queue.popleft()
        steps = sketcher.steps(sketch)
        if sketcher.is_won(sketch) or any(sketcher.tidies(sketch, step) for step in steps):
            return first
        for step in steps:
            if len(seen) < _SHUTTLE_POSITIONS:
                after = play(sketch, step)
                if (piles := tuple(sorted(after[0]))) not in seen:
                    seen.add(piles)
                    queue.append((after, first or step))
    return None
