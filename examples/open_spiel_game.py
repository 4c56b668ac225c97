"""Wraps any variant as an OpenSpiel game, and lets OpenSpiel's Monte Carlo tree search play it.

pip install open-spiel
python open_spiel_game.py [VARIANT [GAMES [SIMULATIONS]]]

The game's state is a view, and each unseen card is drawn at a chance node when a move shows it. So
the game has perfect information, and no search can cheat.
"""

import collections
import random
import sys
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import evaluate_bots, mcts

import yukonrules as yr
from yukonrules.bots import rate

CARDS = [yr.Card(rank, suit) for rank in yr.Rank for suit in yr.Suit]  # By chance outcome.
MOVES_A_DECK = 300
GAME_TYPE = pyspiel.GameType(
    short_name="yukon",
    long_name="Yukon solitaire and its family",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=1,
    min_num_players=1,
    provides_information_state_string=False,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
    parameter_specification={"variant": "yukon-kings", "deal": 1},
)


class YukonGame(pyspiel.Game):
    """The deal number gives the cards that start face up."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = GAME_TYPE.parameter_specification | (params or {})
        variant = yr.get_variant(params["variant"])
        self.start = yr.observe(yr.deal(variant, params["deal"]))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(variant.places) ** 2 * len(CARDS) * variant.decks,
            max_chance_outcomes=len(CARDS),
            num_players=1,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=MOVES_A_DECK * variant.decks,
        )
        super().__init__(GAME_TYPE, info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickle would restore only the C++ half of the game."""
        return YukonGame, (self.get_parameters(),)

    def new_initial_state(self) -> "YukonState":
        return YukonState(self)

    def max_chance_nodes_in_history(self) -> int:
        return len(self.start.unseen)


class YukonState(pyspiel.State):
    def __init__(self, game: YukonGame) -> None:
        super().__init__(game)
        self.view = game.start
        self.moves_left: int = game.max_game_length()
        self.past: frozenset[bytes] = frozenset()  # The keys since a card was last shown.
        # A move that waits for chance to say what it shows, and what chance has said so far.
        self.waiting: yr.Move | None = None
        self.shown: tuple[yr.Card, ...] = ()
        self.moves = self.fresh_moves()

    def fresh_moves(self) -> dict[int, yr.Move]:
        """Return, by action, the moves that do not go back to an earlier position."""
        view, places = self.view, self.view.variant.places
        return {
            ((move.count - 1) * len(places) + places.index(move.source)) * len(places)
            + places.index(move.target): move
            for move in yr.distinct_moves(view)
            if yr.reveals(view, move) or yr.position_key(yr.apply(view, move)) not in self.past
        }

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if self.waiting else 0

    def is_terminal(self) -> bool:
        return not (self.moves and self.moves_left)

    def returns(self) -> list[float]:
        return [float(yr.status(self.view) is yr.Status.WON)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = collections.Counter(self.view.unseen) - collections.Counter(self.shown)
        return sorted((CARDS.index(card), copies / left.total()) for card, copies in left.items())

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.moves)

    def _apply_action(self, action: int) -> None:
        if self.waiting:
            self.shown += (CARDS[action],)
        else:
            self.waiting = self.moves[action]
        if len(self.shown) == yr.reveals(self.view, self.waiting):
            self.past = frozenset() if self.shown else self.past | {yr.position_key(self.view)}
            self.view = yr.apply(self.view, self.waiting, shows=self.shown)
            self.waiting, self.shown = None, ()
            self.moves, self.moves_left = self.fresh_moves(), self.moves_left - 1

    def _action_to_string(self, player: int, action: int) -> str:
        return str(CARDS[action] if player == pyspiel.PlayerId.CHANCE else self.moves[action])

    def __str__(self) -> str:
        return str(self.view)


class PlayoutEvaluator(mcts.Evaluator):
    """It rates a leaf by the library's playouts, which get much further than random moves do."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng

    def evaluate(self, state: YukonState) -> list[float]:
        line = [state.waiting] if state.waiting else []
        return [rate(state.view, [line], self.rng, samples=8)[0].progress]

    def prior(self, state: YukonState) -> list[tuple[int, float]]:
        if state.is_chance_node():
            return state.chance_outcomes()
        return [(action, 1 / len(state.moves)) for action in state.legal_actions()]


pyspiel.register_game(GAME_TYPE, YukonGame)


def main(variant: str = "yukon-kings", games: int = 10, simulations: int = 50) -> None:
    rng, wins = np.random.RandomState(0), 0.0
    for number in range(1, games + 1):
        game = pyspiel.load_game("yukon", {"variant": variant, "deal": number})
        evaluator = PlayoutEvaluator(random.Random(number))
        bot = mcts.MCTSBot(game, 0.3, simulations, evaluator, solve=False, random_state=rng)
        wins += evaluate_bots.evaluate_bots(game.new_initial_state(), [bot], rng)[0]
    print(f"MCTSBot won {wins:.0f} of {games} games of {variant}")


if __name__ == "__main__":
    main(*sys.argv[1:2], *map(int, sys.argv[2:4]))  # type: ignore[arg-type]
