"""The page to play on, used as a reader would, and held to what the library says outside it."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import yukonrules as yr

DESKTOP, PHONE = {"width": 1366, "height": 900}, {"width": 390, "height": 844}
FIRST_DEAL = yr.Game.new(yr.YUKON_KINGS, 1)
ACE_ONTO_TWO = FIRST_DEAL.play(yr.Move.parse("2:5>6"))
CARDS_BY_PLACE = """places => Object.fromEntries(places.map(place => [
    place.dataset.place, [...place.querySelectorAll(".yk-card")].map(card => card.dataset.card)
]))"""
LATE_REQUESTS = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (request) { setTimeout(post.bind(this), 500, request) };
"""


@pytest.fixture(scope="module")
def loaded(visit, manual):
    with visit(manual) as page:
        page.goto("play.html?game=scorpion&deal=7")
        assert_shows(page, yr.Game.new(yr.SCORPION, 7))
        yield page


@pytest.fixture
def page(loaded):
    loaded.set_viewport_size(DESKTOP)
    loaded.emulate_media(reduced_motion="reduce")
    deal(loaded, "yukon-kings", 1)
    return loaded


def settle(page):
    page.wait_for_selector("#yk:is([data-phase=ready], [data-phase=failed])")


def deal(page, name, number):
    page.locator("#yk-game").evaluate("(games, name) => games.value = name", name)
    page.fill("#yk-number", str(number))
    page.press("#yk-number", "Enter")
    settle(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)


def message(page):
    return page.locator("#yk-message")


def corner(page, card):
    box = page.locator(f"[data-card='{card}']").bounding_box()
    return box["x"] + 8, box["y"] + 6


def drag(page, card, onto):
    page.mouse.move(*corner(page, card))
    page.mouse.down()
    page.mouse.move(*corner(page, onto), steps=3)
    page.mouse.up()


def assert_shows(page, game):
    settle(page)
    piles = {str(place): game.state.pile(place) for place in game.state.variant.places}
    assert page.locator(".yk-place").evaluate_all(CARDS_BY_PLACE) == {
        place: [""] * pile.hidden + [*map(str, pile.face_up)] for place, pile in piles.items()
    }


def test_every_game_is_dealt_and_fits_a_phone(page, manual):
    page.set_viewport_size(PHONE)
    for name, variant in yr.FAMILY.items():
        deal(page, name, 3)
        assert_shows(page, yr.Game.new(variant, 3))
        boxes = page.locator(".yk-place").evaluate_all(
            "places => places.map(place => place.getBoundingClientRect().toJSON())"
        )
        assert all(b["width"] > 33 and 0 <= b["left"] < b["right"] <= 390 for b in boxes), name
        assert (manual / page.get_attribute("#yk-all-rules", "href")).stem == name


def test_a_tap_plays_and_undo_takes_it_back(page):
    page.touchscreen.tap(*corner(page, "AS"))
    expect(message(page)).to_contain_text("onto the two of hearts. The jack of diamonds turns up.")
    assert_shows(page, ACE_ONTO_TWO)
    press(page, "Undo")
    assert_shows(page, FIRST_DEAL)
    press(page, "Redo")
    assert_shows(page, ACE_ONTO_TWO)
    press(page, "Restart")
    assert_shows(page, FIRST_DEAL)
    page.go_back()
    expect(message(page)).to_have_text("Here is the game after move 1.")
    assert_shows(page, ACE_ONTO_TWO)


def test_a_tap_on_the_stock_deals(page):
    deal(page, "scorpion", 1)
    press(page, "stock, 3 left")
    assert_shows(page, yr.Game.new(yr.SCORPION, 1).play(yr.DEAL, autoplay=True))
    press(page, "Empty stock")
    dealt = yr.apply(yr.deal(yr.SCORPION, 1), yr.DEAL)
    expect(message(page)).to_have_text(yr.why_illegal(dealt, yr.DEAL).message)


def test_a_drag_plays_or_says_why_not(page):
    drag(page, "AS", onto="3D")
    reason = yr.why_illegal(FIRST_DEAL.state, yr.Move.parse("2:5>1"))
    expect(message(page)).to_have_text(reason.message)
    assert_shows(page, FIRST_DEAL)
    drag(page, "AS", onto="2H")
    assert_shows(page, ACE_ONTO_TWO)


