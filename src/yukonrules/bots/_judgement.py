"""What SearchBot takes for a bad position. ``benchmarks/tune_players.py`` tunes the numbers.

A *misfit* lies on a card that it does not fit; a *key* is a misfit on a face-down card. A card's
*chances* are the cards that could still take it: not home, not built on, and not in its own load.
"""

from typing import NamedTuple


class Judgement(NamedTuple):
    """What each thing counts against a position, or in its favour if negative."""

    step: int = 30  # a move
    blind_step: int = 10  # a move made before a card has turned
    blind_tidy: int = 10  # the same, if it moves a misfit
    blind_home: int = 20  # the same, if it sends a card home
    card: int = 20  # a card that is not home
    hidden: int = 500  # a face-down card
    deep: int = 40  # a face-down card, for each one beneath it
    unfinished: int = 10  # a pile with face-down cards
    occupied: int = 100  # a pile that is not empty
    load: int = 5  # a face-up card in a pile with face-down cards
    misfit: int = 100
    loaded_misfit: int = 10  # a misfit in a pile with face-down cards
    homeless: int = 100  # a misfit that only an empty pile takes
    homeless_key: int = 10
    inverted: int = 20  # a card above a lower one
    blocking: int = 40  # a card above a lower one of its suit
    knot: int = 60  # a misfit, for each card in its own load that would take it
    key_knot: int = 60
    stranded: int = 100  # a misfit with no chance
    stranded_key: int = 100
    stranded_blocker: int = 100  # the same, above a lower card of its suit
    stranded_gap: int = 10  # the same, for each rank that its foundation is short
    scarce: int = 30  # a misfit with one chance
    scarce_key: int = 30
    waiting_key: int = 20  # a key whose only chances are unseen cards
    stranded_unseen: int = 100  # an unseen card with no chance
    stranded_unseen_gap: int = 10
    scarce_unseen: int = 30
    welcome: int = -20  # an unseen card that could move or go home as soon as it turns
    welcome_starter: int = -20  # an unseen card that could move to a pile that is empty now
