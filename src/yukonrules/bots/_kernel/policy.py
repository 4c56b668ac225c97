"""The player of rehearsals. It never looks at an unseen card.

Each act is described by FACTS facts, each a few small numbers, such as "it turns a card in a deep
pile, and the other black Seven is unseen". An act's appeal is the sum of its facts' weights, which
``benchmarks/train_policy.py`` has learned by playing.
"""

from yukonrules._engine.codes import DECK_SIZE, DOWN, FIRST_KING, FLOOR, SUITS
from yukonrules._engine.native import zeros
from yukonrules._search.dice import Dice
from yukonrules.bots._kernel.rehearsal import TWIN, Rehearsal

FACTS = 8
_TABLE_BITS = 11  # Each fact has a table of weights for settling, and one for going home.
WEIGHTS = 2 * FACTS << _TABLE_BITS
NO_ACT = -1

_CLUBS = ((1 << DECK_SIZE) - 1) // ((1 << SUITS) - 1)
_KINGS = (1 << SUITS) - 1 << FIRST_KING
# What moving a card uncovers is one of 13 things. Then come these, for a card that cannot move.
_UNSEEN, _SETTLED, _GAINS = 13, 14, 15
_GAPS, _LANDINGS = 5, 8


class Policy:
    def __init__(self, weights: bytes) -> None:
        """Each weight is a byte, with 128 for zero."""
        if len(weights) != WEIGHTS:
            raise ValueError("the policy's weights are not those of these facts")
        self.weights = weights
        self.facts = zeros(FACTS)
        self.acts = zeros(DECK_SIZE + SUITS)
        # To train it: noise to add to appeals, and each choice, as its acts' facts and a mark.
        self.noise: list[int] = []
        self.dice = Dice(1)
        self.log = bytearray()
        self.marks = bytearray()

    def play_out(self, game: Rehearsal) -> bool:
        while not game.is_won():
            act = self.choose(game)
            if act == NO_ACT:
                return False
            game.play(act)
        return True

    def practise(self, game: Rehearsal, games: int) -> bytearray:
        """Play one guess so many times. Return, for each, whether it won and its acts logged."""
        game.guess(self.dice)
        results = bytearray()
        for _ in range(games):
            game.restart()
            logged = len(self.marks)
            results.append(self.play_out(game))
            results.append((len(self.marks) - logged) & 255)
            results.append((len(self.marks) - logged) >> 8)
        return results

    def choose(self, game: Rehearsal) -> int:
        homing, settling = game.can_go_home(), game.can_settle()
        acts, count = self.acts, 0
        while homing or settling:
            act = DOWN + homing.bit_length() - 1 if homing else settling.bit_length() - 1
            if homing:
                homing -= 1 << act - DOWN
            else:
                settling -= 1 << act
            if self.is_free(game, act) and not game.would_loop(act):
                return act
            acts[count] = act
            count += 1
        best, most, best_mark, is_first = NO_ACT, -1, 0, True
        for index in range(count):
            if self.noise and game.would_loop(acts[index]):
                continue
            appeal = self.appeal(game, acts[index]) if count > 1 else 0
            if self.noise and count > 1:
                appeal, is_first = appeal + self._explore(is_first), False
            if appeal > most and not game.would_loop(acts[index]):
                best, most, best_mark = acts[index], appeal, len(self.marks) - 1
        if not is_first:
            self.marks[best_mark] += 2
        return best

    def is_free(self, game: Rehearsal, act: int) -> bool:
        """Say whether no other card wants the landing that the act uses up."""
        unsettled = game.anchored | ~game.seen
        if act >= DOWN:
            return not game.takes[act - DOWN] & unsettled
        return (game.members[game.group[act]] & unsettled).bit_count() <= game.free[game.group[act]]

    def _explore(self, is_first: bool) -> int:
        """Log the act that was rated last. Its mark is 1 if it is first, plus 2 if it is chosen."""
        for index in range(FACTS):
            self.log.append(self.facts[index] & 255)
            self.log.append(self.facts[index] >> 8)
        self.marks.append(is_first)
        return self.noise[self.dice.below(len(self.noise))]

    def appeal(self, game: Rehearsal, act: int) -> int:
        if act < DOWN:
            self._describe_settling(game, act)
        else:
            self._describe_going_home(game, act - DOWN)
        appeal = 0
        for index in range(FACTS):
            self.facts[index] += index + FACTS * (act >= DOWN) << _TABLE_BITS
            appeal += self.weights[self.facts[index]]
        return appeal

    def _describe_settling(self, game: Rehearsal, card: int) -> None:
        facts, rival = self.facts, _rival_of(game, card)
        gain, rivals_gain = _gain(game, card), _gain(game, rival)
        rivalry = 0 if rivals_gain < _UNSEEN else 1 + rivals_gain - _UNSEEN
        landing, gap = _other_landing(game, card, rival), _gap(game, card)
        scene = rivalry * _LANDINGS + landing
        onto = game.takers[card] & game.seen & ~(game.covered | game.home)
        taker = max(onto.bit_length() - 1, 0)
        facts[0] = (gain * _GAINS + rivals_gain) * _LANDINGS + landing
        facts[1] = (
            (gap * _GAPS + _gap(game, rival)) * 3 + _blocks(game, card)
        ) * 3 * _LANDINGS + scene
        facts[2] = (
            (card // SUITS * 3 + _blocks(game, rival)) * 2 + (gain < 4)
        ) * 3 * _LANDINGS + scene
        facts[3] = ((_gap(game, taker) * _GAINS + _gain(game, taker)) * _GAPS + gap) * 2 + (
            not landing
        )
        facts[4] = (_path(game, card) * 16 + _path(game, rival)) * _LANDINGS + landing
        facts[5] = (
            gain * 6 + min(DECK_SIZE - game.seen.bit_count(), 21) // 4
        ) * 3 * _LANDINGS + scene
        facts[6] = (
            _riders_need(game, game.beneath[card], gain) * 12
            + _riders_need(game, game.beneath[rival], rivals_gain)
        ) * _LANDINGS + landing
        facts[7] = (_gain(game, _obstacle(game, card)) * 13 + gain) * 3 + rivalry

    def _describe_going_home(self, game: Rehearsal, card: int) -> None:
        facts, gain = self.facts, _gain(game, card)
        riders = game.takes[card] & (game.anchored | ~game.seen)
        rider, other = riders.bit_length() - 1, (riders & -riders).bit_length() - 1
        other = other if other != rider else card + SUITS if card < FIRST_KING else card
        want = (riders & game.seen).bit_count() * 3 + (riders & ~game.seen).bit_count()
        landing = _other_landing(game, rider, other) if riders else 0
        following = min(card + SUITS, DECK_SIZE - 1)
        waits = (
            game.group[card] < FIRST_KING
            and game.members[game.group[card]] & game.anchored & ~(1 << card) != 0
        )
        facts[0] = ((gain * 7 + want) * _LANDINGS + landing) * 2 + waits
        facts[1] = (card // SUITS * 7 + want) * _LANDINGS + landing
        facts[2] = (
            (_gain(game, following) * 2 + (game.covered >> following & 1)) * _GAINS + gain
        ) * 2 + (not landing)
        facts[3] = (_gain(game, max(rider, 0)) * _GAINS + gain) * _LANDINGS + landing
        facts[4] = (
            (_gap(game, max(rider, 0)) * _GAPS + _gap(game, other)) * 7 + want
        ) * _LANDINGS + landing
        facts[5] = (_path(game, card) * 16 + _path(game, max(rider, 0))) * _LANDINGS + landing
        facts[6] = (
            _riders_need(game, game.beneath[card], gain) * 3 + _blocks(game, max(rider, 0))
        ) * _LANDINGS + landing
        facts[7] = (gain * 6 + min(DECK_SIZE - game.seen.bit_count(), 21) // 4) * 7 + want


def _rival_of(game: Rehearsal, card: int) -> int:
    """Return the card that most wants the same landing."""
    if card < FIRST_KING:
        return card ^ TWIN
    kings = _KINGS - (1 << card)
    kings = kings & game.on_hidden or kings & game.anchored or kings & ~game.seen or kings
    return kings.bit_length() - 1


def _gain(game: Rehearsal, card: int) -> int:
    """Say what moving a card uncovers: a face-down card, a floor, or a card that is wanted or not."""
    if not game.anchored >> card & 1:
        return _SETTLED if game.seen >> card & 1 else _UNSEEN
    if game.on_hidden >> card & 1:
        return min(game.depth[card] * 2 // 3, 3)
    beneath = game.beneath[card]
    riders = game.takes[beneath] & game.anchored & ~(1 << card)
    wanted = 2 if riders & game.on_hidden else 1 if riders else 0
    return 4 + wanted if beneath == FLOOR else 7 + 2 * wanted + (game.awaited >> beneath & 1)


def _riders_need(game: Rehearsal, beneath: int, gain: int) -> int:
    """Say how badly a seen card that would be uncovered is needed as a landing."""
    if gain < 4 or gain >= _UNSEEN:
        return 9 + (gain >= _UNSEEN) + (gain > _UNSEEN)
    riders = game.takes[beneath]
    seen, unseen = (riders & game.anchored).bit_count(), (riders & ~game.seen).bit_count()
    free = game.free[game.offers[beneath]]
    return min(max(seen - free, 0), 2) * 3 + min(max(seen + unseen - free, 0), 2)


def _other_landing(game: Rehearsal, card: int, rival: int) -> int:
    """Say how a second landing for the card's group might come."""
    if game.free[game.group[card]] > 1:
        return 0
    if card >= FIRST_KING:
        return 1 + (_KINGS & (game.anchored | ~game.seen)).bit_count() % _LANDINGS
    takers = game.takers[card]
    covered = takers & game.covered
    if not covered:
        return 1 if takers & game.home else 2 if takers & ~game.seen else 3
    if game.anchored >> rival & 1 and covered & game.carried_by(rival):
        return 4
    if covered & game.carried_by(card):
        return 5
    return 6 + (game.has_landing >> game.cover[covered.bit_length() - 1] & 1)


def _obstacle(game: Rehearsal, card: int) -> int:
    """Return the card that lies on the other landing, or else the card beneath this one."""
    covered = game.takers[card] & game.covered
    if covered:
        return game.cover[covered.bit_length() - 1]
    return card if game.on_hidden >> card & 1 or game.beneath[card] == FLOOR else game.beneath[card]


def _gap(game: Rehearsal, card: int) -> int:
    """Say how far the card is from going home."""
    lower = (_CLUBS << card % SUITS & ~game.home & (1 << card) - 1).bit_count()
    return lower if lower < 3 else 3 + (lower > 5)


def _blocks(game: Rehearsal, card: int) -> int:
    """Say whether the card lies on a lower one of its suit, or else on a low card."""
    if not game.anchored >> card & 1:
        return 0
    under = game.under[card] & game.covered
    return (
        2
        if under & _CLUBS << card % SUITS & (1 << card) - 1
        else 1
        if under & (1 << 3 * SUITS) - 1
        else 0
    )


def _path(game: Rehearsal, card: int) -> int:
    """Say how many misfits lie under and on the card, and whether face-down cards lie under those."""
    if not game.anchored >> card & 1:
        return 14 + (game.seen >> card & 1)
    under = game.under[card]
    is_deep = game.on_hidden & (under | 1 << card) != 0 and not under & ~game.anchored
    return (
        4 + min(under.bit_count(), 2) if is_deep else min((under & game.anchored).bit_count(), 3)
    ) * 2 + (game.covered >> card & 1)
