"""All that the core knows of a variant."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

from yukonrules._core.inline import arrays, bits, codes, packed

_CLUBS = range(0, codes.DECK_SIZE, codes.SUIT_COUNT)
_ACES = bits.below(codes.SUIT_COUNT)
_KINGS = _ACES << codes.FIRST_KING
_SOURCE_FLAGS = {
    codes.PILE: packed.FROM_PILE,
    codes.FOUNDATION: packed.TAKES_BACK,
    codes.STOCK: packed.DEALS,
}
_TARGET_FLAGS = {
    codes.PILE: packed.TO_PILE,
    codes.CELL: packed.TO_CELL,
    codes.FOUNDATION: packed.GOES_HOME,
}


class Tables:
    """Built once for a variant.

    In the core, a *place* is an index. The piles come first, then the cells, the reserve, the
    waste, the foundations and the stock. The places before the foundations are *in play*.
    """

    def __init__(
        self,
        *,
        decks: int,
        suits: list[int],
        takes: list[bytes],
        starters: bytes,
        goal: int,
        whole_suits: bool,
        any_foundation: bool,
        take_backs: bool,
        hidden: list[int],
        order: list[int],
        cells: int,
        one_way_cells: bool,
        draw: int,
        passes: int,
        house_rules: dict[str, Callable[[Any, Any], object]],
        make_move: Callable[[int, int, int], object],
        make_view: Any,
    ) -> None:
        """Take a variant's rules.

        :param suits: the four suits that make up each deck.
        :param takes: for each card, the cards that may lie on it.
        :param starters: the cards that may move to an empty pile.
        :param whole_suits: whether the runs that go home are of one suit, however piles build.
        :param hidden: for each pile, how many cards are dealt face down.
        :param order: for each card that is dealt, the id of its place.
        :param draw: how many cards a deal turns onto the waste, or 0 if there is no waste.
        :param house_rules: the function of each, by its name.
        :param make_move: makes a public move of a source's id, a count and a target's id.
        :param make_view: makes, of a masked row, the view that the house rules are given, if any.
        """
        self.decks = decks
        self.cards = decks * codes.DECK_SIZE
        self.goal = goal
        self.whole_suits = whole_suits
        self.take_backs = take_backs and goal == codes.CARDS_HOME
        self.cards_move_after_a_win = self.take_backs or goal == codes.RUNS
        self.draw = draw
        self.passes = passes
        self.piles = len(hidden)
        self.cells = cells
        self.open_cells = 0 if one_way_cells else cells  # Those that take cards.
        self.foundations = 0 if goal == codes.RUNS else len(suits) * decks
        self.goes_home_by_suit = goal == codes.CARDS_HOME or whole_suits
        self.has_fixed_suits = self.goes_home_by_suit and not any_foundation
        self.has_house_rules = len(house_rules) > 0
        self.rule_names, self.rule_functions = tuple(house_rules), tuple(house_rules.values())
        self.make_view = make_view
        # With endless passes, a row's last byte says only whether the stock has been seen. Nothing
        # but a house rule can depend on that.
        self.ignores_turnovers = passes == codes.ENDLESS and not house_rules
        self._number_places(codes.RESERVE in order, draw > 0 or len(order) < self.cards)
        self._connect_places()
        self._list_cards(suits)
        self._list_pairs([*takes, b"", starters])
        self._list_runs()
        self._list_foundations(suits * decks)
        self._list_dependants()
        self._plan_the_deal(hidden, order)
        # ``pruning.prune`` turns these on.
        self.uses_symmetry = self.uses_safe_moves = self.uses_late_parking = False
        self.uses_late_dealing = self.uses_late_shuttling = False
        self.uses_reachability = self.uses_relaxation = False

        self._make_move = make_move
        # A public move costs more to make than to find, so each is kept.
        self.public_move = functools.cache(self._make_public_move)
        self.move_memo = [None] * (self.places * (packed.COUNT_MASK + 1))  # For ``packed.mapped``.
        # See ``borrow_board``. Padded, since a list that is emptied has to allocate again.
        self.spare_boards: list[Any] = [None] * 16

    def move(self, source: int, count: int, target: int) -> int:
        return self.as_source[source] | (count << packed.COUNT_SHIFT) | self.as_target[target]

    def _make_public_move(self, move: int) -> Any:
        source_id, target_id = self.ids[packed.source(move)], self.ids[packed.target(move)]
        return self._make_move(source_id, packed.count(move), target_id)

    def _number_places(self, has_reserve: bool, has_stock: bool) -> None:
        areas = [codes.PILE] * self.piles + [codes.CELL] * self.cells
        areas += [codes.RESERVE] * has_reserve + [codes.WASTE] * (self.draw > 0)
        self.first_foundation = len(areas)
        areas += [codes.FOUNDATION] * self.foundations + [codes.STOCK] * has_stock
        self.places = len(areas)
        self.givers = self.first_foundation + self.foundations * self.take_backs  # They come first.

        self.area = bytearray(areas)
        self.ids = [area + place - areas.index(area) for place, area in enumerate(areas)]
        self.place_of = [codes.ABSENT] * (codes.NOWHERE + 1)  # By id.
        self.as_source = arrays.ints(self.places)  # Its bits in a packed move.
        self.as_target = arrays.ints(self.places)
        for place, area in enumerate(areas):
            self.place_of[self.ids[place]] = place
            self.as_source[place] = (place << packed.SOURCE_SHIFT) | _SOURCE_FLAGS.get(area, 0)
            self.as_target[place] = (place << packed.TARGET_SHIFT) | _TARGET_FLAGS.get(area, 0)
        self.reserve = self.place_of[codes.RESERVE]
        self.waste = self.place_of[codes.WASTE]
        self.stock = self.place_of[codes.STOCK]

    def _connect_places(self) -> None:
        """Note, as sets of places, the piles and cells that each place may give cards to."""
        piles, cells = bits.below(self.piles), bits.below(self.open_cells) << self.piles
        self.card_targets = arrays.ints(self.givers)  # For its top card.
        self.load_targets = arrays.ints(self.givers)  # For several cards at once.
        for place in range(self.givers):
            self.card_targets[place] = piles
            if place < self.first_foundation:
                self.card_targets[place] = (piles | cells) & ~bits.bit(place)
            if place < self.piles:
                self.load_targets[place] = piles & ~bits.bit(place)

    def _list_cards(self, suits: list[int]) -> None:
        """Note what the decks are made of."""
        # For each card of a standard deck, the card that takes its place.
        self.deck = bytes([club + suit for club in _CLUBS for suit in suits])
        self.copies = arrays.ints(codes.DOWN)  # By card.
        for card in self.deck:
            self.copies[card] += self.decks
        self.has_copies = max(self.copies) > 1

    def _list_pairs(self, takes: list[bytes]) -> None:
        """Note, as sets of cards, what may lie on what. A card *fits* on one that takes it."""
        takes = [self._in_the_deck(onto, cards) for onto, cards in enumerate(takes)]
        self.takes = arrays.ints(codes.CODES)  # By the card beneath, or FLOOR.
        # The same, listed. Loops of one length are much quicker, so the lists are padded.
        width = max(map(len, takes[: codes.DECK_SIZE]))
        self.taken_cards = [cards.ljust(width, bytes([codes.NO_CARD])) for cards in takes]
        self.takers = arrays.ints(codes.DOWN)  # By card: the cards that take it.
        for onto, cards in enumerate(takes):
            self.takes[onto] = _as_set(cards)
            for card in cards if onto < codes.DECK_SIZE else b"":
                self.takers[card] |= bits.bit(onto)

    def _in_the_deck(self, onto: int, cards: bytes) -> bytes:
        """Leave out the suits that the deck lacks: no search may count on one of their cards."""
        if onto < codes.DECK_SIZE and not self.copies[onto]:
            return b""
        return bytes([card for card in cards if self.copies[card]])

    def _list_runs(self) -> None:
        """Note, as sets of cards, what a finished pile looks like.

        A card is *settled* where it need not move to another pile for the game to be won. A card in
        a pile that is not settled is a *misfit*. To *shuttle* is to move a settled card from one
        pile to another. A *run* goes from King to Ace, or from Ace to King if ``runs_go_up``.
        """
        deck = _as_set(set(self.deck))
        self.runs_go_up = not self.goes_home_by_suit and self._builds_only_upward()
        self.run_starts = deck & (_ACES if self.runs_go_up else _KINGS)
        self.ranks_after = arrays.ints(codes.DOWN)  # By card: those that come later in a run.
        self.settles = arrays.ints(codes.CODES)  # By the card beneath: what is settled on it.
        self.run_cards = arrays.ints(codes.DOWN)  # By card: all that could follow it in a run.
        for onto in sorted(set(self.deck), reverse=self.runs_go_up):
            after = bits.lower_ranks(onto)
            next_rank = after & ~(after >> codes.SUIT_COUNT)
            if self.runs_go_up:
                after = deck & ~bits.lower_ranks(onto + codes.SUIT_COUNT)
                next_rank = after & ~(after << codes.SUIT_COUNT)
            self.ranks_after[onto] = after
            follows = next_rank & (bits.same_suit(onto) if self.whole_suits else self.takes[onto])
            self.settles[onto] = self.takes[onto] if self.goal == codes.CARDS_HOME else follows
            while follows:
                card, follows = bits.lowest(follows), bits.without_lowest(follows)
                self.run_cards[onto] |= bits.bit(card) | self.run_cards[card]
        has_runs = self.goal != codes.CARDS_HOME
        self.settles[codes.FLOOR] = self.run_starts if has_runs else self.takes[codes.FLOOR]
        self.builds_backward = any(
            [self.takers[card] & self.ranks_after[card] for card in self.deck]
        )

    def _builds_only_upward(self) -> bool:
        """Every card that fits on another is of higher rank, or else an Ace on a King."""
        for onto in self.deck:
            not_higher = bits.lower_ranks(onto + codes.SUIT_COUNT)
            if self.takes[onto] & not_higher & ~(_ACES if onto >= codes.FIRST_KING else 0):
                return False
        return any(self.takers)

    def _list_foundations(self, suits: list[int]) -> None:
        """A foundation takes a pile's top card if that is in both ``admits`` and ``follows``."""
        self.admits = arrays.ints(self.places)  # By place: the cards that it may ever hold.
        self.homes = arrays.ints(codes.DOWN)  # By card: its foundations' numbers, as a set.
        for number in range(self.foundations):
            cards = {card for card in self.deck if card % codes.SUIT_COUNT == suits[number]}
            for card in cards if self.has_fixed_suits else set(self.deck):
                self.admits[self.first_foundation + number] |= bits.bit(card)
                self.homes[card] |= bits.bit(number)
        self.follows = arrays.ints(codes.DOWN)  # By a foundation's top card, or FLOOR.
        self.follows[codes.FLOOR] = _KINGS if self.runs_go_up else _ACES
        for card in range(codes.FIRST_KING):
            self.follows[card] = bits.bit(card + codes.SUIT_COUNT)

    def _list_dependants(self) -> None:
        """Note, for each card, the cards that must all be home before it can safely follow.

        They are the cards that may lie on it and, where foundations have suits, the card below it
        in its suit: while a copy of that is out, it matters which copy of this card goes first. A
        card that can be taken back may need its own dependants in turn.
        """
        self.dependants = arrays.ints(codes.DOWN)
        for card in range(codes.DECK_SIZE):
            below = bits.bit(card) >> codes.SUIT_COUNT if self.goes_home_by_suit else 0
            self.dependants[card] = self.takes[card] | below
        for via in range(codes.DECK_SIZE if self.take_backs else 0):
            for card in range(codes.DECK_SIZE):
                if bits.has(self.dependants[card], via):
                    self.dependants[card] |= self.dependants[via]

    def _plan_the_deal(self, hidden: list[int], order: list[int]) -> None:
        """Make the row of a new game, with DOWN or 0 for each card, and note where each goes."""
        row = bytearray()
        self.dealt_to = arrays.ints(self.cards)  # For the n-th card of the deck, its slot.
        for place, place_id in enumerate(self.ids):
            turns = [turn for turn, to in enumerate(order) if to == place_id]
            down = hidden[place] if place < self.piles else 0
            if place == self.stock:  # The next card of the deck ends up on top.
                turns, down = [*range(len(order), self.cards)][::-1], self.cards
            row.append(codes.FLOOR)
            for height, turn in enumerate(turns):
                self.dealt_to[turn] = len(row)
                row.append(codes.DOWN if height < down else 0)
        self.blank_row = bytes([*row, codes.FLOOR, 0])


def _as_set(cards: Iterable[int]) -> int:
    return sum([bits.bit(card) for card in cards])
