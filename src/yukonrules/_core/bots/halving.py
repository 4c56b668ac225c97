"""Choosing an action by successive halving.

Each candidate is rolled out on the same samples of the unseen cards. After every batch of samples,
those that have fallen behind drop out. That need not be half of them: each is compared with the
leader by McNemar's test, which counts only the *splits*, the samples that just one of the two won.
"""

from yukonrules._core.bots.model import Model
from yukonrules._core.bots.policy import Policy
from yukonrules._core.inline import bits, codes, packed, runtime
from yukonrules._core.rules.board import Board
from yukonrules._core.search.rng import Rng
from yukonrules._core.search.tree import BreadthFirst

_MOST_SHUTTLES = 200  # The positions that are searched for the candidates' lines.
_BATCH = 32
_Z_SCORE = 2.0  # A candidate is worse once it is so many standard deviations behind.
_PRIOR_SPLITS = 6  # So that two actions are not called equal before a rare difference can show.
_SAMPLES_A_FREE_WIN = 250  # The policy's favorite is given one win in so many samples.


class Candidate:
    def __init__(self, action: int, landing: int, line: list[int]) -> None:
        self.action = action
        self.landing = landing  # The card that it is built on if that matters, or else FLOOR.
        self.line = line  # The real moves that carry it out.
        self.batches: list[int] = []  # For each, the set of samples that it won.
        self.wins = 0
        self.lag = 0.0  # The share of samples by which it was behind when it dropped out.

    def share(self) -> float:
        return self.wins / (_BATCH * len(self.batches))


def find_candidates(board: Board, game: Model) -> list[Candidate]:
    """Find the shortest line for each action. The real game may have to shuttle cards first.

    A card that fills both its landings has two candidates, since its twin may lie on either.
    """
    expected = bits.count(game.can_go_home())
    for card in range(codes.DECK_SIZE):
        if bits.has(game.can_be_built(), card) and not game.would_cycle(card):
            expected += 1 + game.fills_both_landings(card)
    found: dict[tuple[int, int], Candidate] = {}
    search = BreadthFirst(board, _MOST_SHUTTLES)
    while search.advance():
        for index in range(search.move_count):
            move = board.moves[index]
            action, landing = board.picked_up(move), codes.FLOOR
            if move & packed.GOES_HOME:
                action += codes.DOWN
            elif board.starts_settled(move):
                if not (move & packed.TAKES_BACK):
                    search.follow(move)
                continue
            elif game.fills_both_landings(action):
                landing = board.top(packed.target(move))
            if (action, landing) not in found:
                found[action, landing] = Candidate(action, landing, search.line_with(move))
        if len(found) >= expected:
            break
    return list(found.values())


def halve(game: Model, policy: Policy, candidates: list[Candidate], samples: int) -> Candidate:
    """Return the winner. ``candidates`` must come in the policy's order, which breaks near ties."""
    rng, left = Rng(len(game.unseen)), candidates.copy()
    leader, played = left[0], 0
    while len(left) > 1 or not played:
        _play_batch(game, policy, left, rng)
        played += _BATCH
        leader = left[0]
        head_start = played // _SAMPLES_A_FREE_WIN if leader is candidates[0] else 0
        for candidate in left:
            if candidate.wins > leader.wins + (head_start if leader is left[0] else 0):
                leader = candidate
        for candidate in left.copy():
            candidate.lag = max(0, leader.wins - candidate.wins) / played
            if candidate is not leader and _is_out(candidate, leader, played, samples):
                left.remove(candidate)
        runtime.checkpoint()
    game.restart()
    return leader


def _play_batch(game: Model, policy: Policy, candidates: list[Candidate], rng: Rng) -> None:
    for candidate in candidates:
        candidate.batches.append(0)
    for sample in range(_BATCH):
        game.sample(rng)
        for candidate in candidates:
            game.restart()
            game.play(candidate.action)
            if candidate.landing != codes.FLOOR:
                game.lay_on(candidate.action, candidate.landing)
            if policy.roll_out(game):
                candidate.batches[-1] |= bits.bit(sample)
                candidate.wins += 1


def _is_out(candidate: Candidate, leader: Candidate, played: int, samples: int) -> bool:
    """Say whether it is clearly worse, or has had its share of the samples.

    The less often two actions split, the less it matters which is played. So their share of
    ``samples`` is 4 * splits / played, and they get them all if they split one time in four.
    """
    splits = 0
    for batch in range(len(candidate.batches)):
        splits += bits.count(candidate.batches[batch] ^ leader.batches[batch])
    margin = leader.wins - candidate.wins  # Between equals, its variance would be ``splits``.
    is_worse = margin > 0 and margin * margin > _Z_SCORE * _Z_SCORE * (splits + 1)
    return is_worse or played * played >= samples * min(4 * splits + _PRIOR_SPLITS, played)
