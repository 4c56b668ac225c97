import io
import pickle
import random
import re
import subprocess
import sys
from xml.etree import ElementTree

import attrs
import numpy as np
import pytest
from commands import ENVIRONMENT
from hypothesis import given, settings
from mixes import all_states
from PIL import Image
from positions import wander
from resvg_py import svg_to_bytes

import yukonrules as yr
from yukonrules import DEAL, Area, Card, Move, Place, Theme, card_svg, render_svg, render_text
from yukonrules._render import pixel_picture
from yukonrules._render.layout import Showing, Table
from yukonrules._render.pixel_picture import render_pixels

SVG = "{http://www.w3.org/2000/svg}"
DECK = [Card(rank, suit) for rank in yr.Rank for suit in yr.Suit]
THEMES = [Theme.CLASSIC, Theme.FOUR_COLOR, Theme.HIGH_CONTRAST, Theme.LIGHT]
CROWDED = yr.Variant(
    name="crowded",
    layout=yr.Layout.from_counts([1] * 4, [3] * 4, reserve=5, cells=3, waste=3),
    cells=5,
    stock=yr.Stock.to_waste(draw=3, passes=2),
)


def having(root, css_class):
    return [part for part in root.iter() if css_class in part.get("class", "").split()]


def corner(card):
    return [*map(int, re.findall(r"\d+", card.get("transform")))]


def rgb(color):
    return [*bytes.fromhex(color[1:])]


def pixels(png):
    image = Image.open(io.BytesIO(png))
    return np.asarray(image.convert("RGB")).astype(int)


def cairo(svg):
    try:
        import cairosvg
    except (ImportError, OSError):  # It needs the system's Cairo.
        pytest.skip("CairoSVG cannot be loaded")
    return pixels(cairosvg.svg2png(svg.encode()))


def resvg(svg):
    return pixels(svg_to_bytes(svg, skip_system_fonts=True))


def spent(variant):
    state = yr.deal(variant, 1)
    while state.stock:
        state = yr.apply(state, DEAL)
    return state


@given(all_states)
def test_no_picture_depends_on_the_unseen_cards(state):
    view = yr.observe(state)
    twin = yr.sample_state(view, random.Random(1))
    assert str(state) == str(view) == render_text(twin)
    move = next(iter(yr.legal_moves(state)[::-1]), None)
    assert render_svg(state, move) == render_svg(view, move) == render_svg(twin, move)
    assert (render_pixels(state) == render_pixels(twin)).all()


# Text


@given(all_states)
def test_the_text_has_a_column_for_each_pile(state):
    rows = render_text(state).split("\n\n")[-1].splitlines()[1:]
    for index, pile in enumerate(state.tableau):
        column = " ".join(row[4 * index : 4 * index + 2] for row in rows).split()
        assert column == (["##"] * pile.hidden + [*map(str, pile.face_up)] or ["--"])


@given(all_states)
def test_the_text_shows_the_other_places_above_the_piles(state):
    above = render_text(state).rpartition("\n\n")[0]
    shown = slice(None) if state.variant.goal is yr.Goal.RUNS_HOME else slice(-1, None)
    cards = [card for pile in state.foundations for card in pile.face_up[shown]]
    cards += [*state.cells, *state.reserve[::-1], *state.waste[::-1]]
    assert re.findall(r"\b[2-9TJQKA][CDHS]\b", above) == [str(card) for card in cards if card]
    assert max(map(len, above.split("\n"))) < 80


@pytest.mark.parametrize(
    ("state", "line"),
    [
        (yr.deal(yr.SCORPION, 1), "S  3 cards"),
        (spent(yr.CANBERRA), "S  empty, pass 1 of 2"),
        (yr.apply(spent(yr.CANBERRA), DEAL), "S  24 cards, pass 2 of 2"),
        (yr.apply(spent(yr.CANBERRA), DEAL), "W  --"),
        (yr.apply(spent(yr.TASMANIAN_PATIENCE), DEAL), "S  24 cards, no pass limit"),
        (yr.deal(yr.YUKON_CELLS, 1), "C1 --  C2 --"),
    ],
)
def test_the_text_counts_the_stock_and_marks_empty_places(state, line):
    assert line in render_text(state).splitlines()


