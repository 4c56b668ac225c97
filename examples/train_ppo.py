"""Trains MaskablePPO on Yukon Kings, and compares it with GreedyBot on deals that it has not met.

pip install sb3-contrib
python train_ppo.py [STEPS [SEED]]
"""

import sys
import time
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.torch_layers import create_mlp
from torch import Tensor, nn
from torch.distributions import Categorical
from torch.nn.functional import pad

import yukonrules as yr
from yukonrules import gym
from yukonrules.bots import GreedyBot, compare, evaluate, evaluate_batch

Observation = dict[str, Tensor]
TEST_DEALS = yr.random_deals(2000)
GAMES, STEPS_A_REPORT = 256, 2**17
PILES, TARGETS, FACE_DOWN = 7, 8, 53
IN_PILE, HOME = 1, 2

# A card is 4 * (rank - 1) + suit. NONE stands in where there is no such card.
NONE, CARDS = 52, torch.arange(52)
RANKS = CARDS // 4
# The two cards that a card may lie on, and the two that may lie on it.
PARENTS = torch.stack([torch.where(RANKS < 12, (CARDS + 4) ^ suit, NONE) for suit in (1, 2)])
CHILDREN = torch.stack([torch.where(RANKS > 0, (CARDS - 4) ^ suit, NONE) for suit in (1, 2)])
FEATURES_A_CARD, CARDS_A_MOVE = 20, 7


def card_of(shown: Tensor) -> Tensor:
    return torch.where((shown > 0) & (shown < FACE_DOWN), shown - 1, NONE)


def look_up(values: Tensor, cards: Tensor) -> Tensor:
    """Return the values of these cards in each game. Those of NONE are 0."""
    return pad(values, (0, 0, 0, 1))[cards]


def card_features(observation: Observation) -> Tensor:
    """Describe each card, and NONE, in each game. The shape is (cards, games, features)."""
    area, _, beneath, above, hidden = observation["cards"].permute(2, 1, 0).contiguous()
    is_unseen, in_pile, is_home = area == 0, area == IN_PILE, area == HOME
    rank = RANKS[:, None].expand_as(area)
    is_top, is_base, is_king = in_pile & (above == 0), in_pile & (beneath == 0), rank == 12
    fits = in_pile & ~is_king & (card_of(beneath) == PARENTS[..., None]).any(0)
    must_move = in_pile & ~fits & ~(is_base & is_king)
    has_space = (observation["piles"][..., 1] == 0).any(1).expand_as(area)
    can_move = in_pile & (look_up(is_top, PARENTS).any(0) | is_king & has_space)
    turns_a_card = beneath == FACE_DOWN
    ranks_to_wait = rank - is_home.view(13, 4, -1).sum(0).repeat(13, 1)
    features = [
        *(is_unseen, is_home, is_top, is_base, is_king, fits, must_move, has_space, can_move),
        *(turns_a_card, turns_a_card * hidden / 4, hidden / 4, above / 8, rank / 12),
        *(ranks_to_wait == 0, ranks_to_wait.clamp(0, 6) / 6),
        look_up(must_move, CHILDREN).sum(0),
        look_up(turns_a_card * (hidden + 2), CHILDREN).amax(0) / 6,
        look_up(is_home, CHILDREN).sum(0) / 2,
        look_up(is_unseen, PARENTS).sum(0) / 2,
    ]
    return pad(torch.stack([each.float() for each in features]), (0, 0, 0, 1)).permute(1, 2, 0)


def cards_of_moves(observation: Observation, games: Tensor, actions: Tensor) -> Tensor:
    """Return the cards that each move takes, uncovers and covers, their twins, and its new top."""
    card, target = actions // TARGETS, actions % TARGETS
    _, pile, beneath, _, _ = observation["cards"][games, card].long().T
    tops = pad(card_of(observation["piles"][..., 1].long()), (0, 1), value=NONE)
    touched = torch.stack([card, card_of(beneath), tops[games, target]], 1)
    twins = (touched ^ 3).clamp(max=NONE)  # A twin has the same rank and color.
    return torch.cat([touched, twins, tops[games, pile, None]], 1)


