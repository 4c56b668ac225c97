"""A variant in one line, its title, its other names and its options."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mixes import variants as mixed_variants
from positions import deck_of, variants

import yukonrules as yr
from yukonrules import FAMILY, YUKON, Layout, ParseError, Rank, Stock, Variant

TWO_APART = yr.BuildRule.from_predicate(lambda card, onto: str(onto) == "8H" and card.rank == 6)
TINY = Layout.from_counts([1, 0, 0], [1, 0, 0], cells=1, waste=1)
# Apps keep these texts, so none may change.
TEXTS = {
    "yukon-kings face_down=no cells=1": yr.YUKON_KINGS.replace(cells=1, face_down=False),
    "scorpion suits=HHSS empty_pile_ranks=TQ": yr.SCORPION.replace(
        suits=map(yr.Suit, "HHSS"), empty_pile_ranks=[12, 10]
    ),
    "scorpion layout=yukon stock=none": yr.SCORPION.replace(layout=YUKON.layout),
    "canberra stock=waste:3:unlimited": yr.CANBERRA.replace(stock=Stock.to_waste(3, None)),
    "yukon build=down-same-suit goal=runs": yr.RUSSIAN.replace(name="yukon", goal=yr.Goal.RUNS),
    "yukon build=up-any-suit-wrapping": YUKON.replace(
        build=yr.BuildRule.from_predicate(lambda card, onto: card.rank == onto.rank % 13 + 1)
    ),
    "panopticon any_foundation=yes one_way_cells=yes": yr.PANOPTICON.replace(
        one_way_cells=True, any_foundation=True
    ),
    "yukon build=8H:6C+6D+6H+6S": YUKON.replace(build=TWO_APART),
    'wasp name="My game"': yr.WASP.replace(name="My game"),
    r'yukon name="a\n\"b\" c=1,"': Variant(name='a\n"b" c=1,'),
    "yukon layout=3:<1>,1,C1,W cells=1 stock=waste:1:1": YUKON.replace(
        layout=TINY, cells=1, stock=Stock.to_waste()
    ),
}


@pytest.mark.parametrize("text", TEXTS)
def test_a_text_never_changes(text):
    assert (TEXTS[text].to_text(), Variant.parse(text)) == (text, TEXTS[text])


@given(variants | mixed_variants, st.none() | st.text(min_size=1) | st.sampled_from([*FAMILY]))
def test_any_variant_comes_back_equal_from_one_line(variant, name):
    variant = variant.replace(name=name or variant.name)
    assert Variant.parse(variant.to_text()) == variant
    assert len(variant.to_text().splitlines()) == 1
    assert yr.from_code(yr.to_code(yr.Game.new(variant, 1))).variant == variant


@pytest.mark.parametrize(
    "text",
    [
        "Russian Solitaire Face-Down = False, CELLS=2; empty_pile_ranks=Q,K\r\n",
        '\ufeff russian: cells="2"\tempty-pile-ranks=kq face_down=off',
        "russian,cells=2,empty_pile_ranks=Q,K;face_down=no",
    ],
)
def test_a_typed_text_is_read(text):
    assert Variant.parse(text) == yr.RUSSIAN.replace(
        face_down=False, cells=2, empty_pile_ranks=[12, 13]
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "does not start with a game"),
        ("cells=1", "does not start with a game"),
        ("yukon cels=1", "no field 'cels': it has name, decks"),
        ("yukon cells=1 cells=2", "given twice"),
        ("yukon cells=1 fast", "'fast' is not a field"),
        ("yukon cells=", "write a whole number"),
        ("yukon face_down=maybe", "write yes or no"),
        ("yukon empty_pile_ranks=", "such as QK"),
        ("yukon build=sideways", "one of down-alternating-colors"),
        ("yukon layout=7:X", "'X' is no place"),
        ("yukon stock=waste:0:1", "a draw is of 1 to 416"),
        ("yukon name='Mine'", "double quotes"),
        ('yukon name="open', "JSON string"),
        pytest.param("yukon " * 6000, "at most 30,000", id="long"),
    ],
)
def test_a_fault_in_a_text_is_named(text, cause):
    with pytest.raises(ParseError, match=cause):
        Variant.parse(text)


@pytest.mark.parametrize(("field", "key"), [("cels", "not-a-variant"), ("jokers", "newer-version")])
def test_an_unknown_field_is_a_typo_or_else_from_a_later_release(field, key):
    with pytest.raises(ParseError, match=f"no field '{field}'") as caught:
        Variant.parse(f"yukon {field}=2")
    assert caught.value.key == key


@pytest.mark.parametrize("text", ["chess cells=1", "yukon cells=9", "yukon suits=SS"])
def test_a_text_of_no_possible_variant_is_refused(text):
    with pytest.raises(yr.InvalidVariantError):
        Variant.parse(text)


def test_a_title_is_fit_to_show_and_finds_its_game():
    titles = {"wasp-ii": "Wasp II", "how-they-run": "How They Run", "my_game": "My Game"}
    for name, title in {**titles, "McCabe's-Game": "McCabe's-Game", "-": "-"}.items():
        assert Variant(name=name).title == title
    assert all(yr.get_variant(variant.title) is variant for variant in FAMILY.values())


@pytest.mark.parametrize(
    ("title", "name"),
    {
        "Yukon Solitaire": "yukon",
        "Russian Solitaire": "russian",
        "Double Russian Solitaire": "double-russian",
        "Chinese Solitaire": "chinese-solitaire",
        "Ukrainian Solitaire": "russian-spider",
        "Finnish Solitaire": "russian-cell",
        "Milligan Yukon": "lexington-harp",
        "Thornq": "geoffrey",
        "Roslyn": "roslin",
        "Kyiv": "kiev",
        "Dnipro": "dnieper",
        "Yukon Solitaire One Suit": "yukon-one-suit",
        "Farmer\u2019s Wife": "farmers-wife",
        "Scorpion 2": "scorpion-ii",
        "Yukon 1 Suit": "yukon-one-suit",
    }.items(),
)
def test_a_game_is_found_by_the_names_that_people_use(title, name):
    assert yr.get_variant(title) is FAMILY[name]


def effect(variant):
    """Return what a player could notice of the rules."""
    deck = set(deck_of(variant))
    fits = {(card, onto) for card in deck for onto in deck if variant.build.allows(card, onto)}
    takes_back = variant.foundation_to_tableau and variant.goal is yr.Goal.FOUNDATIONS
    board = yr.format_board(yr.deal(variant, 1))
    parks = variant.cells and not variant.one_way_cells
    return board, frozenset(fits), takes_back, parks, variant.empty_pile_ranks, variant.stock


@pytest.mark.slow
@given(st.sampled_from([*FAMILY.values()]) | variants | mixed_variants)
def test_every_choice_is_valid_and_makes_another_game(variant):
    for option in yr.options(variant):
        assert option.value == getattr(variant, option.key)
        assert option.value in option.choices
        assert len(set(option.labels)) == len(option.choices) > 1
        effects = {effect(variant.replace(**{option.key: each})) for each in option.choices}
        assert len(effects) == len(option.choices)
        assert pickle.loads(pickle.dumps(option)) in {option}


@pytest.mark.parametrize(
    ("name", "key", "choices"),
    [
        ("yukon-kings", "face_down", (False, True)),
        ("quadruple-yukon", "foundation_to_tableau", (False, True)),
        ("scorpion", "foundation_to_tableau", None),
        ("yukon-no-foundations", "foundation_to_tableau", None),
        ("canberra", "face_down", None),
        ("scorpion", "stock", None),
        ("panopticon", "cells", (4, 5, 6, 7, 8)),
        ("panopticon", "one_way_cells", (False, True)),
        ("yukon-cells", "one_way_cells", None),
        ("applegate", "cells", None),
        ("scorpion", "any_foundation", (False, True)),
        ("scorpion-tail", "any_foundation", None),
        ("daddy-longlegs", "empty_pile_ranks", ((Rank.KING,), tuple(Rank), (Rank.ACE,))),
        ("wasp", "empty_pile_ranks", ((Rank.KING,), tuple(Rank))),
        ("yukon", "suits", (tuple(yr.Suit), tuple(map(yr.Suit, "HHSS")))),
    ],
)
def test_what_a_game_offers(name, key, choices):
    assert {option.key: option.choices for option in yr.options(FAMILY[name])}.get(key) == choices


def test_after_any_choice_the_catalogs_own_rules_are_still_on_offer():
    for game in yr.YUKON_ONE_SUIT, yr.CANBERRA, yr.DNIEPER, yr.APPLEGATE, yr.DADDY_LONGLEGS:
        for option in yr.options(game):
            for choice in option.choices:
                offers = {
                    o.key: o.choices for o in yr.options(game.replace(**{option.key: choice}))
                }
                assert option.value in offers[option.key]