# SVG


def check_svg(state):
    root = ElementTree.fromstring(render_svg(state))
    groups = having(root, "yk-place")
    assert [group.get("data-place") for group in groups] == [*map(str, state.variant.places)]
    boxes = []
    for place, group in zip(state.variant.places, groups, strict=True):
        pile, drawn = state.pile(place), having(group, "yk-card")
        names = ["face-down card"] * pile.hidden + [card.name for card in pile.face_up]
        most = {Area.TABLEAU: len(pile), Area.RESERVE: 3, Area.WASTE: 3}.get(place.area, 1)
        assert [card.get("aria-label") for card in drawn] == names[-most:]
        corners = np.array([*map(corner, drawn or having(group, "yk-slot"))])
        boxes.append((corners.min(axis=0), corners.max(axis=0) + np.array([72, 100])))
    for index, (start, end) in enumerate(boxes):
        assert (end <= [int(root.get("width")), int(root.get("height"))]).all()
        assert all((end <= a).any() or (b <= start).any() for a, b in boxes[:index])


@settings(max_examples=40)
@given(all_states)
def test_the_svg_shows_the_visible_cards_of_each_place_apart(state):
    check_svg(state)


def test_every_game_has_its_pictures():
    for variant in [*yr.FAMILY.values(), CROWDED]:
        state = yr.deal(variant, 1)
        check_svg(state)
        assert "<text" not in state._repr_svg_()


def test_pictures_in_one_page_share_nothing():
    for svg in render_svg(yr.deal(CROWDED, 1), DEAL), card_svg(DECK[0]), card_svg(None):
        assert not re.search(r"\bid=|href|url\(|<style", svg)


@pytest.mark.parametrize("name", ['<script>alert("&")</script>', "Юкон", "w" * 990, "ß"])
def test_a_name_stays_text(name):
    root = ElementTree.fromstring(render_svg(yr.deal(yr.YUKON.replace(name=name + "\0\ud800"), 1)))
    assert root.find(f"{SVG}title").text.strip() == name
    assert not list(root.iter(f"{SVG}script"))


def test_a_long_name_is_cut_short_of_the_pass():
    short, long = (resvg(render_svg(yr.deal(CROWDED.replace(name=n), 1))) for n in ("w", "w" * 99))
    assert (short != long).any()
    assert (short[:, -135:] == long[:, -135:]).all()


@pytest.mark.parametrize("render", [cairo, resvg])
def test_a_renderer_draws_every_rank_and_label_without_a_font(render):
    faces = [render(card_svg(Card(rank, yr.Suit.SPADES)))[3:23, 4:30] for rank in yr.Rank]
    assert len({face.tobytes() for face in faces}) == 13
    svg = render_svg(yr.deal(yr.CANBERRA, 1))
    image = render(svg)
    assert [*image[5, 300]] == rgb(Theme.CLASSIC.felt)
    for place in having(ElementTree.fromstring(svg), "yk-place"):
        x, y = corner((having(place, "yk-card") or having(place, "yk-slot"))[0])
        assert image[y - 20 : y - 5, x : x + 72].min(axis=2).max() > 150


