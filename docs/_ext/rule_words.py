"""A variant's rules in English, as reStructuredText, from its data alone."""

import yukonrules as yr

DECK = [yr.Card(rank, suit) for rank in yr.Rank for suit in yr.Suit]
_LANDING = yr.Card.parse("8H")
_NUMBERS = "no", "one", "two", "three", "four", "five", "six", "seven", "eight"


def title(variant):
    return variant.name.replace("-", " ").title()


def counted(count, noun):
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {noun}" + "s" * (count != 1)


def listed(words, last="and"):
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


def heights(variant):
    return [*map(sum, zip(variant.layout.face_down, variant.layout.face_up, strict=True))]


def hidden(variant):
    return [count * variant.face_down for count in variant.layout.face_down]


def starters(variant):
    ranks = variant.empty_pile_ranks
    names = [f"a {rank.name.title()}" for rank in ranks]
    return "any card" if len(ranks) == len(yr.Rank) else listed(names, "or")


def passes(stock):
    return {1: "one pass", 2: "two passes", None: "no limit on passes"}[stock.passes]


def deal(variant):
    state, layout = yr.deal(variant, 1), variant.layout
    down = sum(hidden(variant))
    lying = f"{down} of them :term:`face down`" if down else "all face up"
    yield (
        f"{counted(variant.decks, 'deck').capitalize()}. {sum(heights(variant))} cards are dealt "
        f"to {len(state.tableau)} :term:`piles <pile>`, {lying}."
    )
    if variant.cells:
        fill = "are dealt a card each" if layout.cells else "start empty"
        yield f"{_NUMBERS[variant.cells].capitalize()} :term:`cells <cell>` {fill}."
    if layout.reserve:
        yield f"{layout.reserve} cards lie face up in the :term:`reserve`."
    if layout.waste:
        yield f"The :term:`waste` starts with {counted(layout.waste, 'card')}."
    if variant.stock:
        yield f"The other {counted(len(state.stock), 'card')} are the :term:`stock`."


def moves(variant):
    """Yield a heading and its rule for each kind of move."""
    fitting = [card.name.lower() for card in DECK if variant.build.allows(card, _LANDING)]
    wraps = variant.build.allows(yr.Card.parse("KH"), yr.Card.parse("AH"))
    yield (
        "Building",
        f"Piles :term:`build` {variant.build}: an :term:`uncovered` {_LANDING.name.lower()} takes "
        f"the {listed(fitting, 'or')}." + " A King never goes on an Ace." * (not wraps),
    )
    yield (
        "Moving",
        "Any face-up card of a pile can move, however deep it lies. All the cards on it go along, "
        "in whatever order they are: only the card that you pick up has to fit."
        + " A face-down card turns up as soon as it is uncovered."
        * any(hidden(variant)),
    )
    yield (
        "Empty piles",
        f"An empty pile takes {starters(variant)}, alone or with the cards that lie on it.",
    )
    yield from _other_places(variant)
    if variant.goal is yr.Goal.FOUNDATIONS:
        back = "The top card of a foundation may come back to a pile that takes it."
        yield (
            "Going home",
            "An uncovered card may go to a :term:`foundation`, which is built up in one suit from "
            f"Ace to King. {back if variant.foundation_to_tableau else 'There it stays.'}",
        )
    if variant.goal is yr.Goal.SUITS:
        yield (
            "Going home",
            "Only a :term:`whole suit` goes to a :term:`foundation`: 13 face-up cards from King to "
            "Ace, with the Ace uncovered, in one move. There it stays.",
        )


def _other_places(variant):
    leaves = "a pile or :term:`home`" if variant.goal is yr.Goal.FOUNDATIONS else "a pile"
    stock = variant.stock
    if variant.cells:
        yield "Cells", f"An empty cell takes any one uncovered card, which may go on to {leaves}."
    if variant.layout.reserve:
        yield "The reserve", f"Its top card may go to {leaves}. Nothing enters it."
    if stock and stock.draw:
        again = "Once the stock is empty, you may turn the waste over to be the stock again"
        ending = {
            1: "There is one :term:`pass`: the waste is never turned over.",
            None: f"{again}, as often as you like.",
        }.get(stock.passes, f"{again}, for {passes(stock)} in all.")
        yield (
            "The stock",
            f"At any time you may turn {counted(stock.draw, 'card')} from the stock onto the "
            f"waste, whose top card may go to {leaves}. {ending}",
        )
    elif stock:
        yield (
            "The stock",
            "At any time you may deal a card from the stock, face up, to each pile from the left, "
            "empty ones too, while cards last.",
        )


def goal(variant):
    if variant.goal is yr.Goal.RUNS:
        return (
            "There are no foundations. You win when every pile that is not empty is a :term:`run`: "
            "13 face-up cards from King to Ace, each fitting on the one beneath."
        )
    suits = len(variant.foundation_suits)
    what = counted(suits, "suit") if variant.goal is yr.Goal.SUITS else f"{13 * suits} cards"
    return f"You win when all {what} are :term:`home`."
