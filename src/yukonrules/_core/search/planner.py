"""Looking ahead, best first. SearchBot, the hints and the solver's dives all plan with this.

A *plan* is a line that ends by showing a card. The search goes on past a card that turns, which
stays UNKNOWN, to see what else the plan leaves possible. The best position that it finds after a
plan is its *outlook*, and gives the plan its cost. If all cards are known, or no card can be shown,
a plan ends with its first advance instead, or with a win.

It never takes a card back, and it makes every safe move at once.

Most moves stay legal while others are played, and change the cost by much the same each time. So a
move is played at once only the first time that it comes up. After that it waits in the queue, as if
it would change the cost as it last did. A node waits there too, with NO_MOVE, to be expanded.
"""

from yukonrules._core.inline import bits, codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate, is_safe, safe_move
from yukonrules._core.search.containers import IntList
from yukonrules._core.search.evaluation import Evaluation
from yukonrules._core.search.fetches import Fetches, deals_late
from yukonrules._core.search.progress import advances
from yukonrules._core.search.tree import Tree

PRICES = [
    "move",
    "blind_move",  # Extra, for a move of the plan itself, which is made before more is known.
    "blind_shuttle",  # The same, in its place, if the card was settled.
    "deal",  # Of unseen cards.
]
_WON = -(10**9)  # In place of an evaluation.
_AT_ONCE = 2 * _WON  # The priority of a move that has not come up before.
_MOVES_A_NODE = 16  # Queuing so many takes about as long as evaluating a position.
_RULED_MOVES_A_NODE = 2  # The same, if house rules are asked about each.


def name_of(board: Board, move: int) -> int:
    """Return one number for all moves of a card from one card to another, in any piles."""
    if move & packed.DEALS:
        return -board.height(board.tables.stock)
    cards = board.picked_up(move) * codes.CODES + board.beneath(move)
    cards = cards * codes.CODES + board.top(packed.target(move))
    return (cards << packed.TARGET_SHIFT) | (move & bits.below(packed.TARGET_SHIFT))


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
        self._fetches = Fetches(board) if deals_late(board.tables) else None
        self._has_unseen = len(unseen) > 0
        self._moves_a_node = _RULED_MOVES_A_NODE if board.tables.has_house_rules else _MOVES_A_NODE
        self._move_price, self._deal_price = weights["move"], weights["deal"]
        self._blind_move_price = weights["blind_move"]
        self._blind_shuttle_price = weights["blind_shuttle"]
        # For each node.
        self._prices = IntList()
        self._costs = IntList()
        self._showings = IntList()  # The node at which its line first shows a card, or ABSENT.
        self._advances = IntList()  # The same, for its line's first advance.
        self._changes: dict[int, int] = {}  # By ``name_of`` a move: what it last did to the cost.
        self._evaluated = self._queued = 0
        self._shows_a_card = self._has_advance = False  # Of any node.
        self._nodes = self._most_nodes = 0

    def plans(self, nodes: int, most_nodes: int, most_plans: int) -> list[Plan]:
        """Search from the position on the board, and return the best plans, best first."""
        self.start(nodes, most_nodes)
        self.search(most_nodes)
        return self.best_plans(most_plans)

    def start(self, nodes: int, most_nodes: int) -> None:
        """The search goes past ``nodes`` only if it has no plan yet, or none that shows a card."""
        self._nodes, self._most_nodes = nodes, most_nodes
        self.tree.clear()
        self._changes.clear()
        self._prices.size = self._costs.size = self._showings.size = self._advances.size = 0
        self._evaluated = self._queued = 0
        self._shows_a_card = self._has_advance = False
        self._note(self.tree.visit(), 0, codes.ABSENT, codes.ABSENT)

    def search(self, nodes: int) -> bool:
        """Go on for at most so many more nodes, and say whether the search has ended."""
        tree, pause = self.tree, self.work() + nodes
        while self.work() < pause:
            if self._has_ended():
                return True
            move = tree.pop()
            if move:
                self._try(tree.parent, move)
            else:
                self._expand(tree.parent)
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
        """Return how much the search has done, in nodes."""
        return self._evaluated + self._queued // self._moves_a_node

    def _has_ended(self) -> bool:
        if not self.tree.queue.size or self.work() >= self._most_nodes:
            return True
        priority = self.tree.queue.next_priority()
        if priority < _WON // 2:  # A win is next, unless a new move is.
            return priority != _AT_ONCE
        is_content = self._shows_a_card if self._has_unseen else self._has_advance
        return is_content and self.work() >= self._nodes

    def _expand(self, node: int) -> None:
        board, fetches = self.board, self._fetches
        safe = safe_move(board)
        if safe:
            self.tree.offer(node, safe, _AT_ONCE)
            return
        is_stock_unseen = self._has_unseen and board.deals_unseen_cards()
        for index in range(generate(board, True)):
            move = board.moves[index]
            if (move & packed.DEALS) and is_stock_unseen:
                self._end_with_deal(node, move)
            elif not (move & packed.TAKES_BACK or (move & packed.DEALS and fetches is not None)):
                self._offer(node, move, name_of(board, move))
        if fetches is not None and not is_stock_unseen:
            fetches.start()
            while size := fetches.advance():
                for index in range(size):
                    move = board.moves[index]
                    self._offer(node, fetches.fetch_of(move), name_of(board, move))

    def _offer(self, node: int, move: int, name: int) -> None:
        change = self._changes.get(name)
        self.tree.offer(
            node, move, _AT_ONCE if change is None else self._costs.items[node] + change
        )
        self._queued += node > 0  # However many moves the first position has, some are played.

    def _price(self, node: int, move: int) -> int:
        if (move & packed.GOES_HOME) and is_safe(self.board, move):
            return 0
        if self._showings.items[node] != codes.ABSENT or (move & packed.DEALS):
            return self._move_price
        if self.board.starts_settled(move) and not (move & packed.GOES_HOME):
            return self._move_price + self._blind_shuttle_price
        return self._move_price + self._blind_move_price

    def _try(self, node: int, move: int) -> None:
        board, child = self.board, self.tree.size
        step = board.deal_for(move)
        showing, advance = self._showings.items[node], self._advances.items[node]
        if showing == codes.ABSENT and self._has_unseen and board.turns_a_card(step):
            showing = child
        if advance == codes.ABSENT and advances(board, step):
            advance = child
        name, price = name_of(board, step), self._prices.items[node] + self._price(node, step)
        self.tree.play(node, step)
        self.tree.move = move
        if self.tree.visit() != codes.ABSENT:
            self._note(child, price, showing, advance)
            if not board.is_won():
                self._changes[name] = self._costs.items[child] - self._costs.items[node]

    def _note(self, node: int, price: int, showing: int, advance: int) -> None:
        if node and self.board.is_won():
            cost, advance = price + _WON, node if advance == codes.ABSENT else advance
        else:
            cost = price + self.evaluation.evaluate()
        self._append(price, cost, showing, advance)
        self.tree.offer(node, packed.NO_MOVE, cost)
        self._evaluated += 1

    def _end_with_deal(self, node: int, move: int) -> None:
        """What a deal brings cannot be evaluated, so its node is never expanded."""
        if self.may_deal_unseen and self._showings.items[node] == codes.ABSENT:
            self.tree.parent, self.tree.move = node, move
            cost = self._costs.items[node] + self._deal_price
            self._append(self._prices.items[node], cost, self.tree.add(), codes.ABSENT)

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
