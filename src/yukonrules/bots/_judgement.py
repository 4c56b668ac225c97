"""What SearchBot takes for a bad position. ``benchmarks/tune_search_bot.py`` tunes the numbers.

A *misfit* lies on a card that it does not fit; a *key* is a misfit on a face-down card. A card's
*chances* are the cards that could still take it: not home, not built on, and not in its own load.
"""

from typing import NamedTuple


class Judgement(NamedTuple):
    """What each thing counts against a position, or in its favour if negative."""

    step: int = -74  # a move
    blind_step: int = 297  # a move made before a card has turned
    blind_tidy: int = 134  # the same, if it moves a misfit
    blind_home: int = 14  # the same, if it sends a card home
    card: int = 121  # a card that is not home
    hidden: int = 668  # a face-down card
    deep: int = 2502  # a face-down card, for each one beneath it
    unfinished: int = -179  # a pile with face-down cards
    occupied: int = 295  # a pile that is not empty
    load: int = 55  # a face-up card in a pile with face-down cards
    misfit: int = -14
    loaded_misfit: int = -329  # a misfit in a pile with face-down cards
    homeless: int = 93  # a misfit that only an empty pile takes
    homeless_key: int = 20
    inverted: int = -4  # a card above a lower one
    blocking: int = 49  # a card above a lower one of its suit
    knot: int = 7  # a misfit, for each card in its own load that would take it
    key_knot: int = 101
    stranded: int = 121  # a misfit with no chance
    stranded_key: int = 43
    stranded_blocker: int = 178  # the same, above a lower card of its suit
    stranded_gap: int = 152  # the same, for each rank that its foundation is short
    scarce: int = 771  # a misfit with one chance
    scarce_key: int = 51
    waiting_key: int = 500  # a key whose only chances are unseen cards
    stranded_unseen: int = 166  # an unseen card with no chance
    stranded_unseen_gap: int = 52
    scarce_unseen: int = 1638
    welcome: int = 3  # an unseen card that could move or go home as soon as it turns
    welcome_starter: int = -111  # an unseen card that could move to a pile that is empty now
    waiting: int = -36  # a misfit whose only chances are unseen cards
    waiting_unseen: int = -99  # an unseen card whose only chances are unseen cards
    ready: int = 91  # a misfit that an uncovered card takes
    ready_key: int = -211
    scarce_gap: int = 81  # a card with one chance, for each rank that its foundation is short
    knot_depth: int = 39  # a key's knot, for each face-down card beneath it
    low_load: int = 85  # a card in a pile with face-down cards, for each rank below King
