"""What the player of rehearsals notices about an act. No fact depends on an unseen card.

A fact joins a few small numbers, as digits make a number: say, "it turns a card in a deep pile, the
other black Seven is unseen, and the other red Eight is home". A change here needs new weights.
"""

from yukonrules._engine.codes import DECK_SIZE, FIRST_KING, FLOOR, SUITS
from yukonrules._engine.native import Ints
from yukonrules.bots._kernel.rehearsal import TWIN, Rehearsal

FACTS = 8
FACT_BITS = 11

_CLUBS = ((1 << DECK_SIZE) - 1) // ((1 << SUITS) - 1)
_KINGS = (1 << SUITS) - 1 << FIRST_KING
# Gains below _FLOORS turn a card. The last two are for a card that has nothing to uncover.
_FLOORS, _UNSEEN, _SETTLED = 4, 13, 14
# How many answers each question has.
_GAINS, _GAPS, _LANDINGS, _RIVALRIES, _BLOCKS, _PATHS, _NEEDS, _WANTS, _STAGES = (
    15,
    5,
    8,
    3,
    3,
    16,
    12,
    7,
    6,
)
_SCENES = _RIVALRIES * _LANDINGS


def describe_settling(game: Rehearsal, card: int, facts: Ints) -> None:
    rival = _rival_of(game, card)
    gain, rivals_gain, gap = _gain(game, card), _gain(game, rival), _gap(game, card)
    rivalry = 0 if rivals_gain < _UNSEEN else 1 + rivals_gain - _UNSEEN
    landing = _other_landing(game, card, rival)
    scene = rivalry * _LANDINGS + landing
    taker = max((game.takers[card] & game.seen & ~(game.covered | game.home)).bit_length() - 1, 0)

    # Which of the two does more with the landing, at once or further on?
    facts[0] = (gain * _GAINS + rivals_gain) * _LANDINGS + landing
    facts[4] = (_path(game, card) * _PATHS + _path(game, rival)) * _LANDINGS + landing
    need = _riders_need(game, game.beneath[card], gain)
    rivals_need = _riders_need(game, game.beneath[rival], rivals_gain)
    facts[6] = (need * _NEEDS + rivals_need) * _LANDINGS + landing
    # Which could do without it, by going home?
    gaps = gap * _GAPS + _gap(game, rival)
    facts[1] = (gaps * _BLOCKS + _blocks(game, card)) * _SCENES + scene
    rank = card // SUITS * _BLOCKS + _blocks(game, rival)
    facts[2] = (rank * 2 + (gain < _FLOORS)) * _SCENES + scene
    # Does it keep the card that it lands on from going home?
    takers_lot = _gap(game, taker) * _GAINS + _gain(game, taker)
    facts[3] = (takers_lot * _GAPS + gap) * 2 + (not landing)
    # Is it better to wait, and see more cards or free the other landing first?
    facts[5] = (gain * _STAGES + _stage(game)) * _SCENES + scene
    facts[7] = (_gain(game, _obstacle(game, card)) * _UNSEEN + gain) * _RIVALRIES + rivalry


