"""How the page to play on loads, what it remembers, and what it says when it cannot start."""

import collections
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playing import CARDS_BY_PLACE, assert_shows, cards_of, message, press, settle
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


def test_a_game_outlasts_a_reload_and_a_visit_to_another_page(page):
    page.check("#yk-foundation_to_tableau")
    settle(page)
    game = yr.Game.new(yr.YUKON_KINGS.replace(foundation_to_tableau=True), 1)
    while len(game.steps) < 3 or len(game.steps[-1]) == 1:
        press(page, "Hint")
        press(page, "Play it")
        game = game.play(yr.hint(game.state), autoplay=True)
    press(page, "Undo")
    press(page, "Undo")
    page.check("#yk-colors")
    page.uncheck("#yk-autoplay")
    page.locator("#how-to-play .headerlink").dispatch_event("click")

    page.reload()
    assert_shows(page, game.undo().undo())
    switches = "colors", "autoplay", "foundation_to_tableau"
    assert [page.is_checked(f"#yk-{name}") for name in switches] == [True, False, True]
    press(page, "Redo")
    for title in "Installing", "Play in your browser":
        page.locator(".sidebar-tree").get_by_role("link", name=title).click()
    assert_shows(page, game.undo())
    press(page, "Redo")
    assert_shows(page, game)
    page.uncheck("#yk-colors")
    page.check("#yk-autoplay")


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
        expect(message(page)).to_contain_text("The game cannot start.")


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
