"""A variant inside a save. It is written whole, so a save never depends on the catalog."""

from yukonrules._engine.codes import MAX_DECKS, MAX_PILES
from yukonrules._formats.json_values import list_of, record, typed
from yukonrules._model.arguments import quote
from yukonrules._model.build_rule import BuildRule, make_build_rule, takes_of
from yukonrules._model.cards import DECK, DECK_SIZE, Card, Rank, unpack
from yukonrules._model.errors import ParseError
from yukonrules._model.layout import Layout, make_layout, order_of
from yukonrules._model.variant import Goal, Variant

_KEYS = (
    "name",
    "decks",
    "layout",
    "build",
    "empty_pile_ranks",
    "goal",
    "face_down",
    "foundation_to_tableau",
)


def write_variant(variant: Variant) -> dict[str, object]:
    takes = zip(DECK, takes_of(variant.build), strict=True)
    return {
        "name": variant.name,
        "decks": variant.decks,
        "layout": {
            "face_down": variant.layout.face_down,
            "order": [pile + 1 for pile in order_of(variant.layout)],
        },
        "build": {str(onto): [*map(str, unpack(cards))] for onto, cards in takes},
        "empty_pile_ranks": variant.empty_pile_ranks,
        "goal": variant.goal.value,
        "face_down": variant.face_down,
        "foundation_to_tableau": variant.foundation_to_tableau,
    }


def read_variant(value: object) -> Variant:
    fields = record(value, _KEYS, "variant")
    goals = {goal.value: goal for goal in Goal}
    goal = typed(fields["goal"], str, "variant.goal")
    if goal not in goals:
        raise ParseError(f"variant.goal must be {' or '.join(goals)}, not {quote(goal)}")
    return Variant(
        name=typed(fields["name"], str, "variant.name"),
        decks=typed(fields["decks"], int, "variant.decks"),
        layout=_read_layout(fields["layout"]),
        build=_read_build(fields["build"]),
        empty_pile_ranks=list_of(
            fields["empty_pile_ranks"], int, "variant.empty_pile_ranks", len(Rank)
        ),
        goal=goals[goal],
        face_down=typed(fields["face_down"], bool, "variant.face_down"),
        foundation_to_tableau=typed(
            fields["foundation_to_tableau"], bool, "variant.foundation_to_tableau"
        ),
    )


def _read_layout(value: object) -> Layout:
    fields = record(value, ("face_down", "order"), "variant.layout")
    face_down = list_of(fields["face_down"], int, "variant.layout.face_down", MAX_PILES)
    order = list_of(fields["order"], int, "variant.layout.order", MAX_DECKS * DECK_SIZE)
    return make_layout(face_down, [pile - 1 for pile in order])


def _read_build(value: object) -> BuildRule:
    names = [str(card) for card in DECK]
    fields = record(value, names, "variant.build")
    takes = []
    for onto in names:
        path = f"variant.build.{onto}"
        cards = list_of(fields[onto], str, path, DECK_SIZE)
        try:
            takes.append([Card.parse(card)._code for card in cards])
        except ParseError as error:
            raise ParseError(f"{path}: {error}") from None
    return make_build_rule(takes)
