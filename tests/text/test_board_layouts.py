"""A position, printed in any mix of the layouts, is read as itself or refused."""

import random
from itertools import zip_longest
from typing import NamedTuple

import pytest
from positions import deck_of, wander
from recordings import DATA

import yukonrules as yr
from yukonrules import GameState, ParseError, Pile, parse_board, parse_view

BOARDS = DATA / "boards"
JOINS = {
    "tabs": "\t".join,
    "trimmed tabs": lambda row: "\t".join(row).rstrip(),
    "commas": ",".join,
    "quoted": lambda row: ";".join(f'"{cell}"' for cell in row),
    "table": lambda row: "| " + " | ".join(cell.ljust(5) for cell in row) + " |",
    "left": lambda row: "".join(cell.ljust(8) for cell in row),
    "right": lambda row: "".join(cell.rjust(8) for cell in row),
    "centered": lambda row: "".join(cell.center(8) for cell in row),
    # These do not always show which pile a card is in.
    "tight": lambda row: " ".join(cell.ljust(2) for cell in row),
    "collapsed": lambda row: " ".join(filter(None, row)),
}
CLEAR_JOINS = [*JOINS][:-2]


class Layout(NamedTuple):
    in_columns: bool
    join: str
    heading: str | None
    label: str | None
    foundations: str
    empty: str
    back: str | None  # Without one, a face-down card is named.
    ten: str
    title: str | None

    @classmethod
    def any(cls, rng):
        in_columns = rng.random() < 0.7
        headings = [None, "{}", "{}", "C{}", "Pile {}"] if in_columns else [None]
        if in_columns:
            labels = [None, None, None, "{}", "Row {}", "{}:", "{}."]
        else:
            labels = [None, None, "{}", "{}:", "{}.", ":", "Column {}:", "-", "*"]
        heading, label = rng.choice(headings), rng.choice(labels)
        if in_columns and heading is None and label in ("{}:", "{}."):
            label = None  # With no heading, those are the labels of piles.
        # Bare lines with single spaces are board text itself, and no layout of columns.
        joins = CLEAR_JOINS if in_columns and not (heading or label) else [*JOINS]
        foundations = ["one line", "tops", "a line each", "named"]
        foundations += ["margin", "named margin"] * in_columns + ["row"] * bool(
            heading or "{}" in (label or "")
        )
        return cls(
            in_columns,
            rng.choice(joins),
            heading,
            label,
            rng.choice(foundations),
            rng.choice(["", "", "--", "."]),
            rng.choice([None, None, "??", "##", "[X]", "[ ]", "[]"]),
            rng.choice(["T", "10"]),
            rng.choice([None, None, "Game 7", "# Saved as it stood after move 12 on Monday"]),
        )

    @property
    def is_clear(self):
        if self.in_columns:
            return self.heading and self.label not in ("{}:", "{}.") and self.join in CLEAR_JOINS
        return self.label in (":", "Column {}:")

    def spelled(self, card):
        return str(card).replace("T", self.ten)

    def words_of(self, pile):
        down = [self.back or f"<{self.spelled(card)}>" for card in pile.face_down]
        return [*down, *map(self.spelled, pile.face_up)]

    def print(self, state):
        join, piles = JOINS[self.join], [*map(self.words_of, state.tableau)]
        first, *others = yr.format_board(state).splitlines()[: -len(piles)]
        tops = [self.spelled(pile.top) if pile else "" for pile in state.foundations]
        if self.in_columns:
            rows = [[*row] for row in zip_longest(*piles, fillvalue=self.empty)]
        else:
            rows = [
                pile or [self.empty or ":"] * (self.label in (None, "-", "*")) for pile in piles
            ]
        if self.label:
            rows = [[self.label.format(n), *row] for n, row in enumerate(rows, start=1)]
        if self.foundations.endswith("margin"):
            blank = [""] * (len(piles) + bool(self.label))
            rows += [[*blank] for _ in tops[len(rows) :]]
            for number, (row, top) in enumerate(zip(rows, tops, strict=False), start=1):
                pair = [top or "[]", f"F{number}"]
                row += ["", *(pair if self.foundations == "margin" else pair[::-1])]
        if self.heading:
            names = [self.heading.format(n) for n in range(1, len(piles) + 1)]
            rows.insert(0, [""] * bool(self.label) + names)
        above = {
            "one line": [first],
            "tops": ["Foundations: " + " ".join(top or "--" for top in tops)],
            "a line each": [f"Foundation {n}: {top}" for n, top in enumerate(tops, start=1)],
            "named": ["  ".join(f"F{n}: {top or '[ ]'}" for n, top in enumerate(tops, start=1))],
            "row": [join([top or "--" for top in tops]), ""],
        }.get(self.foundations, [])
        return "\n".join([*filter(None, [self.title]), *others, *above, *map(join, rows)])


