"""The schema that the manual offers makes types that a strict client compiles against."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
# The compiler must refuse each of these lines, which it would not if a type were missing.
MISTAKES = """
declare const game: Game, hint: Hint;
// @ts-expect-error
game.status === "winning";
// @ts-expect-error
game.piles[0].suit === "spades";
// @ts-expect-error
game.piles[0].ids[0].toUpperCase();
// @ts-expect-error
hint.purpose === "wins-a-card";
"""


def run(program, *arguments):
    path = shutil.which(program, path=ROOT / "node_modules/.bin")
    assert path, "first run: npm ci"
    done = subprocess.run([path, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_example_client_passes_strict_checks(tmp_path):
    run("json2ts", ROOT / "docs/reference/plain-data.schema.json", tmp_path / "yukon.d.ts")
    (tmp_path / "client.ts").write_text((ROOT / "examples/web_client.ts").read_text() + MISTAKES)
    run("tsc", "--strict", "--noEmit", "--target", "es2022", tmp_path / "client.ts")
