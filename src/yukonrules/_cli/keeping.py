"""How the play command keeps a game: in a file, or else in the command that resumes it."""

import json
import os
import tempfile

import yukonrules as yr
from yukonrules._cli.terminal import one_line
from yukonrules._model.house_rule import raised_by_a_rule

_OF_OTHER_HOUSE_RULES = "unknown-house-rule", "forbidden-by-house-rule"


class Keeper:
    """It knows where the game was last kept, so that neither it nor another file is lost."""

    def __init__(self, game: yr.Game, path: str | None) -> None:
        self._path = path
        self._kept = [game]  # As it was at first, and at each save.

    def save(self, game: yr.Game, path: str) -> None:
        path = os.path.expanduser(path) or self._path or ""
        if not path or "\0" in path:
            raise yr.YukonError("Say where, as in: save game.json")
        if loss := self._loss(game, path):
            answer = input(f"{one_line(path)} holds {loss}. Replace it? [y/N] ")
            if answer.strip().lower() not in ("y", "yes"):
                raise yr.YukonError("Not saved. Choose another name.")
        yr.save(game, path)
        self._path = path
        self._kept.append(game)
        print(f"Saved to {one_line(path)}.")

    def _loss(self, game: yr.Game, path: str) -> str | None:
        """Say what would be lost with a file, unless that is only this game's own save."""
        if not os.path.isfile(path) or not os.path.getsize(path):
            return None
        try:
            old = yr.load(path, house_rules=game.variant.house_rules)
            with open(path, "rb") as file:
                json.load(file)  # load() would also find a save in the middle of a document.
        except ValueError as error:
            if raised_by_a_rule(error):
                raise
            is_a_save = isinstance(error, yr.ParseError) and error.key in _OF_OTHER_HOUSE_RULES
            return "another game" if is_a_save else "something other than a save"
        old_moves = old.seek(len(old.steps + old.redo_steps)).moves
        is_earlier = old.restart() == game.restart() and game.moves[: len(old_moves)] == old_moves
        return None if is_earlier or old in self._kept else "another game"

    def say_how_to_resume(self, game: yr.Game, flags: str) -> None:
        if not game.moves or game.moves == self._kept[-1].moves:
            return
        try:
            source = yr.to_code(game)
        except yr.YukonError:  # It is too long for a code.
            handle, path = tempfile.mkstemp(prefix="yukonrules-", suffix=".json")
            os.close(handle)
            yr.save(game, path)
            source = f'"{path}"'
        print("This game is not saved. To go on with it, run:")
        print(f"yukonrules play{flags} --resume {source}")