class MovePolicy(MaskableMultiInputActorCriticPolicy):
    """One small network scores each legal move, so what it learns of one card holds for all."""

    def _build(self, lr_schedule: Any) -> None:
        inputs = CARDS_A_MOVE * FEATURES_A_CARD + 1
        self.score_move = nn.Sequential(*create_mlp(inputs, 1, [64, 32]))
        self.embed_card = nn.Sequential(nn.Linear(FEATURES_A_CARD, 16), nn.ReLU())
        self.score_game = nn.Sequential(*create_mlp(16, 1, [64]))
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1))

    def judge(self, observation: Observation, masks: Any) -> tuple[Categorical, Tensor]:
        """Return the odds of the actions, and the value of each position."""
        features = card_features(observation)
        masks = torch.as_tensor(masks).view(features.shape[1], -1)
        games, actions = masks.nonzero().T
        cards = features[cards_of_moves(observation, games, actions), games[:, None]]
        goes_home = actions[:, None] % TARGETS == PILES
        scores = self.score_move(torch.cat([cards.flatten(1), goes_home], 1))[:, 0]
        logits = torch.full(masks.shape, -1e8).index_put((games, actions), scores)
        return Categorical(logits=logits, validate_args=False), self.value(features)

    def value(self, features: Tensor) -> Tensor:
        return self.score_game(self.embed_card(features).mean(0))

    # MaskablePPO calls these four.

    def forward(self, obs: Observation, action_masks: Any) -> tuple[Tensor, ...]:
        odds, values = self.judge(obs, action_masks)
        actions = odds.sample()
        return actions, values, odds.log_prob(actions)

    def evaluate_actions(self, obs: Observation, actions: Tensor, action_masks: Any) -> Any:
        odds, values = self.judge(obs, action_masks)
        return values, odds.log_prob(actions), odds.entropy()

    def predict_values(self, obs: Observation) -> Tensor:
        return self.value(card_features(obs))

    def get_distribution(self, obs: Observation, action_masks: Any) -> Any:
        return self.action_dist.proba_distribution(self.judge(obs, action_masks)[0].logits)


def train(steps: int, seed: int) -> MovePolicy:
    model = MaskablePPO(
        MovePolicy,
        gym.sb3_vec_env(yr.YUKON_KINGS, GAMES),
        learning_rate=lambda share_left: 0.003 * share_left,
        n_steps=32,
        batch_size=1024,
        n_epochs=2,
        gamma=0.995,
        gae_lambda=0.9,
        ent_coef=0.005,
        stats_window_size=1000,
        seed=seed,
        device="cpu",
    )

    def report(*_: object) -> bool:
        if model.num_timesteps % STEPS_A_REPORT == 0:
            won = np.mean(model.ep_success_buffer)
            print(f"{model.num_timesteps:9,} steps, {time.process_time():3.0f} s: won {won:.1%}")
        return True

    policy: MovePolicy = model.learn(steps, report).policy
    return policy


def main(steps: int = 2**20, seed: int = 0) -> None:
    torch.set_num_threads(1)  # The network is too small to gain from more.
    policy = train(steps, seed)

    def best_moves(views: list[yr.View], moves: list[tuple[yr.Move, ...]]) -> list[yr.Move | None]:
        observations, _ = policy.obs_to_tensor(gym.observations_of(views))
        with torch.no_grad():
            odds, _ = policy.judge(observations, gym.action_masks(views, moves))
        return [*map(gym.action_to_move, views, odds.mode.tolist())]

    trained = evaluate_batch(best_moves, yr.YUKON_KINGS, TEST_DEALS, mask_repeats=True)
    greedy = evaluate(GreedyBot, yr.YUKON_KINGS, TEST_DEALS)
    print("trained:", trained)
    print("greedy:", greedy)
    print(compare(trained, greedy))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
