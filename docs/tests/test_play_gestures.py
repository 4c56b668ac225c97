"""Drags, swipes and clicks on the page to play on, with a mouse and with real touch events."""

import time

import pytest
from playing import (
    ACE_ONTO_TWO,
    FIRST_DEAL,
    PHONE,
    SMALL_PHONE,
    assert_shows,
    corner,
    deal,
    drag,
    message,
)
from playwright.sync_api import expect

import yukonrules as yr

HOLD = 0.7  # In seconds. It is long enough to lift a card.


class Finger:
    """It touches at once. Its events carry their own times, so a busy machine does no harm."""

    def __init__(self, page, point):
        self.page, self.screen = page, page.context.new_cdp_session(page)
        self.point, self.time = point, time.time()
        self.send("touchStart", [point])

    def send(self, kind, points):
        points = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": points, "timestamp": self.time}
        self.screen.send("Input.dispatchTouchEvent", event)

    def move_to(self, end, *, after=0):
        """Rest for some seconds, and then move in 0.16 seconds."""
        self.time += after
        time.sleep(after)  # The browser does not scroll by events that come from the future.
        for step in range(1, 9):
            self.time += 0.02
            point = [a + (b - a) * step / 8 for a, b in zip(self.point, end, strict=True)]
            self.send("touchMove", [point])
        self.point = end

    def leave(self, *, after=0):
        self.time += after
        self.send("touchEnd", [])
        self.screen.detach()
        expect(self.page.locator(".yk-dragged")).to_have_count(0)


def stroke(page, start, end, *, hold=0, rest=0):
    finger = Finger(page, start)
    finger.move_to(end, after=hold)
    finger.leave(after=rest)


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


@pytest.mark.parametrize("hold", [0, HOLD])
def test_a_finger_drags_after_a_hold_or_sideways(phone, hold):
    stroke(phone, corner(phone, "AS"), corner(phone, "2H"), hold=hold, rest=0.15)
    expect(message(phone)).to_contain_text("Ace of spades")
    assert_shows(phone, ACE_ONTO_TWO)


def test_a_finger_is_told_why_a_card_cannot_go_somewhere(phone):
    stroke(phone, corner(phone, "3D"), corner(phone, "4C"), rest=0.15)
    expect(message(phone)).to_have_text(refusal("1>5"))
    foundation = phone.locator("[data-place=F4]").bounding_box()
    end = foundation["x"] + 8, foundation["y"] + 6
    stroke(phone, corner(phone, "6H"), end, hold=HOLD, rest=0.15)
    expect(message(phone)).to_have_text(refusal("7>F4"))


@pytest.mark.parametrize("hold", [0, 0.4, HOLD])
def test_a_swipe_that_ends_on_a_legal_place_moves_nothing(phone, hold):
    stroke(phone, corner(phone, "AS"), corner(phone, "2H"), hold=hold)
    expect(message(phone)).to_contain_text("A swipe moves no card")
    assert_shows(phone, FIRST_DEAL)


def test_a_swipe_from_any_movable_card_scrolls_even_after_a_rest(phone):
    deal(phone, "quadruple-yukon", 1)
    for index, card in enumerate(phone.locator(".yk-movable").all()[::12]):
        card.evaluate("card => card.scrollIntoView({ block: 'center' })")
        box, before = card.bounding_box(), phone.evaluate("scrollY")
        x, y, rest = box["x"] + 8, box["y"] + 6, [0, 0.32, 0.4, 0.5][index % 4]
        stroke(phone, (x, y), (x + (index % 3 - 1) * 60, y - 200), hold=rest, rest=0.15)
        phone.wait_for_function(f"scrollY > {before} + 100")
    assert_shows(phone, yr.Game.new(yr.QUADRUPLE_YUKON, 1))


@pytest.mark.parametrize("seconds", [0.32, 0.5, 2])
def test_holding_a_card_and_letting_go_does_not_play_it(phone, seconds):
    Finger(phone, corner(phone, "AS")).leave(after=seconds)
    expect(message(phone)).to_contain_text("Holding a card does not play it")
    assert_shows(phone, FIRST_DEAL)


def test_a_rest_and_a_slide_too_short_to_scroll_do_not_play_a_card(phone):
    x, y = corner(phone, "AS")
    stroke(phone, (x, y + 4), (x, y - 6), hold=0.35)
    phone.wait_for_timeout(300)  # For a click, if one is to come.
    assert_shows(phone, FIRST_DEAL)


def test_a_card_that_rests_at_the_edge_scrolls_to_a_far_pile(phone):
    phone.set_viewport_size(SMALL_PHONE)
    deal(phone, "quadruple-yukon", 1)
    start = yr.Game.new(yr.QUADRUPLE_YUKON, 1)
    onto_piles = [m for m in yr.legal_moves(start.state) if m.target.area is yr.Area.TABLEAU]
    move = max(onto_piles, key=lambda each: each.target.index - each.source.index)
    card = phone.locator(f"[data-place='{move.source}'] [data-count='{move.count}']")
    target = phone.locator(f"[data-place='{move.target}'] [data-count='1']")
    phone.evaluate("scrollTo(0, 0)")
    expect(target).not_to_be_in_viewport()

    box = card.bounding_box()
    finger = Finger(phone, (box["x"] + 8, box["y"] + 6))
    finger.move_to((box["x"] + 8, SMALL_PHONE["height"] - 20), after=HOLD)
    phone.wait_for_function(
        "document.querySelector('.yk-felt').getBoundingClientRect().bottom < innerHeight + 1"
    )
    box = target.bounding_box()
    finger.move_to((box["x"] + 8, max(box["y"], 100)))
    finger.leave(after=0.15)
    assert_shows(phone, start.play(move, autoplay=True))


def test_a_tap_on_a_card_that_cannot_move_says_why(page):
    page.touchscreen.tap(*corner(page, "3D"))
    expect(message(page)).to_have_text("The three of diamonds can only go on a black four.")
    page.locator("[data-place='7'] [data-count='11']").click(position={"x": 20, "y": 2})
    expect(message(page)).to_have_text("A face-down card cannot move.")
    assert_shows(page, FIRST_DEAL)


def test_the_stock_deals_when_it_is_dragged_to_the_waste_and_otherwise_says_how_to(page):
    deal(page, "canberra", 1)
    start, stock = yr.Game.new(yr.CANBERRA, 1), page.locator(".yk-stock button")
    stock.drag_to(page.locator("[data-place='3'] [data-count='1']"))
    expect(message(page)).to_have_text("To deal, tap the stock.")
    assert_shows(page, start)
    stock.drag_to(page.locator(".yk-waste button"))
    assert_shows(page, start.play(yr.DEAL, autoplay=True))