def test_a_finger_drags(page):
    page.set_viewport_size(PHONE)
    screen = page.context.new_cdp_session(page)
    start, end = [dict(zip("xy", corner(page, card), strict=True)) for card in ("AS", "2H")]
    for kind, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(message(page)).to_contain_text("Ace of spades")
    assert_shows(page, ACE_ONTO_TWO)


def test_the_keyboard_is_enough(page):
    page.get_by_role("button", name="three of diamonds, pile 1").focus()
    for key in ["ArrowRight", *["ArrowUp"] * 4]:
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_accessible_name(
        "ace of spades, pile 2, under 4, on 1 face down"
    )
    for key in ["Space", *["ArrowRight"] * 4, "Space"]:
        page.keyboard.press(key)
    assert_shows(page, ACE_ONTO_TWO)
    expect(page.locator(":focus")).to_have_accessible_name("eight of clubs, pile 6")
    page.keyboard.press("u")
    assert_shows(page, FIRST_DEAL)
    for key in "ArrowUp", "ArrowUp", "Enter":
        page.keyboard.press(key)
    assert_shows(page, FIRST_DEAL.play(yr.Move.parse("6:3>1"), autoplay=True))


def test_hints_give_reasons_and_the_python_shown_plays_the_same_game(page):
    for hint in yr.hints(FIRST_DEAL.state)[:2]:
        press(page, "Hint")
        expect(message(page)).to_contain_text(yr.describe(FIRST_DEAL.state, hint.move))
        expect(message(page)).to_contain_text(hint.purpose.message, ignore_case=True)
    press(page, "Play it")
    press(page, "Copy")
    names = {}
    exec(page.evaluate("navigator.clipboard.readText()"), names)
    assert names["game"] == FIRST_DEAL.play(hint.move, autoplay=True)
    assert_shows(page, names["game"])


@pytest.mark.parametrize(("number", "cause"), [("seven", "whole number"), ("0", "at least 1")])
def test_a_bad_deal_number_loses_nothing(page, number, cause):
    deal(page, "yukon-kings", number)
    expect(message(page)).to_contain_text(cause)
    assert_shows(page, FIRST_DEAL)


def test_the_solver_finds_the_losing_move_and_then_wins(page):
    deal(page, "yukon-kings", 8)
    page.uncheck("#yk-autoplay")
    start = yr.Game.new(yr.YUKON_KINGS, 8)
    drag(page, start.state.tableau[1].face_up[-3], onto=start.state.tableau[0].top)
    assert_shows(page, start.play(yr.Move.parse("2:3>1")))
    page.check("#yk-autoplay")
    press(page, "Can I still win?")
    press(page, "Where did I go wrong?")
    expect(message(page)).to_contain_text("Move 1 lost the game")
    press(page, "Go back there")
    assert_shows(page, start)
    press(page, "Can I still win?")
    page.evaluate("() => { const wait = setTimeout; setTimeout = (action) => wait(action) }")
    press(page, "Watch the win")
    expect(message(page)).to_have_text("You won!")
    expect(page.locator(".yk-foundation .yk-card")).to_have_count(52)


def test_play_goes_on_while_the_solver_thinks(page):
    deal(page, "quadruple-yukon", 1)
    press(page, "Can I still win?")
    press(page, "Hint")
    press(page, "Play it")
    start = yr.Game.new(yr.QUADRUPLE_YUKON, 1)
    assert_shows(page, start.play(yr.hint(start.state), autoplay=True))
    expect(page.locator("#yk[data-solving]")).to_have_count(0)


def test_a_share_link_opens_the_game_and_a_cut_one_says_so(page):
    drag(page, "AS", onto="2H")
    press(page, "Share")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == page.url
    page.goto(link)
    assert_shows(page, ACE_ONTO_TWO)
    page.goto(link[:-2])
    expect(message(page)).to_contain_text("This link does not work, so here is a new deal.")
    expect(page.locator(".yk-card")).to_have_count(52)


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
        # On a busy machine, a download can fail before the worker gets its first request.
        page.add_init_script(LATE_REQUESTS)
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
