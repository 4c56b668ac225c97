"""Drags, swipes and clicks on the page to play on, with a mouse and with real touch events."""

import time

import pytest
from playing import ACE_ONTO_TWO, FIRST_DEAL, PHONE, assert_shows, corner, deal, drag, message
from playwright.sync_api import expect

import yukonrules as yr


def stroke(page, start, end, *, hold=0, rest=0):
    """Move a finger in 0.16 seconds. The events carry their times, so a busy machine is no harm."""
    screen, now = page.context.new_cdp_session(page), time.time()

    def send(kind, seconds, share=None):
        points = []
        if share is not None:
            points = [{k: a + share * (b - a) for k, a, b in zip("xy", start, end, strict=True)}]
        event = {"type": kind, "touchPoints": points, "timestamp": now + seconds}
        screen.send("Input.dispatchTouchEvent", event)

    send("touchStart", 0, 0)
    for step in range(1, 9):
        send("touchMove", hold + 0.02 * step, step / 8)
    send("touchEnd", hold + 0.16 + rest)
    screen.detach()
    expect(page.locator(".yk-dragged")).to_have_count(0)


def refusal(move):
    return yr.explain(FIRST_DEAL.state, yr.Move.parse(move)).message + "."


@pytest.fixture
def phone(page):
    page.set_viewport_size(PHONE)
    deal(page, "yukon-kings", 1)
    return page


def test_a_drag_plays_or_says_why_not(page):
    drag(page, "AS", onto="3D")
    expect(message(page)).to_have_text(refusal("2:5>1"))
    assert_shows(page, FIRST_DEAL)
    drag(page, "AS", onto="2H")
    assert_shows(page, ACE_ONTO_TWO)


def drag_sideways(page, card, pixels):
    x, y = corner(page, card)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + pixels, y + 20, steps=3)
    page.mouse.up()


def test_a_dropped_card_goes_to_the_pile_that_it_covers_most(page):
    width = page.locator("[data-card=AS]").bounding_box()["width"]
    to_the_two = corner(page, "2H")[0] - corner(page, "AS")[0]
    drag_sideways(page, "AS", to_the_two - width + 11)
    expect(message(page)).to_have_text(refusal("2:5>5"))
    drag_sideways(page, "AS", to_the_two - 11)
    assert_shows(page, ACE_ONTO_TWO)


def test_a_card_that_is_put_back_stays_though_it_touches_a_pile_that_takes_it(page):
    assert yr.is_legal(FIRST_DEAL.state, yr.Move.parse("6:5>7"))
    width = page.locator("[data-card='5C']").bounding_box()["width"]
    drag_sideways(page, "5C", corner(page, "6H")[0] - corner(page, "5C")[0] - width + 11)
    assert_shows(page, FIRST_DEAL)


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_double_click_plays_one_card(page, by_touch):
    deal(page, "yukon-kings", 3)
    start = yr.Game.new(yr.YUKON_KINGS, 3)
    page.uncheck("#yk-autoplay")
    page.locator(".yk-felt").evaluate("felt => felt.scrollIntoView()")
    x, y = corner(page, "4S")
    screen, now = page.context.new_cdp_session(page), time.time()
    for clicks in 1, 2:
        if by_touch:
            for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
                event = {"type": kind, "touchPoints": points, "timestamp": now + 0.15 * clicks}
                screen.send("Input.dispatchTouchEvent", event)
        else:
            page.mouse.move(x, y)
            page.mouse.down(click_count=clicks)
            page.mouse.up(click_count=clicks)
        expect(message(page)).to_contain_text("Four of spades")
    page.check("#yk-autoplay")
    moves = yr.legal_moves(start.state)
    four = next(move for move in moves if "Four of spades" in yr.describe(start.state, move))
    assert_shows(page, start.play(yr.best_move(start.state, four.source, four.count)))


@pytest.mark.parametrize("manner", [{"hold": 0.4}, {"rest": 0.15}])
def test_a_finger_drags_after_a_hold_or_sideways(phone, manner):
    stroke(phone, corner(phone, "AS"), corner(phone, "2H"), **manner)
    expect(message(phone)).to_contain_text("Ace of spades")
    assert_shows(phone, ACE_ONTO_TWO)


def test_a_finger_is_told_why_a_card_cannot_go_somewhere(phone):
    stroke(phone, corner(phone, "3D"), corner(phone, "4C"), rest=0.15)
    expect(message(phone)).to_have_text(refusal("1>5"))
    foundation = phone.locator("[data-place=F4]").bounding_box()
    stroke(phone, corner(phone, "6H"), (foundation["x"] + 8, foundation["y"] + 6), hold=0.4)
    expect(message(phone)).to_have_text(refusal("7>F4"))


def test_a_sideways_swipe_that_ends_on_a_legal_place_moves_nothing(phone):
    stroke(phone, corner(phone, "AS"), corner(phone, "2H"))
    expect(message(phone)).to_contain_text("A swipe moves no card")
    assert_shows(phone, FIRST_DEAL)


def test_a_swipe_from_any_movable_card_scrolls_and_moves_nothing(phone):
    deal(phone, "quadruple-yukon", 1)
    for index, card in enumerate(phone.locator(".yk-movable").all()[::12]):
        card.evaluate("card => card.scrollIntoView({ block: 'center' })")
        box, before = card.bounding_box(), phone.evaluate("scrollY")
        x, y = box["x"] + 8, box["y"] + 6
        stroke(phone, (x, y), (x + (index % 3 - 1) * 60, y - 200), rest=0.15)
        phone.wait_for_function(f"scrollY > {before} + 100")
    assert_shows(phone, yr.Game.new(yr.QUADRUPLE_YUKON, 1))
