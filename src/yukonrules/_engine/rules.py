"""The rules: the check, the generator and play. The first two read the same descriptors."""

from typing import Any

from yukonrules._engine.codes import (
    CELL,
    CODES,
    COUNT_BELOW_ONE,
    DECK_SIZE,
    DOWN,
    EMPTY_SOURCE,
    ENDLESS,
    FACE,
    FACE_DOWN,
    FIRST_KING,
    FLOOR,
    FOUNDATION,
    GAME_WON,
    LEGAL,
    MAX_DECKS,
    NO_CARD,
    NO_SUCH_PLACE,
    NOT_A_WHOLE_SUIT,
    PILE,
    RANKS,
    RUNS,
    SAME_PLACE,
    STOCK_SPENT,
    SUITS,
    TOO_FEW_CARDS,
    TURNED_DOWN,
    TURNED_UP,
    WRONG_SUIT,
)
from yukonrules._engine.native import zeros
from yukonrules._engine.places import Descriptor
from yukonrules._engine.steps import MoveStore
from yukonrules._engine.tables import ABSENT, Tables

_ACES = bytes(range(SUITS)) * MAX_DECKS


def is_won(tables: Tables, piles: list[bytes]) -> bool:
    if tables.goal != RUNS:
        home = tables.first_foundation
        while len(piles[home]) == RANKS:
            home += 1
            if home == tables.first_foundation + tables.foundations:
                return True
        return False
    runs = 0
    for index in range(tables.piles):
        pile = piles[index]
        if pile:
            if len(pile) != RANKS or not _is_settled_throughout(tables, pile):
                return False
            runs += 1
    return runs == SUITS * tables.decks


def check(tables: Tables, piles: list[bytes], source: int, count: int, target: int) -> int:
    """Return the rule that a move breaks, or LEGAL. A place that the variant lacks is ABSENT."""
    if tables.cards_move_after_a_win and is_won(tables, piles):
        return GAME_WON
    if source < 0 or target < 0:
        return NO_SUCH_PLACE
    if source == target:
        if source != tables.stock or count != 1:
            return SAME_PLACE
        return LEGAL if _can_deal(tables, piles) else STOCK_SPENT
    if count < 1:
        return COUNT_BELOW_ONE
    giver, taker = tables.places[source], tables.places[target]
    if giver.barred[target]:
        return giver.barred[target]

    # Any face-up card moves, with all the cards on it.
    pile, landing = piles[source], piles[target]
    if count > len(pile):
        return TOO_FEW_CARDS if pile else EMPTY_SOURCE
    card = pile[-count]
    if card >= DOWN:
        return FACE_DOWN
    if count > 1 and (giver.one_at_a_time or taker.one_at_a_time):
        return giver.one_at_a_time or taker.one_at_a_time
    if taker.takes_whole_suits and not _is_whole_suit(pile, count):
        return NOT_A_WHOLE_SUIT

    # Only the card that is picked up has to fit.
    if card in taker.accepts[landing[-1] if landing else FLOOR]:
        return LEGAL
    if taker.area == FOUNDATION and card % SUITS != taker.suit:
        return WRONG_SUIT
    return taker.does_not_fit if landing else taker.cannot_start


def generate(tables: Tables, piles: list[bytes], store: MoveStore, distinct: bool) -> list[Any]:
    """Return the moves that the check accepts, as ``store`` has them, in the documented order.

    If ``distinct``, leave out those that differ from another, or from none, only in name.
    """
    moves: list[Any] = []
    if tables.cards_move_after_a_win and is_won(tables, piles):
        return moves
    awaited = piles[tables.awaited]
    targets_for = zeros(CODES)
    for place in tables.in_play:
        pile = piles[place.index]
        if pile:
            top = pile[-1]
            if top in awaited:
                _add_moves_home(moves, tables, piles, store, place, distinct)
        elif distinct and _repeats_a_place(tables, piles, place):
            continue
        else:
            top = FLOOR
        for card in place.accepts[top]:
            targets_for[card] |= place.bit

    for place in tables.givers:
        pile = piles[place.index]
        count = len(pile)
        for card in pile:
            if targets_for[card]:
                targets = targets_for[card] & (
                    place.load_targets if count > 1 else place.card_targets
                )
                if distinct and (count == len(pile) or place.area != PILE) and targets:
                    targets = _new_targets(tables, piles, place, targets)
                row = store.rows[place.index][count]
                if row is None:
                    row = store.fill(place.index, count)
                while targets & (targets - 1):
                    moves.append(row[(targets & -targets).bit_length() - 1])
                    targets &= targets - 1
                if targets:
                    moves.append(row[targets.bit_length() - 1])
            count -= 1
    if tables.stock != ABSENT and _can_deal(tables, piles):
        moves.append(store.get(tables.stock, 1, tables.stock))
    return moves


def generate_home(tables: Tables, piles: list[bytes]) -> list[Any]:
    """Return the distinct steps to a foundation alone."""
    steps: list[Any] = []
    awaited = piles[tables.awaited]
    for index in range(tables.first_foundation):
        if piles[index] and piles[index][-1] in awaited:
            _add_moves_home(steps, tables, piles, tables.steps, tables.places[index], True)
    return steps


