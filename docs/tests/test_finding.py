"""The manual's search and index, and the filters of its table of games."""

import pytest
from playing import SMALL_PHONE
from playwright.sync_api import expect

import yukonrules as yr

SEEN_AT_ONCE = 3
# Sphinx quotes the element that an entry of the index points to, and fails if that has no text.
ENTRIES_WITH_NO_TEXT = """async ({ docnames, indexentries }) => {
    const pages = await Promise.all(docnames.map(async (name) => {
        const html = await (await fetch(`${name}.html`)).text();
        return new DOMParser().parseFromString(html, "text/html");
    }));
    const isBare = ([page, id]) => id && !pages[page].getElementById(id).textContent;
    return Object.keys(indexentries).filter((entry) => indexentries[entry].some(isBare));
}"""


@pytest.fixture(scope="module")
def reader(visit, manual):
    with visit(manual) as page:
        yield page


@pytest.mark.parametrize(
    ("words", "section"),
    [
        ("score", "Put Yukon in your app > Score"),
        ("face down", "How to play Yukon Kings > Face down"),
        ("foundation to tableau", "How to play Yukon Kings > Foundation to tableau"),
    ],
)
def test_a_search_names_the_section_that_answers_it(reader, words, section):
    reader.goto(f"search.html?q={words}")
    expect(reader.locator(".search-summary")).to_contain_text("Search finished")
    assert section in reader.locator("ul.search li a").all_inner_texts()[:SEEN_AT_ONCE]


def test_the_search_can_quote_whatever_the_index_points_to(reader):
    reader.goto("search.html?q=take-backs")
    expect(reader.locator("ul.search li").first).to_contain_text("never returns to")
    assert reader.evaluate(ENTRIES_WITH_NO_TEXT, reader.evaluate_handle("Search._index")) == []


def test_the_index_fits_a_phone(visit, manual):
    with visit(manual) as page:
        page.set_viewport_size(SMALL_PHONE)
        page.goto("genindex.html")
        right = "links => Math.max(...links.map(link => link.getBoundingClientRect().right))"
        assert page.locator(".indextable a").evaluate_all(right) < SMALL_PHONE["width"]


@pytest.mark.parametrize("words", ["house rule", "house rules", "custom rule"])
def test_a_search_for_house_rules_finds_their_section_first(reader, words):
    reader.goto(f"search.html?q={words}")
    expect(reader.locator(".search-summary")).to_contain_text("Search finished")
    expect(reader.locator("ul.search li").first).to_contain_text("If no field has the rule")
    reader.locator("ul.search li a").first.click()
    expect(reader.locator("#house-rules > :target")).to_be_in_viewport()


def test_one_filter_finds_every_game_with_a_stock(reader):
    reader.goto("rules/family.html")
    reader.get_by_label("Extras").select_option(label="a stock (any)")
    found = reader.locator("table.family tbody tr:visible a").all_inner_texts()
    assert sorted(found) == sorted(each.title for each in yr.FAMILY.values() if each.stock)


def test_the_filter_for_one_deck_finds_the_game_of_one_suit_too(reader):
    reader.goto("rules/family.html")
    reader.get_by_label("Decks").select_option(label="1")
    found = reader.locator("table.family tbody tr:visible a").all_inner_texts()
    assert "Yukon One Suit" in found
    assert len(found) == sum(each.decks == 1 for each in yr.FAMILY.values())
