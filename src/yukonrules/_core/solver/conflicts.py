"""Deciding the relaxation by conflict learning, as a SAT solver does.

A lost deal is usually lost in a few groups, beside countless harmless choices in the others. So
this makes choices only where they are needed, and learns which of them cannot go together:

1. Play the relaxation with the choices so far. If it is won and overdraws nothing, that is a win.
2. If it is won by overdrawing, make one more choice about a group or cycle that was overdrawn.
3. If it is lost, drop each choice without which it is still lost. Those that remain are a *nogood*:
   they are never made together again. Replace the last of them with another choice, and go to 1.

An empty nogood proves the game lost. Say that 8D is home::

    : <2C> <2S> 7C
    : <3C> <3S> 7S
    : 8H

With 7C first on 8H, neither Seven can go home, because 3C and 3S are under 7S: a nogood of one
choice. 7S first is another, and so is 8H going home first. No choice is left, so the game is lost.
"""

from yukonrules._core.inline import codes, relaxed
from yukonrules._core.search.rng import Rng
from yukonrules._core.solver.relaxation import Relaxation

_MOST_NOGOODS = 100_000
_WORK_A_NODE = 600  # Looking at so many slots takes about as long as a node of the other searches.


class Choice:
    """That an action comes next in an order, after the choices that lead to this one.

    The choices about one subject form a tree, whose root is the empty order.
    """

    def __init__(self, subject: int, action: int, parent: "Choice | None") -> None:
        self.subject = subject
        self.action = action
        self.parent = parent
        self.children: list[Choice] = []  # Made when they are first needed.
        self.nogoods: list[list[Choice]] = []  # Those that it is in.
        self.is_made = False
        # The child that was chosen last is tried first, until the next restart.
        self.saved_phase: Choice | None = None
        self.saved_in = 0


class Subject:
    """A group, or a cycle, that choices are made about."""

    def __init__(self, number: int) -> None:
        self.root = Choice(number, relaxed.NO_ACTION, None)
        self.latest = self.root  # The end of its order so far.
        self.activity = 0  # It is high if the subject has been in recent nogoods, as in VSIDS.


