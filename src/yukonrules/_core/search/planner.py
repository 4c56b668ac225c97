"""Looking ahead through the visible cards, best first. SearchBot and the hints both plan with this.

A line goes on past a card that turns, which stays UNKNOWN, to see what else it leaves possible.
Only the part up to that card is played: that part is a *plan*.
"""

from yukonrules._core.inline import codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate, safe_move
from yukonrules._core.search.containers import IntList
from yukonrules._core.search.features import Evaluation
from yukonrules._core.search.tree import Tree


class Planner:
    """The cost of a node is the price of the moves that lead to it, plus its evaluation."""

    def __init__(self, board: Board, unseen: bytes, weights: dict[str, int]) -> None:
        self.board = board
        self.tree = Tree(board)
        self.evaluation = Evaluation(board, weights, unseen)
        self._move_price = weights["move"]
        # A *blind* move is one that is made before a new card has been seen. It costs extra.
        self._blind_shuttle_price = weights["blind_shuttle"]
        self._blind_tidy_price = weights["blind_tidy"]
        self._blind_home_price = weights["blind_home"]
        self._deal_price = weights["deal"]  # Of unseen cards.
        # For each node.
        self._prices = IntList()
        self._costs = IntList()
        self._plans = IntList()  # The node at which its line first shows a card, or ABSENT.
        self._deals = 0  # How many nodes are only the ends of plans that deal.
        self._has_plan = False
        self._note(self.tree.visit(), 0, codes.ABSENT)

    def plans(self, nodes: int, most_nodes: int) -> list[tuple[int, list[int]]]:
        """Return each plan with its cost, best first. Go past ``nodes`` only if there is none."""
        while self.tree.queue.size and self._size() < (nodes if self._has_plan else most_nodes):
            self._expand(self.tree.queue.pop(), most_nodes)
        best = self._best_in_groups(self._plans)
        plans = sorted([(self._costs.items[node], plan) for plan, node in best.items()])
        return [(cost, self.tree.line_to(plan)) for cost, plan in plans]

    def lines_after(self, first_moves: list[int], nodes: int) -> list[list[int]]:
        """Return the best line that starts with each of the moves, best first."""
        tree = self.tree
        tree.queue.pop()
        for move in first_moves:
            self._try(0, move, self._price(0, move))
            tree.go_to(0)
        while tree.queue.size and self._size() < nodes:
            self._expand(tree.queue.pop(), nodes)
        firsts = IntList()
        for node in range(tree.size):
            parent = tree.parents.items[node]
            firsts.append(firsts.items[parent] if parent > 0 else node if node else codes.ABSENT)
        best = self._best_in_groups(firsts)
        ends = sorted([(self._costs.items[node], node) for node in best.values()])
        return [tree.line_to(node) for _, node in ends]

    def _size(self) -> int:
        return self.tree.size - self._deals

    def _expand(self, node: int, most_nodes: int) -> None:
        board, tree = self.board, self.tree
        tree.go_to(node)
        safe = safe_move(board)
        if safe:
            self._try(node, safe, 0)
            return
        for index in range(generate(board, True)):
            move = board.moves[index]
            if (move & packed.DEALS) and board.deals_unseen_cards():
                self._end_with_deal(node, move)
            elif self._size() < most_nodes:
                self._try(node, move, self._price(node, move))
                tree.go_to(node)

    def _price(self, node: int, move: int) -> int:
        if self._plans.items[node] != codes.ABSENT or (move & packed.DEALS):
            return self._move_price
        if move & packed.GOES_HOME:
            return self._move_price + self._blind_home_price
        if self.board.starts_settled(move):
            return self._move_price + self._blind_shuttle_price
        return self._move_price + self._blind_tidy_price

    def _try(self, node: int, move: int, price: int) -> None:
        plan, turns_a_card = self._plans.items[node], self.board.turns_a_card(move)
        self.tree.play(node, move)
        child = self.tree.visit()
        if child != codes.ABSENT:
            is_plan = plan == codes.ABSENT and turns_a_card
            self._has_plan |= is_plan
            self._note(child, self._prices.items[node] + price, child if is_plan else plan)

    def _note(self, node: int, price: int, plan: int) -> None:
        cost = price + self.evaluation.evaluate()
        self._prices.append(price)
        self._costs.append(cost)
        self._plans.append(plan)
        self.tree.queue.push(cost, node)

    def _end_with_deal(self, node: int, move: int) -> None:
        """What a deal brings cannot be evaluated, so its node is never expanded."""
        if self._plans.items[node] == codes.ABSENT:
            self.tree.parent, self.tree.move = node, move
            self._plans.append(self.tree.add())
            self._prices.append(self._prices.items[node])
            self._costs.append(self._costs.items[node] + self._deal_price)
            self._deals += 1
            self._has_plan = True

    def _best_in_groups(self, groups: IntList) -> dict[int, int]:
        """Given each node's group, or ABSENT, return the node with the least cost in each group."""
        best: dict[int, int] = {}
        for node in range(groups.size):
            group = groups.items[node]
            if group == codes.ABSENT:
                continue
            if group == node or self._costs.items[node] < self._costs.items[best[group]]:
                best[group] = node
        return best
