"""Looking ahead, best first. SearchBot, the hints and the solver's dives all plan with this.

A *plan* is a line that ends by showing a card. The search goes on past a card that turns, which
stays UNKNOWN, to see what else the plan leaves possible. The best position that it finds after a
plan is its *outlook*, and gives the plan its cost. If all cards are known, or no card can be shown,
a plan ends with its first advance instead, or with a win.

It never takes a card back, and it makes every safe move at once.
"""

from yukonrules._core.inline import codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate, safe_move
from yukonrules._core.search.containers import IntList
from yukonrules._core.search.evaluation import Evaluation
from yukonrules._core.search.progress import advances
from yukonrules._core.search.tree import Tree

PRICES = [
    "move",
    "blind_move",  # Extra, for a move of the plan itself, which is made before more is known.
    "blind_shuttle",  # The same, in its place, if the card was settled.
    "deal",  # Of unseen cards.
]
_WON = -(10**9)  # In place of an evaluation.


class Plan:
    def __init__(self, cost: int, line: list[int], outlook: list[int]) -> None:
        self.cost = cost
        self.line = line
        self.outlook = outlook  # The moves that lead there, which start with ``line``.


class Planner:
    """The cost of a node is the price of the moves that lead to it, plus its evaluation."""

    def __init__(self, board: Board, unseen: bytes, weights: dict[str, int]) -> None:
        self.board = board
        self.tree = Tree(board)
        self.evaluation = Evaluation(board, weights, unseen)
        self.may_deal_unseen = True
        self._has_unseen = len(unseen) > 0
        self._move_price, self._deal_price = weights["move"], weights["deal"]
        self._blind_move_price = weights["blind_move"]
        self._blind_shuttle_price = weights["blind_shuttle"]
        # For each node.
        self._prices = IntList()
        self._costs = IntList()
        self._showings = IntList()  # The node at which its line first shows a card, or ABSENT.
        self._advances = IntList()  # The same, for its line's first advance.
        self._deals = 0  # How many nodes are only the ends of plans that deal.
        self._shows_a_card = self._has_advance = False  # Of any node.
        self._nodes = self._most_nodes = 0
        self._node, self._moves_tried = codes.ABSENT, 0  # The node that is being expanded.

    def plans(self, nodes: int, most_nodes: int, most_plans: int) -> list[Plan]:
        """Search from the position on the board, and return the best plans, best first."""
        self.start(nodes, most_nodes)
        self.search(most_nodes)
        return self.best_plans(most_plans)

    def start(self, nodes: int, most_nodes: int) -> None:
        """The search goes past ``nodes`` only if it has no plan yet, or none that shows a card."""
        self._nodes, self._most_nodes, self._node = nodes, most_nodes, codes.ABSENT
        self.tree.clear()
        self._prices.size = self._costs.size = self._showings.size = self._advances.size = 0
        self._deals, self._shows_a_card, self._has_advance = 0, False, False
        self._note(self.tree.visit(), 0, codes.ABSENT, codes.ABSENT)

    def search(self, nodes: int) -> bool:
        """Go on for at most so many more nodes, and say whether the search has ended."""
        pause = self.work() + nodes
        while self.work() < pause:
            if self._node == codes.ABSENT:
                if not self.tree.queue.size or self.work() >= self._limit():
                    return True
                self._node, self._moves_tried = self.tree.queue.pop(), 0
                if self._costs.items[self._node] < _WON // 2:
                    return True
            self._expand(pause)
        return False

    def best_plans(self, most_plans: int) -> list[Plan]:
        """Return them best first, and put the first position back on the board."""
        tree = self.tree
        tree.go_to(0)
        outlooks = self._outlooks(self._showings if self._shows_a_card else self._advances)
        ranked = sorted([(self._costs.items[node], end, node) for end, node in outlooks.items()])
        return [
            Plan(cost, tree.line_to(end), tree.line_to(node))
            for cost, end, node in ranked[:most_plans]
        ]

    def work(self) -> int:
        """Return how many positions the search has evaluated."""
        return self.tree.size - self._deals

    def _limit(self) -> int:
        is_content = self._shows_a_card if self._has_unseen else self._has_advance
        return self._nodes if is_content else self._most_nodes

    def _expand(self, pause: int) -> None:
        board, tree, node = self.board, self.tree, self._node
        tree.go_to(node)
        safe = safe_move(board)
        if safe:
            self._try(node, safe, 0)
        for index in range(self._moves_tried, 0 if safe else generate(board, True)):
            move = board.moves[index]
            if self.work() >= pause:
                self._moves_tried = index
                return
            if (move & packed.DEALS) and self._has_unseen and board.deals_unseen_cards():
                self._end_with_deal(node, move)
            elif self.work() < self._most_nodes and not (move & packed.TAKES_BACK):
                self._try(node, move, self._price(node, move))
                tree.go_to(node)
        self._node = codes.ABSENT

    def _price(self, node: int, move: int) -> int:
        if self._showings.items[node] != codes.ABSENT or (move & packed.DEALS):
            return self._move_price
        if self.board.starts_settled(move) and not (move & packed.GOES_HOME):
            return self._move_price + self._blind_shuttle_price
        return self._move_price + self._blind_move_price

    def _try(self, node: int, move: int, price: int) -> None:
        showing, advance = self._showings.items[node], self._advances.items[node]
        child = self.tree.size
        if showing == codes.ABSENT and self._has_unseen and self.board.turns_a_card(move):
            showing = child
        if advance == codes.ABSENT and advances(self.board, move):
            advance = child
        self.tree.play(node, move)
        if self.tree.visit() != codes.ABSENT:
            self._note(child, self._prices.items[node] + price, showing, advance)

    def _note(self, node: int, price: int, showing: int, advance: int) -> None:
        if node and self.board.is_won():
            cost, advance = price + _WON, node if advance == codes.ABSENT else advance
        else:
            cost = price + self.evaluation.evaluate()
        self._append(price, cost, showing, advance)
        self.tree.queue.push(cost, node)

    def _end_with_deal(self, node: int, move: int) -> None:
        """What a deal brings cannot be evaluated, so its node is never expanded."""
        if self.may_deal_unseen and self._showings.items[node] == codes.ABSENT:
            self.tree.parent, self.tree.move = node, move
            cost = self._costs.items[node] + self._deal_price
            self._append(self._prices.items[node], cost, self.tree.add(), codes.ABSENT)
            self._deals += 1

    def _append(self, price: int, cost: int, showing: int, advance: int) -> None:
        self._prices.append(price)
        self._costs.append(cost)
        self._showings.append(showing)
        self._advances.append(advance)
        self._shows_a_card |= showing != codes.ABSENT
        self._has_advance |= advance != codes.ABSENT

    def _outlooks(self, ends: IntList) -> dict[int, int]:
        """Given where each node's plan ends, or ABSENT, return the outlook for each such end."""
        best: dict[int, int] = {}
        for node in range(ends.size):
            end = ends.items[node]
            if end == codes.ABSENT:
                continue
            if end == node or self._costs.items[node] < self._costs.items[best[end]]:
                best[end] = node
        return best
