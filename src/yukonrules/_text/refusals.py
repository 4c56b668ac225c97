"""Why a move is illegal, in words that name its cards."""

from yukonrules._model.cards import SUITS, Card, Rank
from yukonrules._model.goal import Goal
from yukonrules._model.moves import DEAL, FOUNDATION, TABLEAU, Move, Place
from yukonrules._model.positions import Position
from yukonrules._model.reasons import IllegalMoveError, Reason
from yukonrules._model.variant import Variant, cards_in
from yukonrules._rules import error_for
from yukonrules._text.phrases import Phrase, phrase, rule_phrase

_ABOUT_NO_CARD = Reason.GAME_WON, Reason.NO_SUCH_PLACE, Reason.SAME_PLACE, Reason.ONLY_DEALS
_ABOUT_THE_CARD_ALONE = {
    Reason.BETWEEN_FOUNDATIONS: "card-cannot-change-foundation",
    Reason.NO_TAKE_BACKS: "card-cannot-come-back",
    Reason.BACK_TO_PILES_ONLY: "card-comes-back-to-piles-only",
    Reason.NOT_A_WHOLE_SUIT: "not-a-whole-suit",
}


def refusal(position: Position, error: IllegalMoveError) -> Phrase:
    move, reason = error.move, error.reason
    if error.house_rule:
        return rule_phrase(error.house_rule)
    if reason is Reason.NO_SUCH_PLACE and move == DEAL:
        return phrase("no-stock")
    if reason in _ABOUT_NO_CARD:
        return phrase(reason.value)
    pile = position.pile(move.source)
    if reason is Reason.EMPTY_SOURCE:
        return phrase("empty-source", move.source)
    if reason is Reason.TOO_FEW_CARDS:
        return phrase("too-few-cards", move.source, len(pile))
    if not 1 <= move.count <= len(pile.face_up):
        return phrase(reason.value)
    card = pile.face_up[-move.count]
    if reason in _ABOUT_THE_CARD_ALONE:
        return phrase(_ABOUT_THE_CARD_ALONE[reason], card)
    if reason in (Reason.ONE_CARD_AT_A_TIME, Reason.TOP_CARD_ONLY):
        return _covered(card, move, reason)
    return _not_taken(position, card, move, reason)


def refusal_of_tap(position: Position, source: Place, count: int) -> Phrase:
    """Say why some cards have no useful move. Of all the reasons, take the one that helps most."""
    variant = position.variant
    moves = [Move(source, target, count) for target in variant.places if target != source]
    if Move(source, source, count) == DEAL:
        moves = [DEAL]
    errors = [error for move in moves if (error := error_for(position, move))]
    if len(errors) < len(moves):
        return phrase("move-changes-nothing", position.pile(source).face_up[-count])
    # The piles are the first places, and whatever keeps a card from any pile keeps it everywhere.
    error = next((error for error in errors if error.house_rule), errors[0])
    if error.reason not in (Reason.DOES_NOT_FIT, Reason.CANNOT_START_PILE):
        return refusal(position, error)
    card, *load = position.pile(source).face_up[-count:]
    if load and _is_next_to_go_home(position, card):
        return phrase("covered-card-cannot-go-home", card)
    if load and variant.build.allows(card, load[-1]):
        return phrase("covered-by-its-place", card, load[-1])
    if card.rank in variant.empty_pile_ranks:
        return phrase("needs-empty-pile", card)
    return _what_it_needs(variant, card)


def _is_next_to_go_home(position: Position, card: Card) -> bool:
    return position.variant.goal is Goal.FOUNDATIONS and any(
        len(pile) + 1 == card.rank
        and position.suit_of(Place.foundation(index)) in (card.suit, None)
        for index, pile in enumerate(position.foundations)
    )


def _covered(card: Card, move: Move, reason: Reason) -> Phrase:
    if reason is Reason.ONE_CARD_AT_A_TIME:
        if move.source.area is FOUNDATION:
            return phrase("only-top-card-comes-back", card)
        return phrase("covered-card-cannot-go-home", card)
    if move.source.area is TABLEAU:
        return phrase("cell-takes-one-card", card)
    return phrase("covered-card-cannot-leave", card, move.source)


def _not_taken(position: Position, card: Card, move: Move, reason: Reason) -> Phrase:
    variant, target = position.variant, move.target
    held, suit = position.pile(target).face_up, position.suit_of(target)
    match reason:
        case Reason.DOES_NOT_FIT:
            return _what_it_needs(variant, card)
        case Reason.CANNOT_START_PILE:
            ranks = variant.empty_pile_ranks
            return phrase("cannot-start-pile" if ranks else "no-card-starts-pile", card, *ranks)
        case Reason.NOT_A_WHOLE_RUN:
            ends = sorted([Rank.ACE, Rank.KING], reverse=not position._tables.runs_go_up)
            return phrase("not-a-whole-run", card, *ends)
        case Reason.CELL_FULL:
            return phrase("cell-full", card, target, *held)
        case Reason.WRONG_SUIT if suit:
            return phrase("wrong-suit", card, target, Card(Rank.ACE, suit))
        case Reason.NOT_NEXT_RANK if len(held) == len(Rank):
            return phrase("foundation-complete", card, target)
        case Reason.NOT_NEXT_RANK if suit is None:
            return phrase("needs-an-ace", card, target)
        case Reason.NOT_NEXT_RANK:
            return phrase("not-next-rank", card, target, Card(len(held) + 1, card.suit))
    return phrase("card-cannot-go-there", card, target)


def _what_it_needs(variant: Variant, card: Card) -> Phrase:
    """Name the cards that take this one: by their ranks and suits if they make a pattern."""
    takers = [onto for onto in cards_in(variant) if variant.build.allows(card, onto)]
    if not takers:
        return phrase("fits-on-no-card", card)
    ranks, suits = sorted({onto.rank for onto in takers}), {onto.suit for onto in takers}
    if len(suits) > 1 and len(takers) == len(ranks) * len(suits):
        if suits == set(variant.suits):
            return phrase("needs-rank", card, *ranks)
        if suits == {suit for suit in SUITS if suit.color is not card.color}:
            return phrase("needs-other-color", card, *ranks)
        if suits == {suit for suit in SUITS if suit.color is card.color}:
            return phrase("needs-same-color", card, *ranks)
        if len(ranks) == 1 and suits == set(variant.suits) - {card.suit}:
            return phrase("needs-other-suit", card, *ranks)
    return phrase("needs-card", card, *takers)