def test_the_renderers_agree():
    svg = render_svg(yr.deal(CROWDED, 1), DEAL, theme=Theme.FOUR_COLOR)
    assert (abs(cairo(svg) - resvg(svg)).max(axis=2) > 80).mean() < 0.001


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (yr.deal(yr.YUKON, 1), "2:5>6 7:3>1 3>F1 F4>1 4>4 2:99>3"),
        (yr.deal(CROWDED, 1), "deal W>1 R>F3 C1>C5 C2>4 1>C4 2>F2 F2>2 F3>3 W>C4 3:2>4"),
        (yr.deal(yr.SCORPION, 1), "deal 5:13>F1"),
        (spent(yr.CANBERRA), "deal"),
        (spent(yr.SCORPION), "deal"),
    ],
)
def test_a_move_is_marked_at_both_ends_and_hides_no_rank_or_suit(state, moves):
    places = {str(place): place for place in state.variant.places}
    theme = Theme(highlight="#ff00ff", edge="#fff")
    svg = render_svg(state, theme=theme)
    plain = resvg(svg)
    is_ink = np.zeros(plain.shape[:2], bool)
    for x, y in map(corner, having(ElementTree.fromstring(svg), "yk-face")):
        is_ink[y + 2 : y + 25, x + 2 : x + 70] = True
    is_ink &= plain[..., 1] < 100
    assert is_ink.sum() > 1000

    groups = {g.get("data-place"): g for g in having(ElementTree.fromstring(svg), "yk-place")}
    for text in moves.split():
        if text == "deal":
            move, ends = DEAL, ["S", "W"] if "W" in places else "S123"[: 1 + len(state.stock)]
        else:
            source, count, target = re.fullmatch(r"(\w+):?(\d*)>(\w+)", text).groups()
            move, ends = Move(places[source], places[target], int(count or 1)), [source, target]
        marked = resvg(render_svg(state, move, theme=theme))
        assert (marked[is_ink] == plain[is_ink]).all(), text
        for end in ends:
            x, y = corner((having(groups[end], "yk-card") or having(groups[end], "yk-slot"))[-1])
            assert (marked[y : y + 100, x : x + 72] == [255, 0, 255]).all(axis=2).any(), text


@pytest.mark.parametrize("move", [DEAL, Move(Place.tableau(-1), Place.tableau(0))])
def test_an_arrow_needs_places_on_the_table(move):
    with pytest.raises(yr.IllegalMoveError, match="no such place"):
        render_svg(yr.deal(yr.YUKON, 1), move)


def test_a_card_has_its_classes_and_its_label():
    (card,) = having(ElementTree.fromstring(card_svg(Card.parse("TH"))), "yk-card")
    assert card.get("class") == "yk-card yk-face yk-hearts yk-red"
    assert (card.get("data-card"), card.get("aria-label")) == ("TH", "ten of hearts")
    assert having(ElementTree.fromstring(card_svg(None)), "yk-back")


def test_arguments_of_the_wrong_type_are_named():
    with pytest.raises(TypeError, match="card must be a Card or None"):
        card_svg("AS")
    with pytest.raises(TypeError, match="theme must be a Theme"):
        card_svg(None, theme="dark")
    with pytest.raises(TypeError, match="theme must be a Theme"):
        render_svg(yr.deal(yr.YUKON, 1), theme=None)


# Themes


@pytest.mark.parametrize("field", attrs.fields_dict(Theme))
def test_each_color_is_used_and_checked(field):
    theme = Theme.CLASSIC.replace(**{field: "#AbCdEf"})
    assert "#AbCdEf" in render_svg(yr.deal(yr.SCORPION, 1), DEAL, theme=theme)
    assert pickle.loads(pickle.dumps(theme)) == eval(repr(theme)) == theme
    for color in '#fff" onload="x', "#fff\n", "#ffff", "url(#a)", "":
        with pytest.raises(yr.YukonError, match=f"{field} must be a color"):
            Theme(**{field: color})
    with pytest.raises(TypeError, match=field):
        theme.replace(**{field: (0, 0, 0)})


@pytest.mark.parametrize("theme", THEMES)
def test_a_ready_made_theme_has_the_contrast_that_wcag_asks_for(theme):
    def luminance(color):
        parts = np.array(rgb(color)) / 255
        linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
        return linear @ [0.2126, 0.7152, 0.0722] + 0.05

    pairs = [(getattr(theme, suit.name.lower()), theme.face) for suit in yr.Suit]
    for pair in [*pairs, (theme.label, theme.felt), (theme.label, theme.slot)]:
        dark, light = sorted(map(luminance, pair))
        assert light / dark >= (7 if theme is Theme.HIGH_CONTRAST else 4.5)


