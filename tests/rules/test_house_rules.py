"""What a house rule is, what it is asked, and that every call obeys it."""

import copy
import functools
import itertools
import pickle
import random

import attrs
import pytest
from hypothesis import given
from mixes import all_states, small_mix
from positions import reshuffled, seeds, wander
from ruled import ONE_CARD, allowed, random_rules, replayed, rule, single_cards, with_rules

import yukonrules as yr
from yukonrules import bots, solver

STRICT = yr.YUKON_CELLS.replace(house_rules=[ONE_CARD])
LOAD = yr.Move.parse("2:5>6")  # In deal 1, only a house rule forbids it.
states = all_states.filter(lambda state: len(yr.legal_moves(state)) < 150)


@given(states, seeds)
def test_the_legal_moves_are_those_that_the_rules_let_through(plain, seed):
    rules = random_rules(seed)
    state, expected = with_rules(plain, *rules), tuple(allowed(plain, rules))
    for position in state, yr.observe(state):
        assert yr.legal_moves(position) == yr.distinct_moves(position) == expected
    is_over = yr.status(plain) is yr.Status.WON or expected
    assert yr.status(state) is (yr.status(plain) if is_over else yr.Status.LOST)
    assert yr.to_dict(state)["legal_moves"] == [*map(str, expected)]
    assert yr.safe_moves(state) == ()
    for move in yr.legal_moves(plain)[:: len(expected) // 12 + 1]:
        assert (move.target in yr.targets(state, move.source, move.count)) == (move in expected)
        assert yr.best_move(state, move.source, move.count) in (None, *expected)
        if move in expected:
            assert with_rules(yr.apply(state, move)) == yr.apply(plain, move)
        else:
            first = next(each for each in rules if move not in allowed(plain, [each]))
            check_refusal(state, move, first)


def check_refusal(state, move, first):
    assert yr.why_illegal(state, move) is yr.Reason.HOUSE_RULE
    assert yr.explain(state, move) == yr.Phrase("house-rule", (first.name,), first.message)
    for call in yr.apply, yr.reveals, yr.events, yr.describe, lambda s, m: yr.Game(s).play(m):
        with pytest.raises(yr.IllegalMoveError, match=first.message) as refusal:
            call(state, move)
        assert (refusal.value.reason, refusal.value.house_rule) == (yr.Reason.HOUSE_RULE, first)


@given(states, seeds)
@pytest.mark.slow
def test_nothing_that_a_player_gets_depends_on_the_unseen_cards(plain, seed):
    state = with_rules(plain, *random_rules(seed))
    other, view = reshuffled(state, seed), yr.observe(state)
    for call in yr.legal_moves, yr.status, yr.hints:
        assert call(state) == call(other) == call(view)
    for move in yr.legal_moves(plain)[:10]:
        assert yr.explain(state, move) == yr.explain(other, move) == yr.explain(view, move)


def positions_to_advise():
    for seed, variant in enumerate([yr.YUKON_KINGS, yr.YUKON_CELLS, yr.CANBERRA, yr.SCORPION]):
        yield wander(yr.deal(variant, 12), 5, random.Random(0)), seed
    yield from ((small_mix(seed), seed) for seed in range(40))


@pytest.mark.slow
def test_no_advice_breaks_a_rule():
    lines = 0
    for plain, seed in positions_to_advise():
        state, rng = with_rules(plain, *random_rules(seed)), random.Random(seed)
        view, searcher = yr.observe(state), bots.SearchBot(rng, effort=0.05)
        players = bots.RandomBot(rng), bots.GreedyBot(rng), searcher
        for line in [
            *(hint.line for hint in yr.hints(state, 20)),
            *(plan.line for plan in searcher.plans(view)),
            *([move] for player in players if (move := player.choose(view))),
            yr.Game(state).autoplay().moves,
            solver.solve(state, seconds=None, max_nodes=1000).moves,
        ]:
            replayed(state, line)
            lines += len(line) > 1
    assert lines > 80


@pytest.mark.slow
@pytest.mark.parametrize("variant", [yr.YUKON_KINGS, yr.TASMANIAN_PATIENCE, yr.QUADRUPLE_YUKON])
def test_following_hints_repeats_no_position(variant):
    for seed in range(6 // variant.decks):
        state, seen = with_rules(yr.deal(variant, seed + 1), *random_rules(seed)), set()
        while len(seen) < 80 and (move := yr.hint(state)):
            assert state not in seen
            seen.add(state)
            state = yr.apply(state, move)


@pytest.mark.parametrize(
    "make_bot", [bots.GreedyBot, functools.partial(bots.SearchBot, effort=0.02)]
)
def test_a_bot_makes_no_illegal_move_in_a_whole_game(make_bot):
    variant = yr.YUKON_KINGS.replace(house_rules=random_rules(0))
    for record in bots.evaluate(make_bot, variant, [1, 12], max_moves=40).records:
        assert record.error is None
        replayed(record.game.start, record.game.moves)


def test_a_playout_asks_again_after_each_move():
    """Every Ace can go home at first, but the rule stops the game after two."""
    aces = yr.YUKON.replace(layout=yr.Layout.from_counts([0] * 4, [13] * 4))
    piles = [yr.Pile(face_up=[yr.Card(rank, suit) for rank in yr.Rank][::-1]) for suit in yr.Suit]
    state = yr.GameState(aces, piles)
    stops = rule(lambda view, move: view.cards_home != 2, "stops")
    assert bots.playouts(state, random.Random(0), 20) == 1
    assert bots.playouts(with_rules(state, stops), random.Random(0), 20) == 0
    assert solver.difficulty(with_rules(state, stops)) is None


def test_a_rated_line_may_go_on_past_a_turn_unless_a_sample_forbids_it():
    line = [yr.Move.parse("2:5>6"), yr.Move.parse("6:8>1")]

    def rate(allows):
        view = yr.observe(with_rules(yr.deal(yr.YUKON_KINGS, 1), rule(allows, "mine")))
        return bots.rate(view, [line], random.Random(0), samples=30)

    assert rate(lambda view, move: True)[0].progress > 0
    with pytest.raises(yr.IllegalMoveError, match=r"6:8>1 is illegal\. That breaks mine"):
        rate(lambda view, move: yr.Card.parse("KS") in view.unseen)


def test_a_review_offers_a_move_that_the_rules_allow():
    reviewed = 0
    for seed in range(60):
        game = yr.Game(with_rules(small_mix(seed), *random_rules(seed)))
        while len(game.moves) < 6 and (moves := yr.legal_moves(game.state)):
            game = game.play(moves[-1])
        if solver.solve(game.state, seconds=None, max_nodes=50).verdict.name == "UNWINNABLE":
            review = solver.review(game, seconds=0.3)
            if review.better:
                replayed(game.states[review.turning_point], [review.better])
                reviewed += 1
        if reviewed == 2:
            return
    pytest.fail("no game had a losing move")


def test_a_rule_gets_one_real_view_of_a_position_and_only_moves_that_the_fields_allow():
    asked = []
    plain = yr.deal(yr.CHINESE_DISCIPLINE, 1)
    state = with_rules(plain, rule(lambda *arguments: not asked.append(arguments), "spy"))
    assert yr.legal_moves(state) == tuple(move for _, move in asked)
    assert yr.why_illegal(state, yr.Move.parse("1>1")) is yr.Reason.SAME_PLACE
    yr.apply(state, yr.DEAL)
    assert len(asked) == len(yr.legal_moves(plain)) + 1
    assert len({id(view) for view, _ in asked}) == 1
    assert asked[0][0] == yr.observe(plain)

    yr.hint(state)  # It plans past cards that it does not know.
    assert any(len(view.unseen) < len(asked[0][0].unseen) for view, _ in asked)
    for view, move in asked[::20]:
        assert yr.parse_view(yr.format_board(view), plain.variant) == view
        assert yr.is_legal(view, move)


def test_typed_moves_and_taps_pass_over_a_forbidden_place():
    not_first = rule(lambda view, move: move.target != yr.Place.cell(0), "not C1")
    state = yr.deal(yr.YUKON_CELLS.replace(house_rules=[not_first, ONE_CARD]), 1)
    assert yr.parse_move(state, "1>C") == yr.best_move(state, yr.Place.tableau(0))
    assert str(yr.parse_move(state, "1>C")) == "1>C2"
    with pytest.raises(
        yr.ParseError, match=r"'AS 2H' is illegal\. That breaks one-card"
    ) as refusal:
        yr.parse_move(state, "AS 2H")
    assert refusal.value.__cause__.house_rule == ONE_CARD


def test_keys_and_equality_keep_all_that_a_rule_can_see():
    state = with_rules(yr.deal(yr.TASMANIAN_PATIENCE, 1), ONE_CARD)
    for other in (
        attrs.evolve(state, tableau=state.tableau[::-1]),
        attrs.evolve(state, stock_seen=True),
    ):
        assert yr.position_key(with_rules(other)) == yr.position_key(with_rules(state))
        assert yr.position_key(other) != yr.position_key(state)
        assert other != state


def test_a_message_stays_as_it_was_written():
    odd = yr.HouseRule(name="{0}", allows=single_cards, message="no {card} <b>%s</b>")
    state = yr.deal(yr.YUKON.replace(house_rules=[odd]), 1)
    *usual, last = yr.rules_of(state.variant)
    assert (tuple(usual), last) == (yr.rules_of(yr.YUKON), yr.explain(state, LOAD))
    assert yr.to_dict(last) == {"key": "house-rule", "args": ["{0}"], "message": odd.message}


def test_a_rule_is_a_value():
    same = yr.HouseRule(name="one-card", allows=single_cards, message=ONE_CARD.message)
    assert (same, hash(same)) == (ONE_CARD, hash(ONE_CARD))
    for change in {"name": "x"}, {"message": "x"}, {"allows": lambda view, move: True}:
        other = STRICT.replace(house_rules=[attrs.evolve(ONE_CARD, **change)])
        assert other != STRICT
        assert yr.is_legal(yr.deal(other, 1), LOAD) == ("allows" in change)
    assert STRICT.replace(house_rules=[]) == yr.YUKON_CELLS
    game = yr.Game.new(STRICT, 1)
    assert pickle.loads(pickle.dumps(game)) == game
    partly = STRICT.replace(house_rules=[rule(functools.partial(single_cards), "partial")])
    assert copy.deepcopy(partly) == partly


def test_a_function_needs_no_hash():
    @attrs.define
    class AtMost:
        count: int

        def __call__(self, view, move):
            return move.count <= self.count

    state = yr.deal(yr.YUKON.replace(house_rules=[rule(AtMost(3), "three")]), 1)
    assert [*map(str, yr.legal_moves(state))] == ["6:3>1"]


@pytest.mark.parametrize(
    ("change", "error", "cause"),
    [
        (
            {"name": ""},
            yr.InvalidVariantError,
            "name has 1 to 100 characters, and this one is empty",
        ),
        ({"name": "x" * 101}, yr.InvalidVariantError, "name has .* too long"),
        ({"name": "x "}, yr.InvalidVariantError, "no space around it: 'x '"),
        ({"name": "x\ny"}, yr.InvalidVariantError, "must be printable"),
        ({"message": " "}, yr.InvalidVariantError, "message has 1 to 1,000 .* empty"),
        ({"message": "x" * 1001}, yr.InvalidVariantError, "message has .* too long"),
        ({"name": None}, TypeError, "name must be a str"),
        ({"allows": lambda move: True}, TypeError, "'one-card' must take a view and a move"),
        ({"allows": True}, TypeError, "allows must be a function, not bool"),
    ],
)
def test_a_bad_rule_is_refused(change, error, cause):
    with pytest.raises(error, match=cause):
        attrs.evolve(ONE_CARD, **change)


@pytest.mark.parametrize(
    ("rules", "error", "cause"),
    [
        ([ONE_CARD, rule(max, "one-card")], yr.InvalidVariantError, "two .* name 'one-card'"),
        (itertools.repeat(ONE_CARD), yr.InvalidVariantError, "at most 32 house rules"),
        (ONE_CARD, TypeError, "house_rules must be a list"),
        ([single_cards], TypeError, "each of house_rules must be a HouseRule, not function"),
    ],
)
def test_a_bad_list_of_rules_is_refused(rules, error, cause):
    with pytest.raises(error, match=cause):
        yr.YUKON.replace(house_rules=rules)


def test_the_last_of_the_most_rules_is_named():
    lenient = [rule(lambda view, move: True, f"rule {n}") for n in range(31)]
    state = yr.deal(yr.YUKON.replace(house_rules=[*lenient, ONE_CARD]), 1)
    check_refusal(state, LOAD, ONE_CARD)
