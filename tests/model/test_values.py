import itertools
import pickle
import random
import subprocess
import sys

import attrs
import pytest
from positions import DECK, cards, pile

import yukonrules as yr
from yukonrules import YUKON, BuildRule, Card, GameState, Layout, Move, Pile, Place, Rank, Suit

STATE = yr.deal(YUKON, 1)


@pytest.mark.parametrize("text", ["TH", "th", "10H", " 10h ", "T♥", "10♥\ufe0f", "t♡", "T❤\ufe0f"])
def test_cards_are_read_as_people_write_them(text):
    assert Card.parse(text) == Card(Rank.TEN, Suit.HEARTS)


@pytest.mark.parametrize("text", ["", "1H", "11H", "HT", "TH TH", "T"])
def test_other_text_is_no_card(text):
    with pytest.raises(yr.ParseError, match="not a card"):
        Card.parse(text)


def test_cards_sort_by_rank_then_suit():
    assert sorted(cards("KC 2S AS 2D 2C")) == cards("AS 2C 2D 2S KC")


def test_a_pile_lists_its_cards_bottom_first():
    mixed = pile("JD | AS QH")
    assert (mixed.cards, mixed.hidden, mixed.top) == (tuple(cards("JD AS QH")), 1, Card.parse("QH"))
    assert (Pile().top, len(Pile())) == (None, 0)


def test_a_pile_is_a_sequence_and_a_view_of_it_has_none_for_a_face_down_card():
    state = yr.deal(YUKON, 1)
    whole, seen = state.tableau[1], yr.observe(state).tableau[1]
    jack, *others = cards("JD AS QH TD 7D 8C")
    for each, expected in (whole, [jack, *others]), (seen, [None, *others]):
        assert (list(each), list(reversed(each))) == (expected, expected[::-1])
        assert (each[0], each[-1], each[-2:]) == (expected[0], each.top, tuple(others[-2:]))
        with pytest.raises(IndexError):
            each[6]
    assert (jack in whole, jack in seen) == (True, False)


def test_a_label_is_what_players_read_and_can_be_read_back():
    assert [card.label for card in cards("TH AS 2C QD")] == ["10♥", "A♠", "2♣", "Q♦"]
    assert [Card.parse(card.label) for card in DECK] == [*DECK]


def test_what_has_a_short_text_can_be_padded():
    move = Move.parse("2:5>6")
    phrase = yr.explain(yr.deal(YUKON, 1), move)
    for value in DECK[0], move, move.source, pile("4C | 3D"), phrase, YUKON.build:
        assert (f"{value}", f"{value:>90}") == (str(value), str(value).rjust(90))


def test_values_are_frozen_but_evolve():
    after = yr.apply(STATE, yr.legal_moves(STATE)[0])
    for value, field in (after, "tableau"), (after.tableau[1], "face_up"), (YUKON, "decks"):
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(value, field, ())
    assert attrs.evolve(pile("JD | AS"), face_up=cards("2S")) == pile("JD | 2S")
    assert attrs.evolve(STATE, variant=yr.RUSSIAN) == yr.deal(yr.RUSSIAN, 1)


def test_an_impossible_position_names_every_fault():
    tableau = [pile("AS"), *STATE.tableau[1:], Pile()]
    with pytest.raises(yr.InvalidPositionError) as caught:
        GameState(YUKON, tableau, foundations=[pile("2C"), Pile(), Pile()])
    for fault in (
        "7 piles, not 8",
        "4 foundations, not 3",
        "foundation 1",
        "missing cards: 3D",
        "extra cards: AS 2C",
    ):
        assert fault in str(caught.value)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: YUKON.replace(decks=0), "1 to 8 decks, not 0"),
        (lambda: YUKON.replace(decks=9), "1 to 8 decks, not 9"),
        (lambda: YUKON.replace(decks=2), "deals 52 cards"),
        (lambda: YUKON.replace(name=""), "name"),
        (lambda: YUKON.replace(empty_pile_ranks=[14]), "not 14"),
        (lambda: Layout.from_counts([0], [52]), "2 to 32 piles, not 1"),
        (lambda: Layout.from_counts([0] * 33, [1] * 33), "2 to 32 piles, not 33"),
        (lambda: Layout.from_counts([0, 0], [52]), "for 2 piles, but face_up for 1"),
        (lambda: Layout.from_counts([0, 2], [50, 0]), "pile 2 needs a face-up card"),
        (lambda: Layout.from_counts([0, -1], [50, 3]), "pile 2 has a negative"),
        (lambda: Layout.from_counts([0, 0], [1, 10**12]), "at most 8 decks"),
        (lambda: Layout.from_counts(range(10**9), range(10**9)), "2 to 32 piles"),
        (lambda: YUKON.replace(empty_pile_ranks=range(10**9)), "not 0"),
        (lambda: YUKON.replace(empty_pile_ranks=itertools.repeat(13)), "1,000 entries"),
        (lambda: YUKON.replace(decks=10**5000), "1 to 8 decks"),
        (lambda: yr.get_variant("rusian"), "did you mean russian"),
        (lambda: yr.get_variant("klondike"), "there are yukon-kings"),
    ],
)
def test_an_inconsistent_variant_is_refused(make, message):
    with pytest.raises(yr.InvalidVariantError, match=message):
        make()


