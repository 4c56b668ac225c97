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
    "box": lambda row: "│" + "│".join(cell.center(7) for cell in row) + "│",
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
    def any(cls, rng, state):
        in_columns = rng.random() < 0.7
        headings = [None, "{}", "{}", "C{}", "Pile {}"] if in_columns else [None]
        if in_columns:
            labels = [None, None, None, "{}", "Row {}", "{}:", "{}."]
        else:
            labels = [None, None, "{}", "{}:", "{}.", ":", "Column {}:", "-", "*"]
        heading, label = rng.choice(headings), rng.choice(labels)
        # Lines that are bare or labelled as piles are board text itself, and no layout of columns,
        # if they have single spaces, or if there is one for each pile and none shows a gap.
        is_like_lines = in_columns and not heading and label in (None, "{}:", "{}.")
        joins = CLEAR_JOINS if is_like_lines else [*JOINS]
        heights = [*map(len, state.tableau)]
        if is_like_lines and heights == sorted(heights)[::-1] and heights[0] == len(heights):
            label = None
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
    state = rng.choice([squarish, played])(rng)
    layout = Layout.any(rng, state)
    text = layout.print(state)
    parse, expected = (parse_view, yr.observe(state)) if layout.back else (parse_board, state)
    try:
        found = parse(text, state.variant)
    except ParseError as error:
        found, message = None, error
    assert found in (expected, None), f"seed {seed}:\n{text}"
    assert found or not layout.is_clear, f"seed {seed}: {message}\n{text}"
    return found is not None


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 2000, 500))
def test_any_mix_of_layouts_is_read_as_itself_or_refused(first):
    assert sum(map(is_read, range(first, first + 500))) > 300


@pytest.mark.parametrize("join", JOINS)
@pytest.mark.parametrize("variant", [yr.SCORPION, yr.WASP, yr.DOUBLE_SCORPION])
def test_the_face_down_cards_of_a_square_can_outweigh_its_labels(variant, join):
    state = yr.deal(variant, 5)
    lines = Layout(False, join, None, "{}.", "one line", "", None, "T", None)
    assert parse_board(lines.print(state), variant) == state
    with pytest.raises(ParseError, match="could be a pile, or a row"):
        parse_board(lines._replace(in_columns=True).print(state), variant)


@pytest.mark.parametrize("join", CLEAR_JOINS)
def test_numbered_lines_are_piles_unless_they_show_a_gap(join):
    lines = Layout(False, join, None, "{}.", "one line", "", None, "T", None)
    for state in yr.deal(yr.AUSTRALIAN_PATIENCE, 1), yr.deal(yr.QUEENIE, 1):
        assert parse_board(lines.print(state), state.variant) == state
    with pytest.raises(ParseError, match="could be a pile, or a row"):
        parse_board(lines._replace(in_columns=True).print(yr.deal(yr.QUEENIE, 1)), yr.QUEENIE)


@pytest.mark.parametrize(
    ("variant", "name"),
    [(yr.SCORPION, "{}"), (yr.SCORPION_II, "Card {}"), (yr.SCORPION_II, "Position {}")],
)
def test_a_heading_that_counts_the_cards_of_each_pile_does_not_make_columns(variant, name):
    text = Layout(False, "commas", name, "{}", "one line", "", None, "T", None)
    with pytest.raises(ParseError, match="could be a pile, or a row"):
        parse_board(text.print(yr.deal(variant, 5)), variant)


@pytest.mark.parametrize("join", CLEAR_JOINS)
@pytest.mark.parametrize("heading", [[], [[*"1234567"]]])
@pytest.mark.parametrize(
    "rows",
    [
        ["2H . 3H 4H 5H 6H 7H . AH", "8H . 9H TH JH QH KH"],
        [". 2H 3H 4H 5H 6H 7H . AH", ". 8H 9H TH JH QH KH"],
        ["2H 3H 4H 5H 6H 7H 8H", ". 9H TH JH QH KH KS . AH", ". QS"],
    ],
)
def test_an_unnamed_foundation_in_the_margin_does_not_fill_up_a_row(rows, heading, join):
    cells = [[word.strip(".") for word in row.split()] for row in rows]
    homes = "Foundations: C-K D-K S-" + ("J" if len(rows) > 2 else "K")
    with pytest.raises(ParseError):
        parse_board("\n".join([homes, *map(JOINS[join], heading + cells)]), yr.YUKON)


def test_a_margin_that_is_less_than_a_column_away_is_no_pile():
    rows = "      2H    3H    4H    5H    6H    7H       AH\n      8H    9H    TH    JH    QH    KH"
    with pytest.raises(ParseError, match="name a foundation in the margin"):
        parse_board(f"Foundations: C-K D-K S-K\n{rows}", yr.YUKON)


def test_a_row_of_foundations_below_the_columns_is_not_added_to_them():
    picture = "1   2   3   4   5   6   7\n2H  3H  4H  5H  6H  7H  8H\n9H  TH  JH  QH  KH\n"
    homes = "Foundations: C-K D-K S-K\n"
    with pytest.raises(ParseError, match="line 6: these cards are below the piles"):
        parse_board(f"{homes}{picture}\n--  --  AH  --", yr.YUKON)
    for text in f"{picture}--  --  AH  --", f"{picture}--  --  AH  --".replace("\n", "\n\n"):
        assert str(parse_board(homes + text, yr.YUKON).tableau[2].top) == "AH"
    picture = yr.render_text(yr.deal(yr.QUADRUPLE_YUKON, 1))  # It has a foundation for each pile.
    with pytest.raises(ParseError, match="these cards are below the piles"):
        parse_view(f"{picture}\n\n{'  --' * 16}", yr.QUADRUPLE_YUKON)


@pytest.mark.parametrize(
    "piles",
    [
        "Row\t1\t2\t3\t4\t5\t6\t7\n1\tKH\tKS",
        "| 1 | 2 | 3 | 4 | 5 | 6 | 7 |\n|:-:|:-|-:|-|-|-|-|\n| KH | KS | | | | | |",
        "|1|2|3|4|5|6|7|\n|-|-|-|-|-|-|-|\n|KH|KS||||||",
        "┌───┬───┐\n│1│2│3│4│5│6│7│\n╞═══╪═══╡\n│KH│KS│ │ │ │ │ │\n└───┴───┘",
        "0: KH\n1: KS\n2:\n3:\n4:\n5:\n6:",
    ],
)
def test_tables_are_read_as_they_are_commonly_drawn(piles):
    expected = parse_board("Foundations: KC KD QH QS\nKH\nKS" + "\n:" * 5, yr.YUKON)
    assert parse_board(f"KC KD QH QS\n\n{piles}", yr.YUKON) == expected


def test_a_card_that_is_one_space_off_is_not_placed_in_columns_one_space_apart():
    # The fourth pile is empty, and a single space stands for it.
    rows = ["C1 C2 C3 C4 C5 C6 C7", "7H 8H 9H  TH JH QH", "KH KC KD  KS"]
    with pytest.raises(ParseError, match="do not line up"):
        parse_board("\n".join(["Foundations: C-Q D-Q H-6 S-Q", *rows]), yr.YUKON)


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
