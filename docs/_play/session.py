"""The page's Python side. Each action runs the very lines that the reader is shown."""

import itertools
import json
import re
from urllib.parse import urlencode

import attrs

import yukonrules as yr

SOLVER_SECONDS = 10
LONGEST_RULES_IN_A_LINK = 100
MOST_FANNED = 3
ENDINGS = {
    yr.Status.WON: "You won!",
    yr.Status.LOST: "This game cannot be won from here. Undo, or try a new deal.",
}


class Session:
    """One game. :meth:`answer` takes the name of any public method, and its arguments.

    Every table comes with a *record*, from which :meth:`resume` makes the game again: the share
    code of its start, the text of each step, and how many of the steps are played. A save or a
    share code would do too, but writing one after every move takes longer as the game goes on.
    """

    def __init__(self):
        self._names = {"yr": yr}
        self._calls = []
        self._record = None

    def answer(self, request):
        action, *arguments = json.loads(request)
        self._calls = []
        try:
            answer = getattr(self, action)(*arguments)
        except yr.YukonError as error:
            self._calls = []
            answer = {"refused": True, "message": sentence(str(error))}
        return json.dumps(answer | {"calls": self._calls})

    def deal(self, rules, number):
        variant = yr.Variant.parse(rules)
        if number and not re.fullmatch("[0-9]{1,100}", number):
            raise yr.YukonError("a deal is a whole number of up to 40 digits, such as 7")
        self._start(python_for(yr.Game.new(variant, int(number) if number else None)))
        return self._opening()

    def open(self, code):
        self._start(f"yr.from_code({literal(code)})")
        return self._opening() | {"code": yr.to_code(self._game)}

    def resume(self, record):
        self._start(python_for(yr.from_code(record["start"])))
        for step in record["steps"]:
            moves = ", ".join(f"yr.Move.parse({literal(move)})" for move in step.split())
            self._run(f"game = game.play({moves})")
        if record["played"] < len(record["steps"]):
            self._run(f"game = game.seek({record['played']:d})")
        self._record = record
        return self._opening()

    def move(self, text, autoplay):
        move = self._run(f"move = yr.Move.parse({literal(text)})")
        if yr.is_legal(self._game.state, move):
            return self._play(autoplay)
        return self._refuse("move")

    def tap(self, text, count, autoplay):
        place = yr.Place.parse(text)
        if self._run(f"move = yr.best_move(game.state, yr.{place!r}, {count:d})") is not None:
            return self._play(autoplay)
        return self._refuse(f"yr.{place!r}, {count:d}")

    def outcome(self):
        """This can take a second, so the page asks for it once the move is on the screen."""
        outcome = self._show("yr.outcome(game.state)")
        if outcome is None:
            self._calls = []  # The same line after every move would bury the others.
        return {"ending": ENDINGS.get(outcome)}

    def undo(self):
        return self._step("game.undo()", self._record["played"] - 1, "Undone.")

    def redo(self):
        return self._step("game.redo()", self._record["played"] + 1, "Played again.")

    def restart(self):
        self._record["steps"] = []
        return self._step("game.restart()", 0, "Back at the start of this deal.")

    def go_back(self, moves):
        totals = itertools.accumulate(map(len, self._game.steps))
        steps = sum(total <= moves for total in totals)
        return self._step(f"game.seek({steps})", steps, "")

    def hint(self, turn):
        hints = self._run("hints = yr.hints(game.state)")
        if not hints:
            return self.outcome() | {"message": "No hint was found, but a move may still help."}
        index = turn % len(hints)
        move = self._show(f"yr.describe(game.state, hints[{index}].move)")
        purpose = self._show(f"hints[{index}].purpose.message")
        if (length := len(hints[index].line)) > 1:
            purpose = f"In {length} moves, {purpose[0].lower()}{purpose[1:]}"
        title = f"Hint {index + 1} of {len(hints)}" if len(hints) > 1 else "Hint"
        return {"message": f"{title}: {move}. {purpose}", "move": yr.to_dict(hints[index].move)}

    def share(self):
        return {"code": self._show("yr.to_code(game)")}

    def solve(self, record):
        """Judge the game of another session, which stays free to play on."""
        self.resume(record)
        self._calls = []
        solver = self._run("from yukonrules import solver")
        solution = self._run(f"solution = solver.solve(game.state, seconds={SOLVER_SECONDS})")
        self._show("solution.verdict.name")
        if solution.verdict is solver.Verdict.WINNABLE:
            message = (
                f"Yes, you can still win: the solver found a way in {len(solution.moves)} moves."
            )
            return {"message": message, "win": [str(move) for move in solution.moves]}
        if solution.verdict is solver.Verdict.UNKNOWN:
            return {"message": f"The solver could not tell in {SOLVER_SECONDS} seconds."}
        if not self._game.moves:
            return {"message": "No: this deal cannot be won, however it is played."}
        return {"message": "No, this game cannot be won from here.", "lost": True}

    def review(self):
        review = self._run(f"review = solver.review(game, seconds={SOLVER_SECONDS})")
        index = self._show("review.turning_point")
        if index is None:
            return {"message": "No move of yours was found to blame: the deal may be a lost one."}
        before = self._game.states[index]
        played = yr.describe(before, self._game.moves[index])
        return {
            "message": f"Move {index + 1} lost the game: {played}.",
            "turning_point": index,
            "better": {
                "message": f"This keeps the win: {yr.describe(before, review.better)}.",
                "move": yr.to_dict(review.better),
            },
        }

    @property
    def _game(self):
        return self._names["game"]

    def _run(self, statement):
        """Run an assignment or an import, and return the value that it names."""
        exec(statement, self._names)
        self._calls.append({"source": statement})
        return self._names[statement.partition(" = ")[0].split()[-1]]

    def _show(self, expression):
        value = eval(expression, self._names)
        self._calls.append({"source": expression, "result": None if value is None else repr(value)})
        return value

    def _start(self, expression):
        self._run("import yukonrules as yr")
        game = self._run(f"game = {expression}")
        steps = [*map(text_of, game.steps)]
        self._record = {"start": yr.to_code(game.restart()), "steps": steps, "played": len(steps)}

    def _opening(self):
        message = "Drag a card, or tap it to send it to its best place."
        if moves := len(self._game.moves):
            message = f"Here is the game after move {moves}."
        return {"deal": about(self._game), "table": self._table(), "message": message}

    def _refuse(self, arguments):
        reason = self._show(f"yr.explain(game.state, {arguments}).message")
        return {"refused": True, "message": sentence(reason)}

    def _play(self, autoplay):
        before = self._game
        said = sentence(yr.explain(before.state, self._names["move"]).message)
        after = self._run(f"game = game.play(move{', autoplay=True' * autoplay})")
        (step,) = after.undo().redo_steps  # Unlike after.steps, this does not walk the whole game.
        self._record["steps"][self._record["played"] :] = [text_of(step)]
        self._record["played"] += 1
        said += turned_up(before, after)
        if more := len(step) - 1:
            said += f" {more} more {'move' if more == 1 else 'moves'} followed."
        return {"table": self._table(), "message": said}

    def _step(self, expression, played, message):
        self._run(f"game = {expression}")
        self._record["played"] = played
        return {"table": self._table(), "message": message}

    def _table(self):
        played = self._record["steps"][: self._record["played"]]
        moves = len(" ".join(played).split())
        return yr.to_dict(self._game) | {"moves": moves, "record": self._record}