@pytest.mark.parametrize(
    "call",
    [
        lambda: Card("A", Suit.CLUBS),
        lambda: Card(Rank.ACE, "C"),
        lambda: Pile(face_up=["AS"]),
        lambda: Pile(face_up="AS"),
        lambda: Pile(face_up=b"12"),
        lambda: Move(0, 1),
        lambda: Move(Place.tableau(0), Place.tableau(1), 1.0),
        lambda: Place.tableau(True),
        lambda: YUKON.replace(face_down="no"),
        lambda: YUKON.replace(build=lambda card, onto: True),
        lambda: YUKON.replace(redeals=1),
        lambda: yr.deal("yukon", 1),
        lambda: yr.deal(YUKON, "1"),
        lambda: yr.apply(yr.Game(STATE), yr.legal_moves(STATE)[0]),
        lambda: yr.apply(STATE, "2:5>6"),
        lambda: yr.legal_moves(yr.Game(STATE)),
        lambda: yr.sample_state(STATE, random.Random()),
        lambda: yr.sample_state(yr.observe(STATE), 7),
        BuildRule,
        Layout,
        yr.View,
        yr.PileView,
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError):
        call()


def test_a_place_out_of_range_has_no_pile():
    with pytest.raises(yr.YukonError, match=r"no Place.tableau\(-1\)"):
        STATE.pile(Place.tableau(-1))


def test_errors_survive_pickling_with_their_data():
    move = Move(Place.tableau(0), Place.tableau(1))
    for error in yr.IllegalMoveError(move, yr.Reason.FACE_DOWN), yr.ParseError("bad", 3):
        twin = pickle.loads(pickle.dumps(error))
        assert (str(twin), vars(twin)) == (str(error), vars(error))


def test_the_catalog_is_read_only_and_has_a_constant_for_each_variant():
    constants = {name for name in yr.__all__ if isinstance(getattr(yr, name), yr.Variant)}
    assert constants == {name.upper().replace("-", "_") for name in yr.FAMILY}
    for constant in constants:
        variant = getattr(yr, constant)
        assert variant is yr.FAMILY[variant.name] is yr.get_variant(constant)
    with pytest.raises(TypeError):
        yr.FAMILY["mine"] = YUKON


@pytest.mark.parametrize("word", ["", " Solitaire", " patience", "-PATIENCE"])
def test_solitaire_and_patience_are_no_part_of_a_games_name(word):
    for variant in yr.FAMILY.values():
        bare = variant.title.removesuffix(" Patience").removesuffix(" Solitaire")
        assert yr.get_variant(bare + word) is variant
    with pytest.raises(yr.InvalidVariantError):
        yr.get_variant(word)


def test_a_layout_from_counts_deals_row_by_row():
    variant = YUKON.replace(layout=Layout.from_counts([0, 1, 0], [1, 1, 49]))
    first, second, _ = yr.deal_from(variant, DECK).tableau
    assert (first, second) == (pile("AC"), pile("AD | AS"))


def test_deal_from_names_what_the_deck_lacks():
    with pytest.raises(yr.InvalidPositionError, match="missing cards: AC; extra cards: KS"):
        yr.deal_from(YUKON, DECK[1:] + DECK[-1:])


@pytest.mark.parametrize("number", [0, -1, 10**40])
def test_a_deal_number_out_of_range_is_refused(number):
    with pytest.raises(yr.YukonError, match="deal number"):
        yr.deal(YUKON, number)


def test_dealing_leaves_global_randomness_alone():
    before = random.getstate()
    yr.deal(YUKON, 10**30)
    yr.Game.new(YUKON)
    assert random.getstate() == before


def test_a_random_deal_is_one_of_too_many_to_search():
    numbers = [yr.Game.new(YUKON).number for _ in range(20)]
    firsts = [yr.random_deals(1000)[0] for _ in range(20)]
    for drawn in numbers, firsts:
        assert {len(str(number)) for number in drawn} == {20}
        assert max(drawn) - min(drawn) > 10**19
    assert [len({*yr.random_deals(count)}) for count in (0, 1, 1000)] == [0, 1, 1000]


def test_another_process_deals_the_same_and_imports_little():
    code = """if True:
        import sys, attrs
        before = set(sys.modules)
        import yukonrules as yr
        print(*sorted(set(sys.modules) - before))
        for n in 31999, 32000, 32001:
            print(yr.format_board(yr.deal(yr.YUKON, n)), end="")
    """
    modules, boards = subprocess.check_output([sys.executable, "-c", code], text=True).split(
        "\n", 1
    )
    assert boards == "".join(yr.format_board(yr.deal(YUKON, n)) for n in (31999, 32000, 32001))
    packages = {module.split(".")[0] for module in modules.split() if "cython" not in module}
    assert packages - sys.stdlib_module_names - {"attr", "attrs"} == {"yukonrules"}
    assert not {f"yukonrules.{name}" for name in ("solver", "bots", "gym", "kpat")} & {
        *modules.split()
    }


@pytest.mark.parametrize("kind", [yr.Variant, yr.GameState, yr.View, Pile, yr.PileView, Layout])
def test_a_pattern_matches_the_public_fields_in_their_order(kind):
    names = [field.name for field in attrs.fields(kind)]
    assert [*kind.__match_args__] == [name for name in names if not name.startswith("_")]
