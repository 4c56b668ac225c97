"""The page to play on, used as a reader would, and held to what the library says outside it."""

import pytest
from playing import (
    ACE_ONTO_TWO,
    FIRST_DEAL,
    PHONE,
    PHONE_SIDEWAYS,
    SHORT_WINDOW,
    SMALL_PHONE,
    assert_shows,
    corner,
    deal,
    drag,
    message,
    press,
    settle,
)
from playwright.sync_api import expect

import yukonrules as yr

BOXES = "elements => elements.map(element => element.getBoundingClientRect().toJSON())"
IS_IN_SIGHT = """selector => {
    const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
    return top > -1 && bottom < document.querySelector(".yk-bar").getBoundingClientRect().top + 1;
}"""


def copied_game(page):
    press(page, "Copy")
    names = {}
    exec(page.evaluate("navigator.clipboard.readText()"), names)
    return names["game"]


def open_record(page, game):
    """Open a game without a reload, by making it the one that the Back button returns to."""
    steps = [" ".join(map(str, step)) for step in game.steps]
    record = {"start": yr.to_code(game.restart()), "steps": steps, "played": len(steps)}
    page.evaluate(
        """record => {
            sessionStorage["yukonrules " + record.start] = JSON.stringify(record);
            history.pushState({ key: record.start }, "");
            history.pushState(null, "");
            history.back();
        }""",
        record,
    )
    expect(page.locator("#yk-number")).to_have_value(str(game.number))
    assert_shows(page, game)


def test_every_game_is_dealt_and_fits_a_phone(page, manual):
    page.set_viewport_size(PHONE)
    for name, variant in yr.FAMILY.items():
        deal(page, name, 3)
        assert_shows(page, yr.Game.new(variant, 3))
        boxes = page.locator(".yk-place").evaluate_all(BOXES)
        assert all(b["width"] > 33 and 0 <= b["left"] < b["right"] <= 390 for b in boxes), name
        assert (manual / page.get_attribute("#yk-rules-page", "href")).stem == name
        rules = " ".join(page.locator("#yk-rules li").all_inner_texts())
        assert rules == " ".join(rule.message for rule in yr.rules_of(variant))


def assert_all_in_sight(page, window):
    for box in page.locator(".yk-felt, .yk-card:last-child, .yk-slot").evaluate_all(BOXES):
        assert -1 < box["top"] <= box["bottom"] < window["height"] + 1
        assert 0 <= box["left"] <= box["right"] <= window["width"]


@pytest.mark.parametrize("window", [PHONE_SIDEWAYS, SHORT_WINDOW])
def test_every_game_fits_a_short_window(page, window):
    page.set_viewport_size(window)
    for name in yr.FAMILY:
        deal(page, name, 3)
        assert_all_in_sight(page, window)


def test_a_long_pile_closes_up_and_leaves_the_cards_their_size(page):
    game = yr.Game.new(yr.YUKON_KINGS, 8)
    for _ in range(12):
        onto_piles = [m for m in yr.legal_moves(game.state) if m.target.area is yr.Area.TABLEAU]
        game = max(map(game.play, onto_piles), key=longest_pile)
    assert longest_pile(game) > 25
    page.set_viewport_size(PHONE_SIDEWAYS)
    deal(page, "yukon-kings", 8)
    width = page.locator(".yk-card").first.bounding_box()["width"]
    open_record(page, game)
    pile = max(range(7), key=lambda index: len(game.state.tableau[index]))
    *_, covered, top = page.locator(f"[data-place='{pile + 1}'] .yk-card").evaluate_all(BOXES)
    assert top["width"] == width
    assert 0.25 < (top["y"] - covered["y"]) / width < 0.3
    assert top["bottom"] < page.locator(".yk-felt").evaluate_all(BOXES)[0]["bottom"]


def longest_pile(game):
    return max(map(len, game.state.tableau))


def test_a_draw_of_three_is_fanned(page):
    deal(page, "tasmanian-patience", 2)
    for _ in range(2):
        page.click(".yk-stock button")
        settle(page)
    *_, beneath, first, second, third = page.locator(".yk-waste .yk-card").evaluate_all(BOXES)
    assert beneath["x"] == first["x"]
    assert min(second["x"] - first["x"], third["x"] - second["x"]) > first["width"] / 3


def test_the_switches_change_the_rules_and_keep_the_deal(page):
    expect(page.locator("#yk-switches label")).to_have_count(3)
    page.get_by_label("Deal some cards face down").uncheck()
    settle(page)
    page.get_by_label("Cards may come back from the foundations").check()
    relaxed = yr.YUKON_KINGS.replace(face_down=False, foundation_to_tableau=True)
    assert_shows(page, yr.Game.new(relaxed, 1))
    assert copied_game(page) == yr.Game.new(relaxed, 1)
    expect(page.locator("#yk-rules")).to_contain_text("may come back to a pile")
    press(page, "New deal")
    assert copied_game(page).variant == relaxed
    deal(page, "scorpion", 1)
    expect(page.locator("#yk-switches label")).to_have_text(
        ["Deal some cards face down", "Any suit may go to any foundation"]
    )
    expect(page.locator("#yk-changes")).to_be_hidden()


def test_an_ace_is_dragged_to_any_foundation(page):
    deal(page, "yukon-kings", 15)
    page.get_by_label("Any suit may go to any foundation").check()
    settle(page)
    page.locator("[data-card='AH']").drag_to(page.locator("[data-place='F1'] .yk-slot"))
    game = yr.Game.new(yr.YUKON_KINGS.replace(any_foundation=True), 15)
    assert_shows(page, game.play(yr.Move.parse("4>F1")))
    assert copied_game(page).moves == (yr.Move.parse("4>F1"),)


