"""From the acts of a rehearsal to lines of the real game."""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import DECK_SIZE, DOWN, FLOOR
from yukonrules._engine.steps import Step
from yukonrules._search.tree import SEEN, Tree
from yukonrules.bots._kernel.race import Runner
from yukonrules.bots._kernel.rehearsal import Rehearsal

_MOST_SHUTTLES = 200


def runners_on(board: Board, game: Rehearsal) -> list[Runner]:
    """Find the shortest line for each act, by shuttling cards breadth first.

    A card that takes the second of two landings has two runners: its twin may shuttle first.
    """
    expected = game.can_go_home().bit_count()
    for card in range(DECK_SIZE):
        if game.can_settle() >> card & 1 and not game.would_loop(card):
            expected += 1 + game.locks(card)
    runners: dict[int, Runner] = {}
    tree = Tree(board)
    node, offers = tree.visit(), 0
    while True:
        steps: list[Step] = board.steps() if node != SEEN else []
        for step in steps:
            if step.goes_home or not board.starts_settled(step):
                act = board.picked_up(step) + DOWN * step.goes_home
                landing = board.top(step.target) if act < DOWN and game.locks(act) else FLOOR
                if DOWN * act + landing not in runners:
                    runners[DOWN * act + landing] = Runner(
                        act, landing, [*tree.line_to(node), step]
                    )
            elif offers < _MOST_SHUTTLES and not step.takes_back:
                offers += 1
                tree.offer(node, step, offers)
        if len(runners) >= expected or not tree.queue.size:
            return list(runners.values())
        tree.advance()
        node = tree.visit()
