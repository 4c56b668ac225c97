"""Move ordering: how hard a position looks, and how promising a move. No proof depends on it."""

from yukonrules._core.inline import arrays, bits, codes, packed
from yukonrules._core.search.evaluation import Evaluation
from yukonrules._core.search.reach import Reach
from yukonrules._core.search.rng import Rng

_OFF_PLAN = 8000


class Ordering:
    """Lower is better. ``solver/_weights.py`` says what each weight is for.

    With a ``plan`` from ``Relaxation.plan``, moves out of its order count as bad.
    """

    def __init__(
        self, reach: Reach, weights: dict[str, int], seed: int, plan: dict[int, int]
    ) -> None:
        self.reach = reach
        self.board = reach.board
        # The card on a face-down one is a misfit too, which the solver's weight already covers.
        hidden = weights["hidden"] - weights["misfit"]
        self._evaluation = Evaluation(reach.board, weights | {"hidden": hidden}, b"")
        self._leaving_delay = weights["leaving_delay"]
        self._settling_delay = weights["settling_delay"]
        self._turning_delay = weights["turning_delay"]
        self._lookalike, self._depth = weights["lookalike"], weights["depth"]
        self._turn, self._tidy, self._home = weights["turn"], weights["tidy"], weights["home"]
        self._opening, self._idle = weights["opening"], weights["idle"]
        self._parking, self._deal = weights["parking"], weights["deal"]
        self._noise = weights["noise"]
        self._plan = plan
        self._rng = Rng(seed)
        self._lookalikes: dict[int, int] = {}  # By signature, how many positions have had it.
        self._misfits = 0  # The cards that are face up and not settled, as a set.
        self._scatter = arrays.ints(codes.CODES)  # Random, so that signatures seldom agree.
        for code in range(codes.CODES):
            self._scatter[code] = self._rng.below(bits.bit(24))

    def of_position(self, depth: int) -> int:
        """Rate the position on the board, once it has passed the dead-end test."""
        slots, tables = self.reach.slots, self.board.tables
        signature = misfits = leaving_delay = settling_delay = turning_delay = 0
        for slot in range(1, slots.size):
            beneath, code, area = slots.card[slot - 1], slots.card[slot], slots.area[slot]
            if code in (codes.FLOOR, codes.NO_CARD):
                continue
            card, rounds = code & codes.FACE, max(self.reach.left_in[slot], 0)
            leaving_delay += rounds
            signature += self._scatter[card] * (area + 1)
            if area != codes.PILE:
                misfits |= bits.bit(card) if area != codes.STOCK else 0
                settling_delay += rounds
            elif not bits.has(tables.settles[beneath], card):
                misfits |= bits.bit(card) if code < codes.DOWN else 0
                signature += self._scatter[card] * self._scatter[beneath]
                settling_delay += rounds
                turning_delay += rounds if beneath >= codes.DOWN else 0
        self._misfits = misfits

        # Shuttling cards between equal places makes endless positions that are no better. They
        # have the same signature: the same cards in each area, and misfits on the same cards.
        earlier = self._lookalikes.get(signature, 0)
        self._lookalikes[signature] = earlier + 1
        delay = self._leaving_delay * leaving_delay + self._turning_delay * turning_delay
        delay = (delay + self._settling_delay * settling_delay) // 4
        return self._evaluation.evaluate() + self._lookalike * earlier + self._depth * depth + delay

    def of_move(self, move: int) -> int:
        """Estimate what a move adds to the rating of the position that was rated last."""
        board = self.board
        cost = self._rng.below(self._noise + 1)
        if move & packed.DEALS:
            return cost + self._deal
        if move & packed.TAKES_BACK:
            return cost + self._home + 2 * self._idle
        card, beneath = board.picked_up(move), board.beneath(move)
        is_settled, goes_home = board.starts_settled(move), (move & packed.GOES_HOME) != 0
        goes_alone = goes_home and packed.count(move) == 1  # A whole suit counts as being built.
        if self._plan and (goes_alone or not is_settled):
            action = card * codes.CODES + (codes.DOWN if goes_alone else beneath & codes.FACE)
            cost += 0 if self._is_due(action) else _OFF_PLAN
        if goes_home:
            cost -= self._home
        elif not board.ends_settled(move):
            cost += self._parking
        if beneath >= codes.DOWN:
            cost -= self._turn
        elif not is_settled:
            cost -= self._tidy
        elif not goes_home:
            cost += self._idle
        uncovered = beneath & codes.FACE
        wanted = board.tables.takes[uncovered] & self._misfits & ~bits.bit(card)
        if (wanted and (move & packed.FROM_PILE)) or board.is_awaited(uncovered):
            cost -= self._opening
        return cost

    def _is_due(self, action: int) -> bool:
        """Say whether the plan has the action, and the one before it has been done."""
        before = self._plan.get(action, codes.ABSENT)
        if before in (action, codes.ABSENT):
            return before == action
        board, slots, beneath = self.board, self.reach.slots, before % codes.CODES
        slot = slots.first_copy[before // codes.CODES]
        while slot:
            is_anchored = board.row[slot - 1] & codes.FACE == beneath and not slots.is_settled(slot)
            if is_anchored or beneath == codes.DOWN:
                return False
            slot = slots.next_copy[slot]
        return True
