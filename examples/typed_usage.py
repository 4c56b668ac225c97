"""A tour of the typed API. It passes strict mypy with every use of ``Any`` forbidden."""

import random
from typing import assert_type

import yukonrules as yr
from yukonrules import bots, gym, kpat, solver

variant = yr.get_variant("yukon").replace(name="mine", empty_pile_ranks=[yr.Rank.KING, 12])
upward = variant.replace(build=yr.BuildRule.from_pattern("up", "same-suit"), any_foundation=True)
state = yr.GameState(variant, list(kpat.deal(1).tableau))
view = yr.observe(state)
assert_type(yr.Pile(face_up=[yr.Card(1, yr.Suit.SPADES)]).top, yr.Card | None)
assert_type(yr.sample_state(view, random.Random(0)), yr.GameState)


def tallest(position: yr.Position) -> int:
    return max(pile.hidden + len(pile.face_up) for _, pile in enumerate(position.tableau))


game = yr.Game(state)
for move in yr.legal_moves(view)[:1]:
    assert_type(yr.why_illegal(view, move), yr.Reason | None)
    assert_type(yr.events(state, move), tuple[yr.Event, ...])
    assert_type(gym.action_to_move(view, gym.move_to_action(view, move)), yr.Move | None)
    game = yr.from_json(yr.to_json(game.play(move)))

assert_type(solver.solve(game.state, seconds=1).moves, tuple[yr.Move, ...])
assert_type(solver.survey(variant, [1], seconds=1).results[0].verdict, solver.Verdict)
report = bots.evaluate(bots.GreedyBot, variant, range(1, 3))
assert_type(bots.compare(report, report).interval, tuple[float, float])

assert_type(yr.hints(view)[0].purpose, yr.Purpose)
assert_type(yr.changes(game, game.undo()), tuple[yr.Event, ...])
assert_type(yr.to_dict(game)["piles"][0]["hidden"], int)
assert_type(yr.from_code(yr.to_code(game)), yr.Game)
assert_type(solver.review(game, seconds=1).better, yr.Move | None)
assert_type(bots.SearchBot(random.Random(0), effort=0.1).plans(view), tuple[bots.Plan, ...])
assert_type(bots.rate(view, [[]], random.Random(0), samples=4)[0].alive, float)
for move in yr.legal_moves(view):
    assert_type(yr.apply(view, move, shows=view.unseen[: yr.reveals(view, move)]), yr.View)
    assert_type(yr.apply(state, move), yr.GameState)
assert_type(yr.deal(yr.YUKON_CELLS, 1).cells, tuple[yr.Card | None, ...])
assert_type(yr.observe(yr.deal(yr.SCORPION, 1)).stock, tuple[yr.Card | None, ...])
print("tallest pile:", tallest(view))
