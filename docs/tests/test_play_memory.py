"""The page to play on loses no game, whatever links and tabs the reader opens."""

from pathlib import Path

import pytest
from playing import ACE_ONTO_TWO, FIRST_DEAL, assert_shows, deal, drag, message, press, settle
from playwright.sync_api import expect

import yukonrules as yr

# The "last game" that the page of release 0.3.0 stored after the move 2:5>6 of deal 1.
STORED_BY_0_3_0 = Path(__file__).with_name("last-game-0.3.0.json")


@pytest.fixture
def playing(page):
    """A tab with one move played, and no earlier games."""
    page.evaluate("localStorage.clear()")
    drag(page, "AS", onto="2H")
    assert_shows(page, ACE_ONTO_TWO)
    return page


@pytest.fixture
def tab(playing):
    with playing.context.new_page() as tab:
        tab.emulate_media(reduced_motion="reduce")
        yield tab


def earlier_games(page):
    return page.locator("#yk-earlier-games button")


def bring_back(page, name):
    page.locator("#yk-earlier").evaluate("list => list.open = true")
    press(page, name)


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


def test_the_address_resumes_a_game_and_two_tabs_that_play_on_keep_both(playing, tab):
    assert playing.url.endswith("play.html?game=yukon-kings&deal=1")
    tab.goto(playing.url)
    assert_shows(tab, ACE_ONTO_TWO)
    expect(earlier_games(tab)).to_have_count(0)

    further = ACE_ONTO_TWO
    for _ in range(2):
        press(tab, "Hint")
        press(tab, "Play it")
        further = further.play(yr.hint(further.state), autoplay=True)
    tab.close()
    press(playing, "Undo")
    name = f"Yukon Kings, deal 1, after {len(further.moves)} moves"
    expect(earlier_games(playing)).to_have_text([name])
    bring_back(playing, name)
    assert_shows(playing, further)
    bring_back(playing, "Yukon Kings, deal 1, after 0 moves, with more to redo")
    press(playing, "Redo")
    assert_shows(playing, ACE_ONTO_TWO)


def test_a_broken_link_leaves_the_game_alone(playing, tab):
    tab.goto(f"play.html?code={yr.to_code(ACE_ONTO_TWO)[:-2]}")
    expect(message(tab)).to_contain_text("This link does not work, so here is your last game.")
    assert_shows(tab, ACE_ONTO_TWO)
    expect(earlier_games(tab)).to_have_count(0)


def test_a_game_that_a_link_displaces_is_brought_back(playing, tab):
    shared = yr.Game.new(yr.SCORPION, 7).play(yr.DEAL)
    tab.goto(f"play.html?code={yr.to_code(shared)}")
    assert_shows(tab, shared)
    press(tab, "Bring it back")
    assert_shows(tab, ACE_ONTO_TWO)
    for page in tab, playing:
        expect(earlier_games(page)).to_have_text(["Scorpion, deal 7, after 1 move"])


def test_any_address_of_an_earlier_game_resumes_it_and_not_an_untouched_deal(playing, tab):
    deal(playing, "russian", 5)
    deal(playing, "yukon-kings", 1)
    expect(earlier_games(playing)).to_have_text(["Yukon Kings, deal 1, after 1 move"])
    tab.goto("play.html?game=Yukon+Kings&deal=01")
    assert_shows(tab, ACE_ONTO_TWO)


def test_back_while_python_loads_leads_to_the_game_before_and_offers_the_last(playing):
    deal(playing, "scorpion", 1)
    press(playing, "stock, 3 left")
    playing.route("**/python-files.json", lambda route: None, times=1)  # It never comes.
    playing.reload()
    expect(message(playing)).to_contain_text("Loading Python")
    playing.evaluate("history.back()")
    expect(playing.locator("#yk-offer")).to_have_text("Bring it back")
    assert_shows(playing, ACE_ONTO_TWO)
    playing.go_forward()
    expect(playing.locator("#yk-game")).to_have_value("scorpion")


def test_a_restart_keeps_the_game_that_it_ends(playing):
    press(playing, "Restart")
    assert_shows(playing, FIRST_DEAL)
    bring_back(playing, "Yukon Kings, deal 1, after 1 move")
    assert_shows(playing, ACE_ONTO_TWO)
    expect(earlier_games(playing)).to_have_count(0)


def test_the_game_that_an_earlier_release_stored_is_resumed(playing, tab):
    stored = STORED_BY_0_3_0.read_text("utf-8")
    playing.evaluate("game => localStorage['yukonrules last game'] = game", stored)
    tab.goto("play.html")
    assert_shows(tab, ACE_ONTO_TWO)


def test_with_nothing_stored_a_broken_link_gives_a_new_deal(playing, tab):
    playing.evaluate("localStorage.clear()")
    tab.goto("play.html?game=no-such-game")
    expect(message(tab)).to_contain_text("This link does not work, so here is a new deal.")
    expect(tab.locator(".yk-card")).to_have_count(52)
