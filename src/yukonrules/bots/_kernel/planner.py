"""Looking ahead through the visible cards, best first, for good ways to turn a card.

A line goes on past the card that turns, which stays UNKNOWN, to see what else it leaves possible.
Only the part up to that card is played.
"""

from heapq import heappop, heappush

from yukonrules.bots._judgement import Judgement
from yukonrules.bots._kernel.judge import Judge
from yukonrules.solver._kernel.codes import DOWN, END, HOME, KINDS, TAKE_BACK
from yukonrules.solver._kernel.moves import Moves
from yukonrules.solver._kernel.position import Position
from yukonrules.solver._kernel.rules import Rules

# A queue entry is one integer: the cost, then the node.
_NODE_BITS = 24


class Node:
    def __init__(self, cells: bytes, parent: "Node | None", move: int) -> None:
        self.cells = cells
        self.parent = parent
        self.move = move
        self.spent = 0  # The cost of the moves that lead here.
        self.turning = 0  # The number of the node at which the line first turns a card, or 0.
        self.best = 0  # In such a node: the lowest cost of any line through it.


class Planner:
    def __init__(self, rules: Rules, judgement: Judgement) -> None:
        self.position = Position(rules)
        self.moves = Moves(self.position)
        self.judge = Judge(self.position, judgement)

    def plans(self, cells: bytes, unseen: bytes, nodes: int, most_nodes: int) -> list[Node]:
        """Return nodes that turn a card. Past ``nodes``, search on only while there is none."""
        for card in range(KINDS):
            self.position.unseen[card] = 0
        for card in unseen:
            self.position.unseen[card] += 1
        self.nodes = [Node(cells, None, 0)]
        self.seen = {cells}
        self.queue = [0]
        self.turnings: list[Node] = []
        while self.queue and len(self.nodes) < (nodes if self.turnings else most_nodes):
            entry = heappop(self.queue)
            self._expand(self.nodes[entry & (1 << _NODE_BITS) - 1])
        return self.turnings

    def _expand(self, node: Node) -> None:
        self.position.load(node.cells)
        safe = self.position.safe_move()
        moves = [safe << 9 | HOME] if safe else self.moves.generate()
        for move in moves:
            source, target = move >> 9, move & HOME
            cells = self.position.play(node.cells, source, target)
            if cells in self.seen:
                continue
            self.seen.add(cells)
            child = Node(cells, node, move)
            child.turning = node.turning
            child.spent = node.spent if safe else node.spent + self._price(node, source, target)

            self.position.load(cells)
            cost = child.spent + self.judge.rate()
            if child.turning:
                turning = self.nodes[child.turning]
                turning.best = min(turning.best, cost)
            elif source < TAKE_BACK and DOWN <= node.cells[source - 1] < END:
                child.turning, child.best = len(self.nodes), cost
                self.turnings.append(child)
            heappush(self.queue, cost * (1 << _NODE_BITS) + len(self.nodes))
            self.nodes.append(child)

    def _price(self, node: Node, source: int, target: int) -> int:
        costs = self.judge.costs
        if node.turning:
            return costs.step
        if target == HOME:
            return costs.step + costs.blind_home
        self.position.cells = node.cells
        if source < TAKE_BACK and not self.position.is_settled(source):
            return costs.step + costs.blind_tidy
        return costs.step + costs.blind_step
