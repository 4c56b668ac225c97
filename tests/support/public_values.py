"""A value of each public kind."""

import functools

from ruled import ONE_CARD

import yukonrules as yr
from yukonrules import bots, solver

ENUMS = {
    kind.__name__: kind
    for kind in (
        *(yr.Area, yr.Color, yr.Goal, yr.Purpose, yr.Rank, yr.Reason, yr.Status, yr.Suit),
        *(solver.Difficulty, solver.Verdict, bots.Ending),
    )
}


def dealt(variant, times):
    return functools.reduce(yr.apply, [yr.DEAL] * times, yr.deal(variant, 1))


def played(variant, moves):
    game = yr.Game.new(variant, 1)
    for turn in range(moves):
        options = yr.legal_moves(game.state)
        game = game.play(options[-turn % len(options)])
    return game


def values():
    game = played(yr.YUKON_KINGS, 6)
    state, move, card = game.state, game.moves[0], yr.Card.parse("TH")
    custom = yr.Variant(
        name="custom",
        layout=yr.Layout.from_order("R R <2> 1 2 C1 W"),
        build=yr.BuildRule.from_predicate(lambda card, onto: card.rank == onto.rank),
        cells=2,
        stock=yr.Stock.to_waste(2, 3),
    )
    states = {
        "classic": state,
        "two decks": played(yr.DOUBLE_YUKON, 4).state,
        "every place": played(custom, 4).state,
        "stock to piles": yr.deal(yr.SCORPION, 1),
        "second pass": dealt(yr.CANBERRA, 27),
        "stock seen": dealt(yr.TASMANIAN_PATIENCE, 12),
    }
    result = solver.DealResult(1, solver.Verdict.WINNABLE, 80)
    record = bots.Record(1, bots.Ending.EXCEPTION, game, "KeyError")
    return {
        **{f"state, {name}": each for name, each in states.items()},
        **{f"view, {name}": yr.observe(each) for name, each in states.items()},
        "game": game.undo().with_metadata(player="Ann"),
        "game from a position": yr.Game(states["stock seen"]).play(yr.DEAL),
        "variants": [yr.YUKON, yr.WASP, custom, yr.YUKON.replace(house_rules=[ONE_CARD])],
        "parts of a variant": [custom.layout, custom.build, custom.stock, yr.Stock.to_piles()],
        "cards and piles": [card, state.tableau[6], yr.observe(state).tableau[6], yr.Pile()],
        "moves and places": [*game.moves, yr.DEAL, *custom.places],
        "set of moves": {*game.moves},
        "events": [
            *yr.events(game.start, move),
            yr.Flipped(card, move.source),
            yr.Covered(card, move.source),
        ],
        "Hint": yr.Hint(move, yr.Purpose.TURNS_A_CARD, [move]),
        "Theme": [yr.Theme.CLASSIC, yr.Theme.CLASSIC.replace(felt="#123456")],
        "Solution": solver.Solution(solver.Verdict.WINNABLE, game.moves, 80),
        "Survey": solver.Survey([result]),
        "Review": solver.Review(verdict=solver.Verdict.UNWINNABLE, turning_point=0, better=move),
        "Plan": bots.Plan(game.moves, 0.5),
        "Report": bots.Report([record]),
        "Comparison": bots.Comparison(both=1, only_first=2, only_second=3, neither=4),
        **{name: [*kind] for name, kind in ENUMS.items()},
    }