def describe_going_home(game: Rehearsal, card: int, facts: Ints) -> None:
    """The *riders* are the cards that may still want to land on it."""
    riders, gain = game.takes[card] & (game.anchored | ~game.seen), _gain(game, card)
    rider, other = max(riders.bit_length() - 1, 0), (riders & -riders).bit_length() - 1
    if riders.bit_count() < 2:
        other = card + SUITS if card < FIRST_KING else card
    want = (riders & game.seen).bit_count() * 3 + (riders & ~game.seen).bit_count()
    landing = _other_landing(game, rider, other) if riders else 0
    following = min(card + SUITS, DECK_SIZE - 1)
    twin_waits = card < FIRST_KING and game.anchored >> (card ^ TWIN) & 1 != 0

    # What does it uncover or make room for?
    facts[0] = ((gain * _WANTS + want) * _LANDINGS + landing) * 2 + twin_waits
    facts[1] = (card // SUITS * _WANTS + want) * _LANDINGS + landing
    next_up = _gain(game, following) * 2 + (game.covered >> following & 1)
    facts[2] = (next_up * _GAINS + gain) * 2 + (not landing)
    facts[7] = (gain * _STAGES + _stage(game)) * _WANTS + want
    # How badly would the riders miss it?
    facts[3] = (_gain(game, rider) * _GAINS + gain) * _LANDINGS + landing
    gaps = _gap(game, rider) * _GAPS + _gap(game, other)
    facts[4] = (gaps * _WANTS + want) * _LANDINGS + landing
    facts[5] = (_path(game, card) * _PATHS + _path(game, rider)) * _LANDINGS + landing
    need = _riders_need(game, game.beneath[card], gain)
    facts[6] = (need * _BLOCKS + _blocks(game, rider)) * _LANDINGS + landing


def _stage(game: Rehearsal) -> int:
    return min((DECK_SIZE - game.seen.bit_count()) // 4, _STAGES - 1)


def _rival_of(game: Rehearsal, card: int) -> int:
    """Return the card that most wants the same landing."""
    if card < FIRST_KING:
        return card ^ TWIN
    kings = _KINGS - (1 << card)
    kings = kings & game.on_hidden or kings & game.anchored or kings & ~game.seen or kings
    return kings.bit_length() - 1


def _gain(game: Rehearsal, card: int) -> int:
    """Say what moving a card uncovers: a face-down card, or a floor or card that may be wanted."""
    if not game.anchored >> card & 1:
        return _SETTLED if game.seen >> card & 1 else _UNSEEN
    if game.on_hidden >> card & 1:
        return min(game.depth[card] * 2 // 3, 3)
    beneath = game.beneath[card]
    riders = game.takes[beneath] & game.anchored & ~(1 << card)
    wanted = 2 if riders & game.on_hidden else 1 if riders else 0
    return _FLOORS + wanted if beneath == FLOOR else 7 + 2 * wanted + (game.awaited >> beneath & 1)


def _riders_need(game: Rehearsal, beneath: int, gain: int) -> int:
    """Say how badly a seen card that would be uncovered is needed as a landing."""
    if gain < _FLOORS or gain >= _UNSEEN:
        return 9 + (gain >= _UNSEEN) + (gain > _UNSEEN)
    riders = game.takes[beneath]
    seen, unseen = (riders & game.anchored).bit_count(), (riders & ~game.seen).bit_count()
    free = game.free[game.offers[beneath]]
    return min(max(seen - free, 0), 2) * 3 + min(max(seen + unseen - free, 0), 2)


def _other_landing(game: Rehearsal, card: int, rival: int) -> int:
    """Say how a second landing for the card's group might come."""
    if game.free[game.group[card]] > 1:
        return 0
    if card >= FIRST_KING:
        return 1 + (_KINGS & (game.anchored | ~game.seen)).bit_count() % _LANDINGS
    takers = game.takers[card]
    covered = takers & game.covered
    if not covered:
        return 1 if takers & game.home else 2 if takers & ~game.seen else 3
    if game.anchored >> rival & 1 and covered & game.carried_by(rival):
        return 4
    if covered & game.carried_by(card):
        return 5
    return 6 + (game.has_landing >> game.cover[covered.bit_length() - 1] & 1)


def _obstacle(game: Rehearsal, card: int) -> int:
    """Return the card that lies on the other landing, or else the card beneath this one."""
    covered = game.takers[card] & game.covered
    if covered:
        return game.cover[covered.bit_length() - 1]
    return card if game.on_hidden >> card & 1 or game.beneath[card] == FLOOR else game.beneath[card]


def _gap(game: Rehearsal, card: int) -> int:
    """Say how far the card is from going home."""
    lower = (_CLUBS << card % SUITS & ~game.home & (1 << card) - 1).bit_count()
    return lower if lower < 3 else 3 + (lower > 5)


def _blocks(game: Rehearsal, card: int) -> int:
    """Say whether the card lies on a lower one of its suit, or else on a low card."""
    if not game.anchored >> card & 1:
        return 0
    under = game.under[card] & game.covered
    return (
        2
        if under & _CLUBS << card % SUITS & (1 << card) - 1
        else 1
        if under & (1 << 3 * SUITS) - 1
        else 0
    )


def _path(game: Rehearsal, card: int) -> int:
    """Say how many misfits lie under and on the card, and whether a key is under it."""
    if not game.anchored >> card & 1:
        return 14 + (game.seen >> card & 1)
    under = game.under[card]
    is_deep = game.on_hidden & (under | 1 << card) != 0 and not under & ~game.anchored
    return (
        4 + min(under.bit_count(), 2) if is_deep else min((under & game.anchored).bit_count(), 3)
    ) * 2 + (game.covered >> card & 1)
