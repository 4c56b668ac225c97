"""Every phrase in English. A key, and the order of its arguments, must never change.

Each entry gives the key with its arguments, and a template. ``*`` marks an argument that may
repeat. ``phrases.py`` fills the templates in, and the manual lists them for translators.
"""

from yukonrules._model.build_rule import PATTERNS, Pattern
from yukonrules._model.reasons import Reason

MOVES = {
    "move-onto-card card others source onto": "{card}{others:more} from {source} onto the {onto}",
    "move-onto-card-in-pile card others source onto target": (
        "{card}{others:more} from {source} onto the {onto} in {target}"
    ),
    "move-to-empty-pile card others source target": (
        "{card}{others:more} from {source} to empty {target}"
    ),
    "move-card card source target": "{card} from {source} to {target}",
    "move-whole-suit card source target": "The whole suit of {card:suit} from {source} to {target}",
    "move-whole-run card source target": "The whole run of the {card} from {source} to {target}",
    "deal-to-waste count": "Deal {count:#card} from the stock to the waste",
    "deal-to-piles count": "Deal {count:#card} from the stock to the piles",
    "deal-to-pile target": "Deal 1 card from the stock to {target}",
    "turn-waste-over": "Turn the waste over",
}

# These have no card to name. Each has the key and the words of its reason.
PLAIN_REASONS = (
    *(Reason.GAME_WON, Reason.NO_SUCH_PLACE, Reason.SAME_PLACE, Reason.COUNT_BELOW_ONE),
    *(Reason.ONLY_DEALS, Reason.STOCK_SPENT, Reason.FACE_DOWN, Reason.TAKES_NO_CARDS),
    *(Reason.BETWEEN_FOUNDATIONS, Reason.NO_TAKE_BACKS, Reason.BACK_TO_PILES_ONLY),
)
REFUSALS = {
    "needs-other-color card *ranks": "The {card} can only go on a {card:other-color} {ranks}",
    "needs-same-color card *ranks": "The {card} can only go on a {card:color} {ranks}",
    "needs-other-suit card rank": "The {card} can only go on {rank:a} of another suit",
    "needs-rank card *ranks": "The {card} can only go on {ranks:a}",
    "needs-card card *takers": "The {card} can only go on {takers:the}",
    "fits-on-no-card card": "The {card} cannot go on any card",
    "cannot-start-pile card *ranks": "The {card} cannot go to an empty pile: only {ranks:a} can",
    "no-card-starts-pile card": "The {card} cannot go to an empty pile: in this game no card can",
    "needs-empty-pile card": "The {card} has nowhere to go: no card takes it, and no pile is empty",
    "covered-by-its-place card onto": "The {card} cannot go on the {onto}, which lies on it",
    "move-changes-nothing card": "Moving the {card} would change nothing",
    "wrong-suit card target ace": "The {card} cannot go to {target}, which is for {ace:suit}",
    "not-next-rank card target wanted": (
        "The {card} cannot go to {target}, which needs the {wanted} next"
    ),
    "needs-an-ace card target": "The {card} cannot go to {target}, which needs an ace first",
    "foundation-complete card target": "The {card} cannot go to {target}, which is complete",
    "not-a-whole-suit card": (
        "The {card} can only go home in a whole suit that lies in order from king to ace"
    ),
    "not-a-whole-run card first last": (
        "The {card} can only go home in a whole run that lies in order from {first} to {last}"
    ),
    "covered-card-cannot-go-home card": "The {card} cannot go home while other cards lie on it",
    "covered-card-cannot-leave card source": (
        "The {card} cannot leave {source} while other cards lie on it"
    ),
    "cell-takes-one-card card": "The {card} cannot go to a cell while other cards lie on it",
    "only-top-card-comes-back card": "The {card} cannot come back while other cards lie on it",
    "cell-full card target held": "The {card} cannot go to {target}, which holds the {held}",
    "card-cannot-go-there card target": "The {card} cannot go to {target}, which takes no cards",
    "card-cannot-change-foundation card": "The {card} cannot move from one foundation to another",
    "card-cannot-come-back card": "In this game the {card} cannot come back from its foundation",
    "card-comes-back-to-piles-only card": "The {card} can only come back to a pile",
    "no-stock": "This game has no stock",
    "empty-source source": "There is no card in {source}",
    "too-few-cards source count": "{source} has only {count:card}",
    **{reason.value: reason.message.removesuffix(".") for reason in PLAIN_REASONS},
}

