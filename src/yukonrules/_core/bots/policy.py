"""The rollout policy: a linear one, whose weights ``tools/train_policy.py`` has learned by playing.

An action's *appeal* is the sum of the weights of its features, so it is never negative.
"""

from yukonrules._core.bots.action_features import describe_building, describe_going_home
from yukonrules._core.bots.model import Model
from yukonrules._core.inline import arrays, bits, codes

# Each feature has a table of weights for building, and another for going home.
_FEATURES, _TABLE_SIZE = 8, 2048
SHAPE = 2, _FEATURES, _TABLE_SIZE


class Policy:
    def __init__(self, weights: bytes) -> None:
        """Each weight is a byte, with 128 for zero."""
        if len(weights) != 2 * _FEATURES * _TABLE_SIZE:
            raise ValueError("the policy's weights are not those of these features")
        self._weights = bytearray(weights)
        self.features = arrays.ints(_FEATURES)  # Of the last action rated, as indexes of weights.
        self.actions = arrays.ints(codes.DECK_SIZE + codes.SUIT_COUNT)
        self.count = 0  # Of those.

    def roll_out(self, game: Model) -> bool:
        """Play to the end, and say whether that is a win."""
        while not game.is_won():
            action = self.choose(game)
            if action == codes.ABSENT:
                return False
            game.play(action)
        return True

    def choose(self, game: Model) -> int:
        """Return the most appealing action that makes no cycle, or ABSENT."""
        best, most = self.free_action_or_list(game), -1
        for index in range(self.count):
            action = self.actions[index]
            appeal = self.appeal(game, action) if self.count > 1 else 0
            if appeal > most and not game.would_cycle(action):
                best, most = action, appeal
        return best

    def free_action_or_list(self, game: Model) -> int:
        """Return an action that costs nothing. If there is none, list all and return ABSENT."""
        homing, building, self.count = game.can_go_home(), game.can_be_built(), 0
        while homing or building:
            if homing:
                action = codes.DOWN + bits.highest(homing)
                homing -= bits.bit(action - codes.DOWN)
            else:
                action = bits.highest(building)
                building -= bits.bit(action)
            if game.is_free(action) and not game.would_cycle(action):
                self.count = 0
                return action
            self.actions[self.count] = action
            self.count += 1
        return codes.ABSENT

    def appeal(self, game: Model, action: int) -> int:
        if action < codes.DOWN:
            describe_building(game, action, self.features)
        else:
            describe_going_home(game, action - codes.DOWN, self.features)
        appeal, first_table = 0, 0 if action < codes.DOWN else _FEATURES
        for index in range(_FEATURES):
            self.features[index] += (first_table + index) * _TABLE_SIZE
            appeal += self._weights[self.features[index]]
        return appeal
