"""Deciding the loose game, by learning which choices cannot go together.

A lost deal is usually lost in a few groups, beside countless harmless choices in the others. So
this makes choices only in groups that run out of landings. When the game then cannot be played out,
it finds the few choices that are to blame, a *clash*, and never makes them together again, as a SAT
solver learns clauses. Say that 8D is buried for good::

    : <2S> 7C
    : <2C> 7S
    : 8H

With 7C first on 8H, 7C can leave only by going home, which needs 2C from under 7S: a clash of one
choice. 7S first is another, and so is 8H going home first. No choice is left, so the game is lost.
"""

from yukonrules._search.dice import Dice
from yukonrules.solver._kernel.groups import ACTS, GROUPS
from yukonrules.solver._kernel.loose_game import MAX_CHOICES, LooseGame
from yukonrules.solver._kernel.search import EXHAUSTED, FOUND, FULL, RUNNING

_MOST_CLASHES = 100_000
_WORK_A_NODE = 600


class Prefix:
    """The start of one group's order: the same choice means another thing after other choices."""

    def __init__(self, group: int, act: int, shorter: "Prefix | None") -> None:
        self.group = group
        self.act = act
        self.shorter = shorter
        self.longer: list[Prefix] = []  # With each act that may come next.
        self.clashes: list[list[Prefix]] = []
        self.is_made = False
        self.habit: Prefix | None = None  # The longer one that was chosen last.
        self.habit_round = 0
        # In a group's empty prefix only:
        self.longest = self
        self.blame = 0


class Untangler:
    def __init__(self, game: LooseGame) -> None:
        self.game = game
        self.roots: list[Prefix] = []  # By group.
        self.made: list[Prefix] = []
        self.to_blame: list[Prefix] = []
        self.suspect = 0  # The choice to be tested next for its part in a lost play-out, or 0.
        self.clashes = 0
        self.round = 1
        self.dice = Dice(1)
        self.nodes = 0

    def run(self, nodes: int) -> int:
        """Go on until so many more nodes have been counted. FOUND is a win of the loose game."""
        end, outcome = self.nodes + nodes, RUNNING
        while outcome == RUNNING and self.nodes < end:
            self.game.work = 0
            outcome = self._test_suspect() if self.suspect else self._choose()
            self.nodes += 1 + self.game.work // _WORK_A_NODE
        return outcome

    def look_for_another_win(self) -> None:
        """Start again with other habits. What has been learned is kept."""
        self._take_back_choices()
        self.round += 1

    def _choose(self) -> int:
        game = self.game
        if not game.play_out(True):
            self.suspect, self.to_blame = game.choices, []
            return RUNNING if game.choices else EXHAUSTED
        if not game.overdrawn:
            return FOUND
        if game.choices == MAX_CHOICES:
            return FULL
        root = self._root(game.overdrawn[0])
        for group in game.overdrawn:
            if self._root(group).blame > root.blame:
                root = self._root(group)
        return self._extend(root)

    def _extend(self, root: Prefix) -> int:
        """Add an act to a group's order. If clashes forbid every act, that is a clash too."""
        so_far = root.longest
        self._list_longer(so_far)
        best: Prefix | None = None
        cause: list[Prefix] = []
        for choice in so_far.longer:
            clash = self._clash_with(choice)
            if clash is not None:
                cause += clash
            elif best is None or self._turn(choice) < self._turn(best):
                best = choice
        if best is None:
            while so_far.shorter is not None:
                cause.append(so_far)
                so_far = so_far.shorter
            guilty = set(cause)
            return self._learn([choice for choice in self.made if choice in guilty])
        so_far.habit, so_far.habit_round = best, self.round
        best.is_made, root.longest = True, best
        self.made.append(best)
        game = self.game
        game.choices += 1
        game.chosen_group[game.choices], game.chosen_act[game.choices] = best.group, best.act
        game.is_dropped[game.choices] = False
        return RUNNING

    def _list_longer(self, so_far: Prefix) -> None:
        if not so_far.longer:
            if so_far.shorter is not None:
                acts: list[int] = [each.act for each in so_far.shorter.longer if each is not so_far]
            elif so_far.group < GROUPS:
                acts = self.game.groups.acts_in(so_far.group)
            else:
                acts = self.game.loops.acts[so_far.group - GROUPS]
            for act in acts:
                so_far.longer.append(Prefix(so_far.group, act, so_far))
        if self.round > 1 and so_far.habit_round != self.round and so_far.longer:
            so_far.habit = so_far.longer[self.dice.below(len(so_far.longer))]

    def _turn(self, choice: Prefix) -> int:
        """Prefer the habit, and then the order of the last play-out."""
        if choice.shorter is not None and choice.shorter.habit is choice:
            return 0
        return self.game.turn_of[choice.act] or ACTS

    def _clash_with(self, choice: Prefix) -> list[Prefix] | None:
        self.game.work += len(choice.clashes)
        for clash in choice.clashes:
            for other in clash:
                if not other.is_made and other is not choice:
                    break
            else:
                return clash
        return None

    def _test_suspect(self) -> int:
        """Drop each choice without which the game is still lost, the latest first."""
        game, choice = self.game, self.made[self.suspect - 1]
        root = self.roots[choice.group]
        # Without the very last choice the game was not lost, and one that others follow must stay.
        if self.to_blame and root.longest is choice:
            game.is_dropped[self.suspect] = True
            game.is_dropped[self.suspect] = not game.play_out(False)
        if not game.is_dropped[self.suspect]:
            self.to_blame.append(choice)
        elif choice.shorter is not None:
            root.longest = choice.shorter
        self.suspect -= 1
        return RUNNING if self.suspect else self._learn(self.to_blame)

    def _learn(self, clash: list[Prefix]) -> int:
        self._take_back_choices()
        self.clashes += 1
        for choice in clash:
            choice.clashes.append(clash)
            root = self.roots[choice.group]
            root.blame = self.clashes + root.blame // 2
        return EXHAUSTED if not clash else FULL if self.clashes == _MOST_CLASHES else RUNNING

    def _take_back_choices(self) -> None:
        for choice in self.made:
            choice.is_made = False
            self.roots[choice.group].longest = self.roots[choice.group]
        self.made = []
        self.game.choices = 0

    def _root(self, group: int) -> Prefix:
        while len(self.roots) <= group:
            self.roots.append(Prefix(len(self.roots), 0, None))
        return self.roots[group]