_WRAPPING = {
    "down": "a king goes on the ace",
    "up": "an ace goes on the king",
    "up-or-down": "a king or an ace goes on the other",
}
_RUN = "13 face-up cards from king to ace, each fitting on the one beneath"
_UPWARD_RUN = "13 face-up cards from ace to king, each fitting on the one beneath"
_ALL_IN_RUNS = "There are no foundations. You win when every card lies in a pile that is one run"
_RUN_GOES_HOME = (
    "Only a whole run goes home, in one move from the top of a pile to any empty foundation"
)


def _building(pattern: Pattern) -> str:
    which = "of its suit" if pattern.match == "same-suit" else "in the same way"
    wrapping = f", and {_WRAPPING[pattern.direction]} {which}" * pattern.wrap
    return f"Piles build {pattern.words}{wrapping}: an uncovered {{onto}} takes {{cards:the}}."


RULES = {
    "goal-cards count": "You win when all {count} cards are home, on the foundations.",
    "goal-suits count": "You win when all {count:suit} are home, on the foundations.",
    "goal-runs": f"{_ALL_IN_RUNS}: {_RUN}.",
    "goal-upward-runs": f"{_ALL_IN_RUNS}: {_UPWARD_RUN}.",
    "goal-runs-home count": "You win when all {count:run} are home, on the foundations.",
    "setup-decks count": "The game is played with {count:deck} of 52 cards.",
    "setup-one-suit ace": "All the cards are {ace:suit}.",
    "setup-suits first second third fourth": (
        "A deck repeats suits: it is made of {first:suit}, {second:suit}, {third:suit} "
        "and {fourth:suit}."
    ),
    "setup-face-up piles dealt": "The {piles:pile} are dealt {dealt:card}, all face up.",
    "setup-face-down piles dealt hidden": (
        "The {piles:pile} are dealt {dealt:card}, {hidden} of them face down."
    ),
    "setup-empty-cells count": "The game has {count:cell}, empty at first.",
    "setup-full-cells count dealt": (
        "The game has {count:cell}, and the deal fills {dealt} of them."
    ),
    "setup-reserve count": "The reserve starts with {count:card}, face up.",
    "setup-waste count": "The waste starts with {count:card}.",
    "setup-stock count": "The stock starts with {count:card}, face down.",
    **{f"build-{pattern.name} onto *cards": _building(pattern) for pattern in PATTERNS},
    "build-no-wrapping": "A king never goes on an ace.",
    "build-no-wrapping-up": "An ace never goes on a king.",
    "build-on-card onto *cards": "An uncovered {onto} takes {cards:the}.",
    "build-nothing": "No card can be put on another in a pile.",
    "moving-any-card": (
        "Any face-up card of a pile can move, however deep it lies. All the cards on it go along, "
        "in whatever order they are: only the card that you pick up has to fit."
    ),
    "moving-turns-cards": "A face-down card turns up as soon as it is uncovered.",
    "empty-takes-any": "An empty pile takes any card, alone or with the cards that lie on it.",
    "empty-takes-ranks *ranks": (
        "An empty pile takes {ranks:a}, alone or with the cards that lie on it."
    ),
    "empty-takes-none": "No card can move to an empty pile.",
    "cells-take-one": "An empty cell takes any one uncovered card, which may move on later.",
    "cells-only-give": "A card may leave its cell, but no card can be put in one.",
    "reserve-gives-top": "Only the top card of the reserve may move. No card can be put there.",
    "stock-to-waste count": (
        "At any time you may turn {count:card} from the stock onto the waste, whose top card may "
        "move."
    ),
    "stock-one-pass": "There is one pass through the stock: the waste is never turned over.",
    "stock-passes count": (
        "Once the stock is empty, you may turn the waste over to be the stock again. You may go "
        "through the stock {count:time} in all."
    ),
    "stock-unlimited-passes": (
        "Once the stock is empty, you may turn the waste over to be the stock again, as often as "
        "you like."
    ),
    "stock-to-piles": (
        "At any time you may deal a card from the stock, face up, to each pile from the left, "
        "empty ones too, while cards last."
    ),
    "home-cards": (
        "An uncovered card may go to a foundation, which is built up in one suit from ace to king."
    ),
    "home-suits": (
        "Only a whole suit goes to a foundation: 13 face-up cards from king to ace, with the ace "
        "uncovered, in one move."
    ),
    "home-runs": f"{_RUN_GOES_HOME}: {_RUN}.",
    "home-upward-runs": f"{_RUN_GOES_HOME}: {_UPWARD_RUN}.",
    "home-any-foundation": "Any suit may start any empty foundation.",
    "home-take-backs": "The top card of a foundation may come back to a pile that takes it.",
    "home-for-good": "A card that has gone home stays there.",
}