def literal(text):
    return json.dumps(text, ensure_ascii=False)


def sentence(text):
    return text[0].upper() + text[1:] + "." * (text[-1] != "?")


def text_of(step):
    return " ".join(map(str, step))


def turned_up(before, after):
    cards = [event.card for event in yr.changes(before, after) if isinstance(event, yr.Flipped)]
    return f" The {cards[0].name} turns up." if len(cards) == 1 else ""


def nearest_game(variant):
    return yr.get_variant(variant.to_text().split()[0])


def changed_fields(variant):
    """Return the fields in which a variant differs from the nearest game of the catalog."""
    usual = attrs.asdict(nearest_game(variant), recurse=False)
    return {key: getattr(variant, key) for key in usual if getattr(variant, key) != usual[key]}


def python_for(start):
    """Return the plainest expression that gives a game with no moves."""
    if start.number is None:
        return f"yr.from_code({literal(yr.to_code(start))})"
    changed = changed_fields(start.variant)
    variant = f"yr.{nearest_game(start.variant).name.upper().replace('-', '_')}"
    if not all(isinstance(value, bool) for value in changed.values()):
        variant = f"yr.Variant.parse({literal(start.variant.to_text())})"
    elif changed:
        variant += f".replace({', '.join(f'{key}={value}' for key, value in changed.items())})"
    return f"yr.Game.new({variant}, {start.number})"


def changes_in_words(variant):
    settings = {
        option.key: f"{option.message}: {option.labels[option.choices.index(option.value)].lower()}"
        for option in yr.options(variant)
    }
    return [
        sentence(settings.get(key) or f"it has its own {key.replace('_', ' ')}")
        for key in changed_fields(variant)
        if key != "name"
    ]


def about(game):
    """Return what the page shows of a game that stays the same from move to move."""
    variant, rules = game.variant, game.variant.to_text()
    link = {"game": rules, "deal": game.number}
    if game.number is None or len(rules) > LONGEST_RULES_IN_A_LINK:
        link = {"code": yr.to_code(game.restart())}
    topics = itertools.groupby(yr.rules_of(variant), lambda rule: rule.key.split("-")[0])
    return {
        "game": nearest_game(variant).name,
        "title": variant.title,
        "rules": rules,
        "number": str(game.number or ""),  # Too large for JavaScript's numbers.
        "link": f"?{urlencode(link)}",
        "switches": [yr.to_dict(each) for each in yr.options(variant) if type(each.value) is bool],
        "changes": changes_in_words(variant),
        "paragraphs": [" ".join(rule.message for rule in each) for _, each in topics],
        "fanned": min((variant.stock and variant.stock.draw) or 1, MOST_FANNED),
    }
