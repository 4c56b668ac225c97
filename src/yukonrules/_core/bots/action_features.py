"""What the rollout policy notices about an action. Nothing here depends on an unseen card.

Each question below has a few numbered answers. A *feature* combines the answers to several: say,
"it turns a card in a deep pile, its twin is unseen, and the other landing is home". The policy has
a table of weights for each feature, with an axis for each question, and the feature's value is an
index into that table, which must stay below the table's size in ``policy.py``. So any change here
needs new weights: see ``tools/train_policy.py``.

A card's *rival* is the card that most wants the same landing. Its *riders* are the cards that may
still want to land on it.
"""

from yukonrules._core.bots.model import Model, twin_of
from yukonrules._core.inline import arrays, bits, codes

# _gain: what would moving the card uncover? Each kind has a range of answers, from the one named.
_TURNS_A_CARD = 0  # Plus 0 to 3, for a deeper pile.
_EMPTIES_A_PILE = 4  # Plus the demand for it, 0 to 2.
_UNCOVERS_A_CARD = 7  # Plus twice the demand for it, plus 1 if it can go home.
_GAIN_UNSEEN, _GAIN_SETTLED, _GAINS = 13, 14, 15  # So an anchored card has one of 13 answers.

# _rivalry: is the rival anchored, unseen or settled?
_RIVALRIES = 3

# _other_landing: how might a second landing for the card's group come?
_IS_FREE, _IS_HOME, _IS_UNSEEN, _IS_BUILT_ON = range(4)
_IN_RIVALS_LOAD, _IN_OWN_LOAD, _UNDER_STUCK_CARD, _UNDER_MOVABLE_CARD, _LANDINGS = range(4, 9)

# _need: how short of landings are the riders of the card that would be uncovered?
_SHORTAGES = 3  # By 0, 1 or more. The first nine answers are that for seen riders, and for all.
_NEED_HIDDEN, _NEED_UNSEEN, _NEED_SETTLED, _NEEDS = range(9, 13)

# _gap: how many cards must go home before it? Answers 0 to 2 are that number.
_SEVERAL, _MANY, _GAPS = range(3, 6)

# _blocking: what lies under it?
_BLOCKS_NOTHING, _BLOCKS_LOW_CARD, _BLOCKS_OWN_SUIT, _BLOCKINGS = range(4)

# _path: how many misfits are under it, and is it covered? The first 14 answers are pairs of those.
_TO_HIDDEN_CARD = 4  # Added to the misfits if they lead straight to a face-down card.
_PATH_UNSEEN, _PATH_SETTLED, _PATHS = range(14, 17)

# _stage: how many cards are unseen, in fours?
_STAGES = 6

# Three times the seen riders, plus the unseen ones. There are two at the most, so that is 0 to 6.
_WANTS = 7