def squarish(rng):
    """Return a position that is often as deep as it is wide, or falls from left to right."""
    variant = rng.choice([yr.YUKON, yr.YUKON, yr.DOUBLE_YUKON, yr.GEOFFREY])
    piles, deck = len(variant.layout.face_up), deck_of(variant)
    choices = rng.choice([[0, 1, 2, 3, 5, piles], [1, 2, piles - 2, piles], [piles - 1, piles]])
    heights = [rng.choice(choices) for _ in range(piles)]
    while sum(heights) > len(deck):
        heights[rng.randrange(1, piles)] //= 2
    depths = [rng.randrange(height or 1) * (rng.random() < 0.5) for height in heights]
    if rng.random() < 0.6:
        heights.sort(reverse=True)
        depths = [
            min(depth, max(height - 1, 0))
            for depth, height in zip(sorted(depths)[::-1], heights, strict=True)
        ]
    suits = variant.foundation_suits
    homes = [[yr.Card(rank, suit) for rank in yr.Rank] for suit in suits]
    rest = [rng.choice([home for home in homes if home]).pop() for _ in range(sum(heights))]
    rng.shuffle(rest)
    tableau = []
    for height, depth in zip(heights, depths, strict=True):
        cards, rest = rest[:height], rest[height:]
        tableau.append(Pile(cards[:depth], cards[depth:]))
    return GameState(variant, tableau, foundations=[Pile((), home) for home in homes])


def played(rng):
    names = "scorpion-ii", "scorpion", "yukon", "canberra", "yukon-cells", "kiev", "double-yukon"
    variant = yr.FAMILY[rng.choice(names)].replace(face_down=rng.random() < 0.8)
    return wander(yr.deal(variant, rng.randrange(1, 10**6)), rng.choice([0, 0, 2, 40]), rng)


def is_read(seed):
    rng = random.Random(seed)
    state, layout = rng.choice([squarish, played])(rng), Layout.any(rng)
    text = layout.print(state)
    parse, expected = (parse_view, yr.observe(state)) if layout.back else (parse_board, state)
    try:
        found = parse(text, state.variant)
    except ParseError as error:
        found, message = None, error
    assert found in (expected, None), f"seed {seed}:\n{text}"
    assert found or not layout.is_clear, f"seed {seed}: {message}\n{text}"
    return found is not None


@pytest.mark.parametrize("first", range(0, 2000, 500))
def test_any_mix_of_layouts_is_read_as_itself_or_refused(first):
    assert sum(map(is_read, range(first, first + 500))) > 300


@pytest.mark.parametrize(
    "name",
    [
        "numbered-rows",
        "foundations-in-the-margin",
        "foundations-in-a-row",
        "a-line-for-each-foundation",
    ],
)
def test_other_programs_layouts_are_read(name):
    variant = yr.SCORPION_II if name == "numbered-rows" else yr.YUKON_KINGS
    text, clean = ((BOARDS / f"{name}{end}.txt").read_text() for end in ("", ".clean"))
    assert yr.format_board(parse_view(text, variant)) == yr.format_board(parse_view(clean, variant))
    if name == "numbered-rows":
        assert parse_board(text, variant) == yr.deal(variant, 5)


def test_a_foundation_of_any_number_may_hold_any_suit_and_list_all_its_cards():
    text = (BOARDS / "foundations-in-a-row.txt").read_text()
    expected = parse_view(text, yr.YUKON)
    for other in "-- AD [ ] 2C", "F1: AD\nF2:\nF3: AC 2C", "F1 F2 F3 F4\nAD 2C -- --":
        assert parse_view(text.replace("2C AD -- --", other), yr.YUKON) == expected


def test_a_row_above_the_heading_is_not_guessed_at_where_it_could_be_the_cells():
    picture = yr.render_text(yr.deal(yr.SCORPION_HEAD, 1)).splitlines()
    with pytest.raises(ParseError, match="line 1: these cards are above") as caught:
        parse_view("\n".join(["-- -- -- --", *picture[2:]]), yr.SCORPION_HEAD)
    assert caught.value.key == "ambiguous-board"


def test_the_last_piles_card_is_not_taken_for_a_blank_foundation():
    rows = "1 2 3 4 5 6 7", "2H 3H 4H 5H 6H 7H 8H", "9H TH JH QH KH   "
    text = "F1 KC  F2 KD  F3 KS\n" + "\n".join(rows).replace(" ", "  ")
    assert parse_board(text + "     AH F4", yr.YUKON).cards_home == 40
    with pytest.raises(ParseError, match=r"line 4: .* do not line up"):
        parse_board(text + "AH     F4", yr.YUKON)


def test_a_short_row_is_not_placed_by_full_rows_that_disagree():
    rows = ["1 2 3 4 5 6 7", " ".join(["[X]"] * 7), "7H 8H 9H TH JH QH KH", "KC KD    KS"]
    with pytest.raises(ParseError, match=r"line 5: .* do not line up"):
        parse_view("\n".join(["Foundations: C-Q D-Q S-J", *rows]), yr.YUKON)
