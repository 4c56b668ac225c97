"""The games that ``tools/train_policy.py`` learns from. It needs millions, so they are compiled."""

from yukonrules._core.bots.model import Model
from yukonrules._core.bots.policy import Policy
from yukonrules._core.inline import codes
from yukonrules._core.search.containers import IntList
from yukonrules._core.search.rng import Rng


class Explorer:
    """Plays as a policy does, with one of ``noises`` added to each appeal, and logs its choices."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed)
        # For each action that was weighed.
        self.features = IntList()  # All of its features, one after another.
        self.choices = IntList()  # The number of the choice that it was part of.
        self.games = IntList()  # The number of the game.
        # For each choice, the number of the action that was played. For each game, its result.
        self.played = IntList()
        self.wins = IntList()

    def begin(self, policy: Policy, noises: bytes) -> None:
        """Empty the logs. They keep their memory, which would be slow to get again."""
        self._policy = policy
        self._noises = bytearray(noises)
        self.features.size = self.choices.size = self.games.size = 0
        self.played.size = self.wins.size = 0

    def practise(self, game: Model, games: int) -> None:
        """Play one sample of the unseen cards so many times."""
        game.sample(self._rng)
        for _ in range(games):
            game.restart()
            while not game.is_won():
                action = self._choose(game)
                if action == codes.ABSENT:
                    break
                game.play(action)
            self.wins.append(game.is_won())

    def _choose(self, game: Model) -> int:
        policy = self._policy
        best, most, logged = policy.free_action_or_list(game), -1, 0
        for index in range(policy.count):
            action = policy.actions[index]
            if game.would_cycle(action):
                continue
            if policy.count == 1:
                return action
            appeal = policy.appeal(game, action) + self._noises[self._rng.below(len(self._noises))]
            if appeal > most:
                best, most, logged = action, appeal, self.games.size
            for feature in range(len(policy.features)):
                self.features.append(policy.features[feature])
            self.choices.append(self.played.size)
            self.games.append(self.wins.size)
        if most >= 0:
            self.played.append(logged)
        return best
