from xml.etree import ElementTree

import pytest
from hypothesis import given
from positions import states

import yukonrules as yr
from yukonrules import render_svg, render_text

SVG = "{http://www.w3.org/2000/svg}"


@given(states)
def test_the_svg_shows_each_visible_card_inside_the_picture(state):
    root = ElementTree.fromstring(render_svg(state, yr.hint(state)))
    shown = [pile.top for pile in state.foundations if pile]
    shown += [card for pile in state.tableau for card in ["back"] * pile.hidden + [*pile.face_up]]
    uses = root.findall(f"{SVG}use")
    assert sorted(use.get("href") for use in uses) == sorted(f"#yk-{card}" for card in shown)
    assert {use.get("href")[1:] for use in uses} <= {part.get("id") for part in root.iter()}
    for use in uses:
        assert 0 <= int(use.get("x")) <= int(root.get("width")) - 72
        assert 0 <= int(use.get("y")) <= int(root.get("height")) - 100


def test_a_name_stays_text():
    name = '<script>alert("&")</script>'
    root = ElementTree.fromstring(render_svg(yr.deal(yr.YUKON.replace(name=name + "\0\ud800"), 1)))
    assert root.find(f"{SVG}title").text.strip() == name
    assert not list(root.iter(f"{SVG}script"))


def test_an_arrow_needs_places_on_the_table():
    state = yr.deal(yr.YUKON, 1)
    assert render_svg(state, yr.hint(state)) != render_svg(state) == state._repr_svg_()
    with pytest.raises(yr.IllegalMoveError):
        render_svg(state, yr.parse_move(state, "0>1"))


@given(states)
def test_the_text_has_a_column_for_each_pile(state):
    assert str(state) == str(yr.observe(state)) == render_text(state)
    rows = render_text(state).split("\n\n")[-1].splitlines()[1:]
    for index, pile in enumerate(state.tableau):
        column = " ".join(row[4 * index : 4 * index + 2] for row in rows).split()
        assert column == (["##"] * pile.hidden + [*map(str, pile.face_up)] or ["--"])
