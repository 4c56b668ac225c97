"""How the page to play on loads, and what it says when it cannot start."""

import collections
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playing import CARDS_BY_PLACE, assert_shows, cards_of, message, press
from playwright.sync_api import expect

import yukonrules as yr


def test_the_deal_shows_before_python_and_each_file_is_fetched_once(visit, manual):
    with visit(manual) as page:
        fetched, held = collections.Counter(), []
        page.context.on("request", lambda request: fetched.update([request.url]))
        page.route("**/python-files.json", lambda route: held.append(route))
        page.goto("play.html?game=russian")
        expect(message(page)).to_contain_text("Loading Python")
        start = yr.Game.new(yr.RUSSIAN, 1)
        assert page.locator(".yk-place").evaluate_all(CARDS_BY_PLACE) == cards_of(start)
        while not held:
            page.wait_for_timeout(10)
        held[0].continue_()
        assert_shows(page, start)
        assert len(page.workers) == 1
        press(page, "Can I still win?")
        expect(page.locator("#yk-calls")).to_contain_text("solution.verdict")
        assert len(page.workers) == 2
    assert sum(url.endswith(".wasm") for url in fetched) == 1
    assert [url for url, n in fetched.items() if n > 1 and url.startswith("http")] == []


def test_from_a_file_the_page_says_how_to_serve_it(visit, manual):
    with visit(manual) as page:
        page.goto((manual / "play.html").as_uri())
        expect(message(page)).to_contain_text("python -m http.server")


@pytest.mark.parametrize("lost", ["pyodide/pyodide.mjs", "pyodide/pyodide.asm.wasm"])
def test_a_failed_download_is_reported(visit, manual, tmp_path, lost):
    shutil.copy(manual / "play.html", tmp_path)
    shutil.copytree(manual / "_static", tmp_path / "_static")
    (tmp_path / "_static/play" / lost).unlink()
    with visit(tmp_path) as page:
        page.goto("play.html")
        expect(message(page)).to_contain_text(f"The server refused {lost} (404). Try again later.")


def test_after_a_lost_connection_the_page_offers_to_try_again(visit, manual):
    with visit(manual) as page:
        page.route("**/*.wasm", lambda route: route.abort(), times=1)
        page.goto("play.html")
        expect(message(page)).to_contain_text("Check your connection")
        press(page, "Try again")
        expect(message(page)).to_contain_text("Drag a card")


def test_without_node_the_manual_builds_and_the_page_says_what_it_lacks(visit, tmp_path):
    extensions = str(Path(__file__).parents[1] / "_ext")
    (tmp_path / "index.rst").write_text("Play\n====\n\n.. playable::\n")
    (tmp_path / "conf.py").write_text(
        f"import sys; sys.path.append({extensions!r})\n"
        "extensions, html_theme, playable_pyodide = ['playable'], 'furo', 'not installed'"
    )
    subprocess.run([sys.executable, "-m", "sphinx", "-qW", tmp_path, tmp_path / "out"], check=True)
    with visit(tmp_path / "out") as page:
        page.goto("index.html")
        expect(message(page)).to_contain_text("built without Pyodide")