def describe_building(game: Model, card: int, features: arrays.Ints) -> None:
    rival, taker = _rival_of(game, card), max(bits.highest(game.landings_of(card)), 0)
    gain, rivals_gain, gap = _gain(game, card), _gain(game, rival), _gap(game, card)
    landing, rivalry = _other_landing(game, card, rival), _rivalry(rivals_gain)
    contest, contests = _pair(rivalry, landing, _LANDINGS), _RIVALRIES * _LANDINGS

    # Which of the two does more with the landing, at once or further on?
    features[0] = _triple(gain, rivals_gain, _GAINS, landing, _LANDINGS)
    features[4] = _triple(_path(game, card), _path(game, rival), _PATHS, landing, _LANDINGS)
    need, rivals_need = _need(game, card, gain), _need(game, rival, rivals_gain)
    features[6] = _triple(need, rivals_need, _NEEDS, landing, _LANDINGS)
    # Which could do without it, by going home?
    gaps = _pair(gap, _gap(game, rival), _GAPS)
    features[1] = _triple(gaps, _blocking(game, card), _BLOCKINGS, contest, contests)
    rank_and_blocking = _pair(card // codes.SUIT_COUNT, _blocking(game, rival), _BLOCKINGS)
    features[2] = _pair(_flagged(rank_and_blocking, gain < _EMPTIES_A_PILE), contest, contests)
    # Does it keep the card that it lands on from going home?
    takers_prospects = _triple(_gap(game, taker), _gain(game, taker), _GAINS, gap, _GAPS)
    features[3] = _flagged(takers_prospects, landing == _IS_FREE)
    # Is it better to wait, and see more cards or free the other landing first?
    features[5] = _triple(gain, _stage(game), _STAGES, contest, contests)
    obstacles_gain, gains_if_anchored = _gain(game, _obstacle(game, card)), _GAIN_UNSEEN
    features[7] = _triple(obstacles_gain, gain, gains_if_anchored, rivalry, _RIVALRIES)


def describe_going_home(game: Model, card: int, features: arrays.Ints) -> None:
    riders, gain = game.takes[card] & game.unsettled(), _gain(game, card)
    # Where a rider is lacking, some other card stands in, and ``want`` tells the two cases apart.
    rider = max(bits.highest(riders), 0)
    following = min(card + codes.SUIT_COUNT, codes.DECK_SIZE - 1)
    other = following if card < codes.FIRST_KING else card
    if bits.has_several(riders):
        other = bits.lowest(riders)
    seen_riders = bits.count_peers(riders & game.seen)
    want = _pair(seen_riders, bits.count_peers(riders) - seen_riders, _SHORTAGES)
    landing = _other_landing(game, rider, other) if riders else _IS_FREE
    twin_waits = card < codes.FIRST_KING and bits.has(game.anchored, twin_of(card))

    # What does it uncover or make room for?
    features[0] = _flagged(_triple(gain, want, _WANTS, landing, _LANDINGS), twin_waits)
    features[1] = _triple(card // codes.SUIT_COUNT, want, _WANTS, landing, _LANDINGS)
    next_up = _flagged(_gain(game, following), bits.has(game.covered, following))
    features[2] = _flagged(_pair(next_up, gain, _GAINS), landing == _IS_FREE)
    features[7] = _triple(gain, _stage(game), _STAGES, want, _WANTS)
    # How badly would the riders miss it?
    features[3] = _triple(_gain(game, rider), gain, _GAINS, landing, _LANDINGS)
    gaps = _pair(_gap(game, rider), _gap(game, other), _GAPS)
    features[4] = _triple(gaps, want, _WANTS, landing, _LANDINGS)
    features[5] = _triple(_path(game, card), _path(game, rider), _PATHS, landing, _LANDINGS)
    need = _need(game, card, gain)
    features[6] = _triple(need, _blocking(game, rider), _BLOCKINGS, landing, _LANDINGS)


def _pair(row: int, column: int, columns: int) -> int:
    """Return the index of a cell in a table that is stored row by row."""
    return row * columns + column


def _triple(first: int, second: int, seconds: int, third: int, thirds: int) -> int:
    return _pair(_pair(first, second, seconds), third, thirds)


def _flagged(index: int, flag: bool) -> int:
    return _pair(index, flag, 2)


def _rival_of(game: Model, card: int) -> int:
    if card < codes.FIRST_KING:
        return twin_of(card)
    kings = game.takes[codes.FLOOR] - bits.bit(card)
    keenest = (kings & game.on_hidden) or (kings & game.anchored) or (kings & ~game.seen)
    return bits.highest(keenest or kings)


def _obstacle(game: Model, card: int) -> int:
    """Return the card that lies on the other landing, or else the seen card beneath this one."""
    covered = game.takers[card] & game.covered
    if covered:
        return game.cover[bits.highest(covered)]
    if bits.has(game.on_hidden, card) or game.beneath[card] == codes.FLOOR:
        return card
    return game.beneath[card]


def _gain(game: Model, card: int) -> int:
    if not bits.has(game.anchored, card):
        return _GAIN_SETTLED if bits.has(game.seen, card) else _GAIN_UNSEEN
    if bits.has(game.on_hidden, card):
        return _TURNS_A_CARD + min(game.depth[card] * 2 // 3, 3)
    beneath = game.beneath[card]
    riders = game.takes[beneath] & game.anchored & ~bits.bit(card)
    demand = 2 if riders & game.on_hidden else 1 if riders else 0
    if beneath == codes.FLOOR:
        return _EMPTIES_A_PILE + demand
    return _UNCOVERS_A_CARD + _flagged(demand, bits.has(game.awaited, beneath))


def _rivalry(rivals_gain: int) -> int:
    return 0 if rivals_gain < _GAIN_UNSEEN else 1 if rivals_gain == _GAIN_UNSEEN else 2


def _other_landing(game: Model, card: int, rival: int) -> int:
    if game.free[game.group[card]] > 1:
        return _IS_FREE
    if card >= codes.FIRST_KING:  # Kings reuse the answers 1 to 5, for how many want a pile.
        return 1 + bits.count_peers(game.takes[codes.FLOOR] & game.unsettled())
    takers = game.takers[card]
    covered = takers & game.covered
    if not covered:
        if takers & game.home:
            return _IS_HOME
        return _IS_UNSEEN if takers & ~game.seen else _IS_BUILT_ON
    if bits.has(game.anchored, rival) and (covered & game.carried_by(rival)):
        return _IN_RIVALS_LOAD
    if covered & game.carried_by(card):
        return _IN_OWN_LOAD
    can_move = bits.has(game.has_landing, game.cover[bits.highest(covered)])
    return _UNDER_MOVABLE_CARD if can_move else _UNDER_STUCK_CARD


def _need(game: Model, card: int, gain: int) -> int:
    if gain < _EMPTIES_A_PILE:
        return _NEED_HIDDEN
    if gain >= _GAIN_UNSEEN:
        return _NEED_UNSEEN if gain == _GAIN_UNSEEN else _NEED_SETTLED
    beneath = game.beneath[card]
    riders, free = game.takes[beneath], game.free[game.group_taken[beneath]]
    seen_short = min(max(bits.count_peers(riders & game.anchored) - free, 0), _SHORTAGES - 1)
    all_short = min(max(bits.count_peers(riders & game.unsettled()) - free, 0), _SHORTAGES - 1)
    return _pair(seen_short, all_short, _SHORTAGES)


def _gap(game: Model, card: int) -> int:
    next_to_go = bits.lowest((bits.same_suit(card) & ~game.home) | bits.bit(card))
    lower = (card - next_to_go) >> 2  # Divided by the four suits. In C, ``//`` is slower.
    return lower if lower < _SEVERAL else _SEVERAL if lower <= 5 else _MANY


def _blocking(game: Model, card: int) -> int:
    under = game.under[card] & game.covered if bits.has(game.anchored, card) else 0
    if under & bits.same_suit(card) & bits.below(card):
        return _BLOCKS_OWN_SUIT
    aces_to_threes = bits.below(3 * codes.SUIT_COUNT)
    return _BLOCKS_LOW_CARD if under & aces_to_threes else _BLOCKS_NOTHING


def _path(game: Model, card: int) -> int:
    if not bits.has(game.anchored, card):
        return _PATH_SETTLED if bits.has(game.seen, card) else _PATH_UNSEEN
    under = game.under[card]
    misfits = bits.count_to_three(under & game.anchored)
    if (game.on_hidden & (under | bits.bit(card))) and not (under & ~game.anchored):
        return _flagged(_TO_HIDDEN_CARD + min(misfits, 2), bits.has(game.covered, card))
    return _flagged(misfits, bits.has(game.covered, card))


def _stage(game: Model) -> int:
    return min((codes.DECK_SIZE - bits.count(game.seen)) >> 2, _STAGES - 1)