def test_changed_rules_are_named(page):
    layout = yr.Layout.from_counts([0, 2, 4, 6], [10] * 4)
    variant = yr.ALASKA.replace(name="Ours 🂡", layout=layout, face_down=False, cells=3)
    open_record(page, yr.Game.new(variant, 5))
    expect(page.locator("#yk-changes")).to_have_text(
        "Ours 🂡 is Alaska with changed rules. It has its own layout. "
        "Deal some cards face down: no. Number of cells: 3."
    )


def test_new_deal_takes_a_number_only_if_one_was_typed(page):
    page.fill("#yk-number", "77")
    press(page, "New deal")
    assert_shows(page, yr.Game.new(yr.YUKON_KINGS, 77))
    press(page, "New deal")
    assert copied_game(page).number != 77


def test_control_z_undoes_unless_a_number_is_being_typed(page):
    drag(page, "AS", onto="2H")
    assert_shows(page, ACE_ONTO_TWO)
    page.focus("#yk-new")
    for key, game in ("Control+z", FIRST_DEAL), ("Control+Shift+Z", ACE_ONTO_TWO):
        page.keyboard.press(key)
        assert_shows(page, game)
    page.locator("#yk-number").press_sequentially("5")
    page.keyboard.press("Control+z")
    assert_shows(page, ACE_ONTO_TWO)


def test_letter_keys_work_wherever_nothing_is_being_typed(page):
    drag(page, "AS", onto="2H")
    page.get_by_role("heading", name="Play in your browser").click()
    page.keyboard.press("u")
    assert_shows(page, FIRST_DEAL)
    page.focus("#yk-autoplay")
    page.keyboard.press("R")
    assert_shows(page, ACE_ONTO_TWO)
    page.get_by_placeholder("Search").press_sequentially("run")
    expect(page.get_by_placeholder("Search")).to_have_value("run")
    assert_shows(page, ACE_ONTO_TWO)
    page.focus("#yk-game")
    page.dispatch_event("#yk-game", "pointerdown")
    page.select_option("#yk-game", "queenie")
    page.keyboard.press("h")
    expect(message(page)).to_contain_text("Hint")
    expect(page.locator("#yk-game")).to_have_value("queenie")


def test_a_game_with_only_pointless_moves_left_is_called_lost(page):
    game = yr.from_code("X2DHzjV6uJy5")
    assert yr.legal_moves(game.state)
    open_record(page, game)
    expect(message(page)).to_contain_text("This game cannot be won from here.")
    expect(page.locator("#yk-calls")).to_contain_text("yr.outcome(game.state)")


def test_a_long_game_shows_its_last_lines_and_copies_them_all(page):
    game = yr.Game.new(yr.QUADRUPLE_YUKON, 4)
    for _ in range(150):
        game = game.play(yr.hint(game.state))
    open_record(page, game)
    press(page, "Undo")
    expect(page.locator(".yk-call")).to_have_count(100)
    assert copied_game(page) == game.undo()


@pytest.mark.parametrize("width", [320, 360])
def test_the_move_counter_fits_a_narrow_phone(page, width):
    page.set_viewport_size({"width": width, "height": 640})
    page.locator("#yk-score").evaluate("score => score.textContent = '1000 moves'")
    assert page.locator("#yk-score").evaluate_all(BOXES)[0]["right"] <= width
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_a_hint_brings_its_target_into_sight(page):
    page.set_viewport_size(SMALL_PHONE)
    shown_together = []
    for number in range(1, 5):
        deal(page, "quadruple-yukon", number)
        for _ in range(2):
            press(page, "Hint")
            page.wait_for_function(IS_IN_SIGHT, arg=".yk-target")
            shown_together.append(page.evaluate(IS_IN_SIGHT, ".yk-chosen"))
    assert set(shown_together) == {True, False}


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
    expect(message(page)).to_have_text(yr.explain(dealt, yr.DEAL).message + ".")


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
    assert copied_game(page) == FIRST_DEAL.play(hint.move, autoplay=True)
    assert_shows(page, FIRST_DEAL.play(hint.move, autoplay=True))


@pytest.mark.parametrize(
    ("number", "cause"), [("seven", "whole number"), ("0", "at least 1"), (10**40, "40 digits")]
)
def test_after_a_bad_deal_number_the_controls_show_the_game_on_the_table(page, number, cause):
    deal(page, "russian", number)
    expect(message(page)).to_contain_text(cause)
    assert [page.input_value(f"#yk-{name}") for name in ("game", "number")] == ["yukon-kings", "1"]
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


def test_the_solver_can_be_stopped_after_a_hint(page):
    deal(page, "quadruple-yukon", 1)
    press(page, "Can I still win?")
    press(page, "Hint")
    press(page, "Stop")
    expect(message(page)).to_have_text("Stopped.")
    expect(page.locator("#yk[data-solving]")).to_have_count(0)
    expect(page.locator("#yk-solve")).to_have_text("Can I still win?")


def test_share_copies_a_link_and_says_if_it_leaves_moves_out(page):
    drag(page, "AS", onto="2H")
    press(page, "Share")
    expect(message(page)).to_have_text("The link is copied.")
    assert yr.from_code(page.evaluate("navigator.clipboard.readText()")) == ACE_ONTO_TWO
    press(page, "Undo")
    press(page, "Share")
    expect(message(page)).to_contain_text("It leaves out your undone moves.")
