"""The player of rehearsals. It never looks at an unseen card.

An act's appeal is the sum of its facts' weights, which ``tools/train_policy.py`` has learned
by playing.
"""

from yukonrules._engine.codes import DECK_SIZE, DOWN, SUITS
from yukonrules._engine.native import zeros
from yukonrules._search.dice import Dice
from yukonrules.bots._kernel.facts import FACT_BITS, FACTS, describe_going_home, describe_settling
from yukonrules.bots._kernel.rehearsal import Rehearsal

WEIGHTS = 2 * FACTS << FACT_BITS  # Each fact has a table for settling, and one for going home.
NO_ACT = -1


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
            describe_settling(game, act, self.facts)
        else:
            describe_going_home(game, act - DOWN, self.facts)
        appeal = 0
        for index in range(FACTS):
            self.facts[index] += index + FACTS * (act >= DOWN) << FACT_BITS
            appeal += self.weights[self.facts[index]]
        return appeal
