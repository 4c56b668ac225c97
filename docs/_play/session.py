"""The page's Python side. Each action runs the very lines that the reader is shown."""

import json
import re

import yukonrules as yr

SOLVER_SECONDS = 10
GOALS = {
    yr.Goal.FOUNDATIONS: "Send every card home, from the Aces up.",
    yr.Goal.RUNS: "Put every card in a run from King to Ace.",
    yr.Goal.SUITS: "Send each suit home whole, as a run from King to Ace.",
}


class Session:
    """One game. :meth:`answer` takes the name of any public method, and its arguments."""

    def __init__(self):
        self._names = {"yr": yr}
        self._calls = []

    def answer(self, request):
        action, *arguments = json.loads(request)
        self._calls = []
        try:
            answer = getattr(self, action)(*arguments)
        except yr.YukonError as error:
            text, self._calls = str(error), []
            answer = {
                "refused": True,
                "message": text[0].upper() + text[1:] + "." * (text[-1] != "?"),
            }
        return json.dumps(answer | {"calls": self._calls})

    def pictures(self, theme):
        theme = getattr(yr.Theme, theme)
        cards = [yr.Card(rank, suit) for suit in yr.Suit for rank in yr.Rank]
        return {
            "back": yr.card_svg(None, theme=theme),
            "faces": {str(c): {"name": c.name, "svg": yr.card_svg(c, theme=theme)} for c in cards},
        }

    def deal(self, name, number):
        variant = yr.get_variant(name)
        if number and not re.fullmatch("[0-9]{1,100}", number):
            raise yr.YukonError("a deal is a whole number, such as 7")
        number = yr.Game.new(variant, int(number) if number else None).number
        return self._start(f"yr.Game.new(yr.{variant.name.upper().replace('-', '_')}, {number})")

    def open(self, code):
        return self._start(f"yr.from_code({json.dumps(code)})")

    def move(self, text, autoplay):
        self._run(f"move = yr.Move.parse({json.dumps(text)})")
        if yr.is_legal(self._game.state, self._names["move"]):
            return self._play(autoplay)
        return {"refused": True, "message": self._show("yr.why_illegal(game.state, move).message")}

    def tap(self, text, count, autoplay):
        place = yr.Place.parse(text)
        self._run(f"move = yr.best_move(game.state, yr.{place!r}, {count:d})")
        if self._names["move"] is not None:
            return self._play(autoplay)
        if place.area is yr.Area.STOCK:
            message = self._show("yr.why_illegal(game.state, yr.DEAL).message")
        else:
            message = f"The {self._game.state.pile(place).face_up[-count].name} has nowhere to go."
        return {"refused": True, "message": message}

    def undo(self):
        return self._step("game.undo()", "Undone.")

    def redo(self):
        return self._step("game.redo()", "Played again.")

    def restart(self):
        return self._step("game.restart()", "Back at the start of this deal.")

    def go_back(self, moves):
        while len(self._game.moves) > moves:
            self._run("game = game.undo()")
        return {"table": self._table()}

    def hint(self, turn):
        hints = self._run("hints = yr.hints(game.state)")
        if not hints:
            if self._show("yr.is_stuck(game.state)"):
                return {"message": "No way forward is left. Undo, or try a new deal."}
            return {"message": "No way forward is in sight, though there may be one."}
        index = turn % len(hints)
        move = self._show(f"yr.describe(game.state, hints[{index}].move)")
        purpose = self._show(f"hints[{index}].purpose.message")
        if (length := len(hints[index].line)) > 1:
            purpose = f"In {length} moves, {purpose[0].lower()}{purpose[1:]}"
        title = f"Hint {index + 1} of {len(hints)}" if len(hints) > 1 else "Hint"
        return {"message": f"{title}: {move}. {purpose}", "move": yr.to_dict(hints[index].move)}

    def share(self):
        return {"code": self._show("yr.to_code(game)")}

    def solve(self, code):
        """Judge the game of another session, which stays free to play on."""
        self._names["game"] = yr.from_code(code)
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
        message = "Drag a card, or tap it to send it to its best place."
        if game.moves:
            message = f"Here is the game after move {len(game.moves)}."
        deal = {
            "game": game.state.variant.name,
            "number": str(game.number or ""),  # Too large for JavaScript's numbers.
            "rules": rules_of(game.state.variant),
        }
        return {"deal": deal, "table": self._table(), "message": message}

    def _play(self, autoplay):
        said = yr.describe(self._game.state, self._names["move"])
        answer = self._step(f"game.play(move{', autoplay=True' * autoplay})", f"{said}.")
        if more := len(self._game.steps[-1]) - 1:
            answer["message"] += f" {more} more {'move' if more == 1 else 'moves'} followed."
        return answer

    def _step(self, expression, message):
        before = self._game
        after = self._run(f"game = {expression}")
        if after.moves:
            changes = yr.changes(before, after)
            turned = [event.card.name for event in changes if isinstance(event, yr.Flipped)]
            message += f" The {turned[0]} turns up." if len(turned) == 1 else ""
        return {"table": self._table(), "message": message}

    def _table(self):
        game = self._game
        return yr.to_dict(game) | {"moves": len(game.moves), "code": yr.to_code(game)}


def rules_of(variant):
    ranks = variant.empty_pile_ranks
    starters = " or ".join(f"{rank.name.title()}s" for rank in sorted(ranks)) or "nothing"
    starters = "any card" if len(ranks) == len(yr.Rank) else starters
    return f"Piles build {variant.build}, and empty piles take {starters}. {GOALS[variant.goal]}"
