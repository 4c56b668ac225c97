"""What SearchBot takes for a bad position. ``benchmarks/tune_search_bot.py`` tunes the numbers.

A *misfit* lies on a card that it does not fit; a *key* is a misfit on a face-down card. A card's
*chances* are the cards that could still take it: not home, not built on, and not in its own load.
"""

from typing import NamedTuple


class Judgement(NamedTuple):
    """What each thing counts against a position, or in its favour if negative."""

    step: int = 8  # a move
    blind_step: int = 150  # a move made before a card has turned
    blind_tidy: int = 67  # the same, if it moves a misfit
    blind_home: int = 6  # the same, if it sends a card home
    card: int = 169  # a card that is not home
    hidden: int = 788  # a face-down card
    deep: int = 1154  # a face-down card, for each one beneath it
    unfinished: int = -172  # a pile with face-down cards
    occupied: int = 97  # a pile that is not empty
    load: int = 79  # a face-up card in a pile with face-down cards
    misfit: int = 4
    loaded_misfit: int = -150  # a misfit in a pile with face-down cards
    homeless: int = 75  # a misfit that only an empty pile takes
    homeless_key: int = -7
    inverted: int = 101  # a card above a lower one
    blocking: int = -42  # a card above a lower one of its suit
    knot: int = 36  # a misfit, for each card in its own load that would take it
    key_knot: int = 115
    stranded: int = 272  # a misfit with no chance
    stranded_key: int = 121
    stranded_blocker: int = 3  # the same, above a lower card of its suit
    stranded_gap: int = 67  # the same, for each rank that its foundation is short
    scarce: int = 546  # a misfit with one chance
    scarce_key: int = 3
    waiting_key: int = 71  # a key whose only chances are unseen cards
    stranded_unseen: int = 218  # an unseen card with no chance
    stranded_unseen_gap: int = 5
    scarce_unseen: int = 969
    welcome: int = -2  # an unseen card that could move or go home as soon as it turns
    welcome_starter: int = -3  # an unseen card that could move to a pile that is empty now
    waiting: int = 0  # a misfit whose only chances are unseen cards
    waiting_unseen: int = 0  # an unseen card whose only chances are unseen cards
    ready: int = 0  # a misfit that an uncovered card takes
    ready_key: int = 0
    scarce_gap: int = 0  # a card with one chance, for each rank that its foundation is short
    knot_depth: int = 0  # a key's knot, for each face-down card beneath it
    low_load: int = 0  # a card in a pile with face-down cards, for each rank below King
