"""The manual's search, and the filters of its table of games."""

import pytest
from playwright.sync_api import expect

import yukonrules as yr

SEEN_AT_ONCE = 3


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