def test_four_colors_tell_the_suits_apart():
    aces = [resvg(card_svg(card, theme=Theme.FOUR_COLOR)) for card in DECK[:4]]
    assert len({tuple(ace[59, 36]) for ace in aces}) == 4


# Arrays


@given(all_states)
def test_the_shape_of_an_array_depends_on_the_variant_alone(state):
    image = render_pixels(yr.observe(state))
    assert image.shape == render_pixels(yr.observe(yr.deal(state.variant, 1))).shape
    assert (image.dtype, image.shape[2]) == (np.uint8, 3)
    assert image.shape[0] % 16 == image.shape[1] % 16 == 0


def test_an_array_is_the_callers_own():
    view = yr.observe(yr.deal(yr.CANBERRA, 1))
    before = render_pixels(view).copy()
    render_pixels(view)[:] = 0
    assert (render_pixels(view) == before).all()


@pytest.mark.parametrize("variant", [yr.CANBERRA, yr.PANOPTICON, yr.HAWAIIAN, yr.KIEV])
def test_every_move_shows_in_the_array(variant):
    state = wander(yr.deal(variant, 1), 5, random.Random(1))
    states = {state, *(yr.apply(state, move) for move in yr.legal_moves(state))}
    assert len({render_pixels(yr.observe(state)).tobytes() for state in states}) == len(states) > 1


def test_an_array_is_the_svg_picture_at_two_thirds_of_its_size():
    state = yr.deal(CROWDED, 1)
    whole = pixels(svg_to_bytes(render_svg(state), zoom=2 / 3, skip_system_fonts=True))[8:-8]
    array = render_pixels(state)[8 : 8 + len(whole)]
    margin = (array.shape[1] - whole.shape[1]) // 2
    difference = abs(array[:, margin : margin + whole.shape[1]] - whole).max(axis=2)
    assert (difference > 120).mean() < 0.005  # The parts are moved to whole pixels.


@pytest.mark.parametrize("height", [13, 26, 28, 52])
def test_each_card_of_a_tall_pile_keeps_its_rank_and_suit_in_sight(height):
    piles = [yr.Pile(face_up=DECK[:height]), yr.Pile(face_up=DECK[height:])]
    state = yr.GameState(yr.YUKON, piles + [yr.Pile()] * 5)
    table, image = Table(state, is_fixed=True), render_pixels(state)
    *covered, top = table.shown[Place.tableau(0)]
    assert top.y + 100 < table.height
    for card, x, y, showing in covered:
        part = pixel_picture._card(card, showing)[2:14, 2:-2]
        left, top = 5 + round(x * 2 / 3) + 2, round(y * 2 / 3) + 2
        assert part.min() < 50
        assert (image[top : top + 12, left : left + part.shape[1]] == part).all()


def test_half_an_edge_tells_the_cards_apart():
    edges = [pixel_picture._card(card, Showing.HALF_EDGE)[:14] for card in DECK]
    assert len({edge.tobytes() for edge in edges}) == 52


@pytest.mark.parametrize("module", ["PIL", "resvg_py"])
def test_only_the_first_frame_needs_the_drawing_libraries(module):
    code = f"""
import sys; sys.modules["{module}"] = None
from yukonrules.gym import YukonEnv
env = YukonEnv(render_mode="rgb_array")
env.reset()
print("reset")
env.render()
"""
    done = subprocess.run([sys.executable, "-c", code], env=ENVIRONMENT, capture_output=True)
    assert done.stdout.strip() == b"reset"
    assert b'needs Pillow and resvg-py: pip install "yukonrules[gym]"' in done.stderr
