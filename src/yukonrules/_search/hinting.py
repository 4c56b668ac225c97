"""The searches behind hints, on a board that has no unseen card to give away.

Hints never go round in circles. A *gain* turns a card, settles one, or sends one home for good, and
no hint undoes a gain. If a step gains, the hint is such a step. Otherwise it starts a shortest way
to one, so the next hint has a shorter way still. A way may take cards back, so where they can come
back, sending a card home is a gain only if it is safe, and else waits until there is no such way.
"""

from yukonrules._engine.board import Board
from yukonrules._engine.native import Queue
from yukonrules._engine.steps import Step
from yukonrules._search.appraisal import Appraisal
from yukonrules._search.tree import SEEN, Tree

# Each search may handle so many cards: those of the whole game for each step that it plays.
_LOOKAHEAD_WORK = 300 * 52
_WAY_WORK = 2_000 * 52
_TAKE_BACK_WORK = 600 * 52  # In its place where cards come back, which takes more searches.
_FEWEST_STEPS = 120

_STEP_COST = 6
_EARLY_TURN = -10  # Of equal lines, take the one that shows a card soonest.
_NODE_BITS = 16
_ANY_COST = 1 << 30

# The kinds of way.
_FORWARD, _BY_DEALING, _WITH_TAKE_BACKS = range(3)


def gains(board: Board, step: Step) -> bool:
    if step.deals:
        return False
    if board.turns_a_card(step):
        return True
    if board.starts_settled(step):
        return step.goes_home and (not board.tables.take_backs or board.is_safe(step))
    return board.ends_settled(step)


def gaining_steps(board: Board) -> list[Step]:
    steps: list[Step] = []
    for step in board.steps():
        if gains(board, step):
            steps.append(step)
    return steps


def hinted_lines(board: Board) -> list[list[Step]]:
    """Return lines with different first steps, best first."""
    start, steps = board.snapshot(), gaining_steps(board)
    lines: list[list[Step]] = [steps] if len(steps) == 1 else []
    if len(steps) > 1:
        lines = Lookahead(board).best_lines(steps)
    board.restore(start)
    can_deal = board.deals_unseen_cards()
    homeward: list[list[Step]] = []
    for kind in range(_WITH_TAKE_BACKS + 1):
        is_open = (
            board.tables.draw > 0
            if kind == _BY_DEALING
            else board.tables.take_backs and not can_deal
        )
        if not lines and (kind == _FORWARD or is_open):
            lines = _shortest_way(board, kind, homeward)
            board.restore(start)
    lines = lines or homeward
    if can_deal:
        lines.append([board.step(board.tables.stock, 1, board.tables.stock)])
    return lines


def _shortest_way(board: Board, kind: int, homeward: list[list[Step]]) -> list[list[Step]]:
    """Shuttle cards, breadth first, until a step gains or the game is won.

    The first way forward that merely sends a card home is put in ``homeward``.
    """
    tree, work = Tree(board), _TAKE_BACK_WORK if board.tables.take_backs else _WAY_WORK
    node, offers = tree.visit(), max(work // board.tables.cards, _FEWEST_STEPS)
    while True:
        steps: list[Step] = board.steps() if node != SEEN else []
        if node > 0 and not steps and board.is_won():
            return [tree.line_to(node)]
        for step in steps:
            # After a take-back, the card that goes home may be that very one.
            may_undo = kind == _WITH_TAKE_BACKS and step.goes_home and board.starts_settled(step)
            if gains(board, step) and not may_undo:
                return [[*tree.line_to(node), step]]
            if step.goes_home and kind == _FORWARD and not homeward:
                homeward.append([*tree.line_to(node), step])
            if offers and _is_on_a_way(board, step, kind):
                offers -= 1
                tree.offer(node, step, work - offers)
        if not tree.queue.size:
            return []
        tree.advance()
        node = tree.visit()


def _is_on_a_way(board: Board, step: Step, kind: int) -> bool:
    if step.deals:
        return not board.deals_unseen_cards()
    if kind == _BY_DEALING or (step.takes_back and kind != _WITH_TAKE_BACKS):
        return False
    return board.ends_settled(step) or not board.starts_settled(step)


class Lookahead:
    """Best first, for the tidiest position. A card that turns stays UNKNOWN, and play goes on."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.appraisal = Appraisal(board)
        self.queue = Queue()
        self.seen: set[tuple[bytes, ...]] = {board.snapshot()}
        # For each node.
        self.positions: list[tuple[bytes, ...]] = [board.snapshot()]
        self.parents: list[int] = [0]
        self.arrivals: list[Step | None] = [None]
        self.firsts: list[int] = [0]  # The node after the first step of its line.
        self.costs: list[int] = [0]
        self.steps_left = max(_LOOKAHEAD_WORK // board.tables.cards, _FEWEST_STEPS)

    def best_lines(self, first_steps: list[Step]) -> list[list[Step]]:
        self._expand(0, first_steps)
        while self.queue.size and self.steps_left > 0:
            node = self.queue.pop() & (1 << _NODE_BITS) - 1
            self.board.restore(self.positions[node])
            self._expand(node, self.board.steps())

        for node in range(1, len(self.positions)):
            self.queue.push(_entry(self.costs[node], node))
        lines: list[list[Step]] = []
        begun: set[int] = set()
        while self.queue.size and len(lines) < len(first_steps):
            node = self.queue.pop() & (1 << _NODE_BITS) - 1
            if self.firsts[node] not in begun:
                begun.add(self.firsts[node])
                lines.append(self._line_to(node))
        return lines

    def _expand(self, node: int, steps: list[Step]) -> None:
        board, appraisal, here = self.board, self.appraisal, self.positions[node]
        for step in steps:
            if step.deals or step.takes_back or self.steps_left <= 0:
                continue
            board.restore(here)
            cost = (
                self.costs[node]
                + _STEP_COST
                + _EARLY_TURN * (not node and board.turns_a_card(step))
            )
            board.play(step)
            after, child = board.snapshot(), len(self.seen)
            self.seen.add(after)
            if len(self.seen) == child:
                continue
            self.steps_left -= 1
            cost += appraisal.of_place(step.source) + appraisal.of_place(step.target)
            board.restore(here)
            cost -= appraisal.of_place(step.source) + appraisal.of_place(step.target)
            self.positions.append(after)
            self.parents.append(node)
            self.arrivals.append(step)
            self.firsts.append(self.firsts[node] or child)
            self.costs.append(cost)
            self.queue.push(_entry(cost, child))

    def _line_to(self, node: int) -> list[Step]:
        line: list[Step] = []
        step = self.arrivals[node]
        while step is not None:
            line.append(step)
            node = self.parents[node]
            step = self.arrivals[node]
        line.reverse()
        return line


def _entry(cost: int, node: int) -> int:
    return cost + _ANY_COST << _NODE_BITS | node