class ConflictLearner:
    def __init__(self, game: Relaxation) -> None:
        self.game = game
        self.nodes = 0
        self.attempt = 1  # One more than the restarts.
        self._subjects: list[Subject] = []
        self._made: list[Choice] = []  # The same as ``game.choices``.
        self._nogoods = 0
        self._rng = Rng(1)
        # During step 3, which takes a call for each choice so that the clock can be read between.
        self._untested = 0  # The first so many choices.
        self._needed: list[Choice] = []
        self._reopened: Subject | None = None  # That of the choice which was just taken back.

    def run(self, nodes: int) -> int:
        """Go on until so many more nodes have been counted. FOUND is a win of the relaxation."""
        end, outcome = self.nodes + nodes, codes.RUNNING
        while outcome == codes.RUNNING and self.nodes < end:
            self.game.work = 0
            if self._untested:
                outcome = self._test_a_choice()
            elif self._reopened is not None:
                outcome = self._choose(self._reopened)
            else:
                outcome = self._play_and_choose()
            self.nodes += 1 + self.game.work // _WORK_A_NODE
        return outcome

    def restart(self) -> None:
        """Look for another win, as the last led to no real one. Only the nogoods are kept."""
        self._take_choices_back()
        self.attempt += 1

    def _play_and_choose(self) -> int:
        game = self.game
        if not game.play(True):
            self._untested, self._needed = len(self._made), []
            return codes.RUNNING if self._made else codes.EXHAUSTED
        if not game.overdrawn.size:
            return codes.FOUND
        if game.choices.is_full():
            return codes.GAVE_UP
        busiest = self._subject(game.overdrawn.items[0])
        for index in range(game.overdrawn.size):
            subject = self._subject(game.overdrawn.items[index])
            if subject.activity > busiest.activity:
                busiest = subject
        return self._choose(busiest)

    def _choose(self, subject: Subject) -> int:
        """Add an action to a subject's order. If nogoods forbid every action, learn from that."""
        so_far, self._reopened = subject.latest, None
        self._prepare_children(so_far)
        best: Choice | None = None
        causes: list[Choice] = []
        for child in so_far.children:
            nogood = self._nogood_against(child)
            if nogood is not None:
                causes += nogood
            elif best is None or self._rank(child) < self._rank(best):
                best = child
        if best is None:
            # Some action has to come next, since one that is never played is passed over. So the
            # other choices of those nogoods cannot go together with the order so far.
            while so_far.parent is not None:
                causes.append(so_far)
                so_far = so_far.parent
            guilty = set(causes)
            return self._learn([choice for choice in self._made if choice in guilty])
        so_far.saved_phase, so_far.saved_in = best, self.attempt
        self._make(best)
        return codes.RUNNING

    def _make(self, choice: Choice) -> None:
        subject = self._subjects[choice.subject]
        choice.is_made, subject.latest = True, choice
        self._made.append(choice)
        self.game.choices.add(choice.subject, choice.action)

    def _prepare_children(self, choice: Choice) -> None:
        if not choice.children:
            if choice.parent is not None:
                actions = [each.action for each in choice.parent.children if each is not choice]
            elif choice.subject < relaxed.GROUPS:
                actions = self.game.groups.actions_in(choice.subject)
            else:
                actions = self.game.cycles.actions[choice.subject - relaxed.GROUPS]
            choice.children = [Choice(choice.subject, action, choice) for action in actions]
        if self.attempt > 1 and choice.saved_in != self.attempt and choice.children:
            choice.saved_phase = choice.children[self._rng.below(len(choice.children))]

    def _rank(self, choice: Choice) -> int:
        """Prefer the saved phase, and then the order of the last game. Lower is better."""
        if choice.parent is not None and choice.parent.saved_phase is choice:
            return 0
        return self.game.turn_of[choice.action] or relaxed.ACTIONS

    def _nogood_against(self, choice: Choice) -> list[Choice] | None:
        """Return a nogood that lacks only this choice."""
        self.game.work += len(choice.nogoods)
        for nogood in choice.nogoods:
            for other in nogood:
                if not other.is_made and other is not choice:
                    break
            else:
                return nogood
        return None

    def _test_a_choice(self) -> int:
        """Drop the latest untested choice, if the game is lost without it too."""
        number, choices = self._untested, self.game.choices
        choice = self._made[number - 1]
        subject = self._subjects[choice.subject]
        # Without the very last choice the game was not lost, and one that others follow must stay.
        if self._needed and subject.latest is choice:
            choices.is_dropped[number] = True
            if self.game.play(False):
                choices.is_dropped[number] = False
        if not choices.is_dropped[number]:
            self._needed.append(choice)
        elif choice.parent is not None:
            subject.latest = choice.parent
        self._untested -= 1
        return codes.RUNNING if self._untested else self._learn(self._needed[::-1])

    def _learn(self, nogood: list[Choice]) -> int:
        """Keep only the nogood's choices, which are in the order they were made, bar the last."""
        self._take_choices_back()
        self._nogoods += 1
        for choice in nogood:
            choice.nogoods.append(nogood)
            subject = self._subjects[choice.subject]
            subject.activity = self._nogoods + subject.activity // 2
        if not nogood:
            return codes.EXHAUSTED
        for choice in nogood[:-1]:
            self._make(choice)
        last = nogood[-1]
        self._reopened = self._subjects[last.subject]
        return codes.GAVE_UP if self._nogoods == _MOST_NOGOODS else codes.RUNNING

    def _take_choices_back(self) -> None:
        for choice in self._made:
            choice.is_made = False
            subject = self._subjects[choice.subject]
            subject.latest = subject.root
        self._made, self._reopened = [], None
        self.game.choices.size = 0

    def _subject(self, number: int) -> Subject:
        while len(self._subjects) <= number:
            self._subjects.append(Subject(len(self._subjects)))
        return self._subjects[number]
