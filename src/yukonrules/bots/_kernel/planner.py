"""Looking ahead through the visible cards, best first, for good ways to see a new card.

A line goes on past the card that turns, which stays UNKNOWN, to see what else it leaves possible.
Only the part up to that card is played.
"""

from yukonrules._engine.board import Board
from yukonrules._engine.native import Queue
from yukonrules._engine.steps import Step
from yukonrules.bots._kernel.judge import Costs, Judge

_NODE_BITS = 24
_ANY_COST = 1 << 36


class Node:
    def __init__(
        self, position: tuple[bytes, ...], parent: "Node | None", step: Step | None
    ) -> None:
        self.position = position
        self.parent = parent
        self.step = step
        self.spent = 0  # The cost of the steps that lead here.
        self.cost = (
            0  # With that of the position. At a plan's end: the least of any line through it.
        )
        self.plan: Node | None = None  # The earlier node at which its line first shows a card.

    def line(self) -> list[Step]:
        steps: list[Step] = []
        node: Node | None = self
        while node is not None and node.step is not None:
            steps.append(node.step)
            node = node.parent
        steps.reverse()
        return steps


class Planner:
    def __init__(self, board: Board, unseen: bytes, costs: Costs) -> None:
        self.board = board
        self.judge = Judge(board, unseen, costs)
        self.queue = Queue()
        self.seen: set[bytes] = set()
        self.nodes: list[Node] = []
        self.plans: list[Node] = []
        self.most_nodes = 0

    def search(self, nodes: int, most_nodes: int) -> list[Node]:
        """Return the nodes that first show a card. Go past ``nodes`` only if there is none."""
        self.nodes, self.most_nodes = [Node(self.board.snapshot(), None, None)], most_nodes
        self.nodes[0].cost = self.judge.rate()
        self.seen.add(self.board.key())
        self.queue.push(0)
        while self.queue.size and len(self.nodes) < (nodes if self.plans else most_nodes):
            self._expand(self.nodes[self.queue.pop() & (1 << _NODE_BITS) - 1])
        return self.plans

    def _expand(self, node: Node) -> None:
        board = self.board
        board.restore(node.position)
        safe = board.safe_step()
        if safe is not None:
            self._try(node, safe, 0)
            return
        for step in board.steps():
            board.restore(node.position)
            if step.deals and board.deals_unseen_cards():
                if node.plan is None:  # What the deal brings cannot be rated, so the line ends.
                    self.plans.append(Node(node.position, node, step))
                    self.plans[-1].cost = node.cost + self.judge.costs.deal
            elif len(self.nodes) < self.most_nodes:
                self._try(node, step, self.judge.price(step, node.plan is None))

    def _try(self, node: Node, step: Step, price: int) -> None:
        board, known = self.board, len(self.seen)
        turns = board.turns_a_card(step)
        board.play(step)
        self.seen.add(board.key())
        if len(self.seen) == known:
            return
        child = Node(board.snapshot(), node, step)
        child.spent, child.plan = node.spent + price, node.plan
        child.cost = child.spent + self.judge.rate()
        if child.plan is not None:
            child.plan.cost = min(child.plan.cost, child.cost)
        elif turns:
            child.plan = child
            self.plans.append(child)
        self.queue.push(child.cost + _ANY_COST << _NODE_BITS | len(self.nodes))
        self.nodes.append(child)