def play(tables: Tables, piles: list[bytes], source: int, count: int, target: int) -> None:
    """Make a move, which must be legal."""
    if source == target:
        _deal(tables, piles)
        return
    pile = piles[source]
    staying = len(pile) - count
    if count == RANKS and tables.places[target].takes_whole_suits:
        piles[target] = pile[staying:][::-1]
    else:
        piles[target] = piles[target] + pile[staying:]
    if staying and pile[staying - 1] >= DOWN:  # The uncovered card turns up.
        piles[source] = pile[: staying - 1] + bytes([pile[staying - 1] & FACE])
    else:
        piles[source] = pile[:staying]
    if target >= tables.first_foundation or source >= tables.first_foundation:
        _await_next(tables, piles, max(source, target))


def after_move(
    tables: Tables, position: tuple[bytes, ...], move: tuple[int, ...]
) -> tuple[bytes, ...] | None:
    """Check and play a move of ids and a count, without changing the position."""
    piles = list(position)
    source, count, target = tables.index_of[move[0]], move[1], tables.index_of[move[2]]
    if check(tables, piles, source, count, target):
        return None
    play(tables, piles, source, count, target)
    return tuple(piles)


def refusal_of(tables: Tables, position: tuple[bytes, ...], move: tuple[int, ...]) -> int:
    piles, source, target = list(position), tables.index_of[move[0]], tables.index_of[move[2]]
    return GAME_WON if is_won(tables, piles) else check(tables, piles, source, move[1], target)


def completed(tables: Tables, piles: list[bytes], turns: int) -> tuple[bytes, ...]:
    """Make a position of a pile for each place, by adding what follows them."""
    piles.append(_ACES[: tables.foundations])
    for index in range(tables.first_foundation, tables.first_foundation + tables.foundations):
        if piles[index]:
            _await_next(tables, piles, index)
    if tables.draw:
        piles.append(bytes(turns))
    return tuple(piles)


def deals_to_piles(tables: Tables, piles: list[bytes]) -> bool:
    """Say whether cards are still to be dealt to the piles, which makes their order matter."""
    return tables.stock != ABSENT and not tables.draw and len(piles[tables.stock]) > 0


def _can_deal(tables: Tables, piles: list[bytes]) -> bool:
    if piles[tables.stock]:
        return True
    if not (tables.draw and piles[tables.waste]):
        return False
    return tables.passes == ENDLESS or len(piles[tables.turns]) + 1 < tables.passes


def _deal(tables: Tables, piles: list[bytes]) -> None:
    stock = piles[tables.stock]
    if not stock:
        piles[tables.stock] = piles[tables.waste][::-1].translate(TURNED_DOWN)
        piles[tables.waste] = b""
        piles[tables.turns] = bytes(1 if tables.passes == ENDLESS else len(piles[tables.turns]) + 1)
        return
    staying = max(0, len(stock) - (tables.draw or tables.piles))
    piles[tables.stock] = stock[:staying]
    dealt = stock[staying:].translate(TURNED_UP)
    for turn in range(len(dealt)):
        target = tables.waste if tables.draw else turn
        piles[target] = piles[target] + bytes([dealt[-turn - 1]])


def _await_next(tables: Tables, piles: list[bytes], home: int) -> None:
    awaited, number = piles[tables.awaited], home - tables.first_foundation
    card = SUITS * len(piles[home]) + number % SUITS
    following = bytes([card if card < DECK_SIZE else NO_CARD])
    piles[tables.awaited] = awaited[:number] + following + awaited[number + 1 :]


def _add_moves_home(
    moves: list[Any],
    tables: Tables,
    piles: list[bytes],
    store: MoveStore,
    source: Descriptor,
    distinct: bool,
) -> None:
    pile, awaited = piles[source.index], piles[tables.awaited]
    count = RANKS if tables.places[tables.first_foundation].takes_whole_suits else 1
    if count > 1 and (source.one_at_a_time or not _is_whole_suit(pile, count)):
        return
    for number in range(pile[-1] % SUITS, len(awaited), SUITS):
        if awaited[number] == pile[-1]:
            moves.append(store.get(source.index, count, tables.first_foundation + number))
            if distinct:
                return


def _is_whole_suit(pile: bytes, count: int) -> bool:
    if count != RANKS or len(pile) < RANKS or not FIRST_KING <= pile[-RANKS] < DECK_SIZE:
        return False
    height = len(pile) - RANKS + 1
    while height < len(pile) and pile[height] + SUITS == pile[height - 1]:
        height += 1
    return height == len(pile)


def _is_settled_throughout(tables: Tables, pile: bytes) -> bool:
    beneath = FLOOR
    for card in pile:
        if card >= DOWN or not tables.settled[DOWN * beneath + card]:
            return False
        beneath = card
    return True


def _repeats_a_place(tables: Tables, piles: list[bytes], place: Descriptor) -> bool:
    """Say whether an earlier place has the same rules and cards, and will be treated the same."""
    if place.index < tables.piles and deals_to_piles(tables, piles):
        return False
    stride = SUITS if place.area == FOUNDATION else 1
    earlier = place.index - stride
    while earlier >= place.index - (place.id - place.area):
        if len(piles[earlier]) == len(piles[place.index]):
            return True
        earlier -= stride
    return False


def _new_targets(tables: Tables, piles: list[bytes], source: Descriptor, targets: int) -> int:
    """Keep the targets where a move does more than to exchange two equal places."""
    if source.area == FOUNDATION:
        return 0 if _repeats_a_place(tables, piles, source) else targets
    if source.area == CELL:
        return targets & (1 << tables.piles) - 1
    if source.area == PILE and not deals_to_piles(tables, piles):  # The whole pile would move.
        for index in range(tables.piles):
            if not piles[index]:
                targets &= ~(1 << index)
    return targets
