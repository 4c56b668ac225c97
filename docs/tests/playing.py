"""What a reader does on the page to play on, and how to check what it shows."""

import yukonrules as yr

DESKTOP, PHONE = {"width": 1366, "height": 900}, {"width": 390, "height": 844}
PHONE_SIDEWAYS, SHORT_WINDOW = {"width": 844, "height": 390}, {"width": 1280, "height": 560}
SMALL_PHONE = {"width": 360, "height": 640}
FIRST_DEAL = yr.Game.new(yr.YUKON_KINGS, 1)
ACE_ONTO_TWO = FIRST_DEAL.play(yr.Move.parse("2:5>6"))
CARDS_BY_PLACE = """places => Object.fromEntries(places.map(place => [
    place.dataset.place, [...place.querySelectorAll(".yk-card")].map(card => card.dataset.card)
]))"""


def settle(page):
    page.wait_for_selector("#yk:is([data-phase=ready], [data-phase=failed])")


def deal(page, name, number):
    page.fill("#yk-number", str(number))
    page.select_option("#yk-game", name)
    settle(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)


def message(page):
    return page.locator("#yk-message")


def corner(page, card):
    box = page.locator(f"[data-card='{card}']").first.bounding_box()
    return box["x"] + 8, box["y"] + 6


def drag(page, card, onto):
    page.mouse.move(*corner(page, card))
    page.mouse.down()
    page.mouse.move(*corner(page, onto), steps=3)
    page.mouse.up()


def cards_of(game):
    piles = {str(place): game.state.pile(place) for place in game.state.variant.places}
    return {place: [""] * pile.hidden + [*map(str, pile.face_up)] for place, pile in piles.items()}


def assert_shows(page, game):
    settle(page)
    assert page.locator(".yk-place").evaluate_all(CARDS_BY_PLACE) == cards_of(game)
