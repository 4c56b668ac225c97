"""Share codes. They open for ever, so no number or order here may change.

A code rests only on what is promised for ever: the rules, the catalog's games and their deals. So
it counts moves as in the game without house rules, which their author may edit.
"""

import operator
from collections.abc import Iterable, Mapping

from yukonrules._core.inline.codes import TURNED_DOWN
from yukonrules._game.game import Game
from yukonrules._model.arguments import expect
from yukonrules._model.cards import Card, Suit, pack
from yukonrules._model.errors import ParseError, YukonError
from yukonrules._model.house_rule import HouseRule, known_rules, raised_by_a_rule
from yukonrules._model.moves import TABLEAU, Move, Place
from yukonrules._model.placing import state_with
from yukonrules._model.positions import GameState, make_state, pass_reached
from yukonrules._model.reasons import IllegalMoveError
from yukonrules._model.variant import Variant, without_house_rules
from yukonrules._model.variant_text import NOT_DAMAGED_KEYS
from yukonrules._rules import apply, legal_moves
from yukonrules._saves.code_digits import VERSION, Reader, Writer
from yukonrules._saves.code_variants import put_variant, take_changes, take_game
from yukonrules._saves.migrations import is_newly_won, take_old_variant
from yukonrules._text.reading import damaged, refused, too_large

_MOST_MOVES = 10_000
_MOST_CHOICES = 2_000_000  # Legal moves, over the whole game. It bounds the time to read a code.
_MOST_DIGITS = 40
_MOST_PASSES = 128
_CARDS = [Card(rank, Suit(letter)) for rank in range(1, 14) for letter in "CDHS"]
_PLACE_ORDER = operator.attrgetter("area._value_", "index")
_MOVE_ORDER = operator.attrgetter(
    "source.area._value_", "source.index", "count", "target.area._value_", "target.index"
)


def to_code(game: Game) -> str:
    """Pack a game into a share code, which is short enough for a link.

    The code holds the variant, the deal and the steps played, so it gives away every card. It
    leaves out undone steps and metadata. Use :func:`save` to keep those.

    Args:
        game: The game to share.

    Returns:
        Letters and digits that :func:`from_code` reads.

    Raises:
        YukonError: If the game has more than 10,000 moves, or its positions have more than
            2,000,000 legal moves in all.

    Example:
        >>> import yukonrules as yr
        >>> yr.to_code(yr.Game.new(yr.YUKON_KINGS, 1).play(yr.Move.parse("2:5>6")))
        'X1qoTiBdkf'
    """
    moves, steps = expect(game, Game, "game").moves, game.steps
    if len(moves) > _MOST_MOVES:
        raise YukonError(f"a share code holds at most {_MOST_MOVES:,} moves: use a save")
    has_long_steps = len(steps) < len(moves)
    code = Writer()
    put_variant(code, game.variant)
    _put_start(code, game)
    code.put(has_long_steps, 2)
    work, follows = 0, [index > 0 for step in steps for index in range(len(step))]
    plain = without_house_rules(game.variant)
    for state, move, is_in_same_step in zip(game.states, moves, follows, strict=False):
        choices = _choices(make_state(plain, state._row))
        if (work := work + len(choices)) > _MOST_CHOICES:
            raise YukonError("the game is too long for a share code: use a save")
        code.put(is_in_same_step, 1 + has_long_steps)
        code.put(choices.index(move) + 1, len(choices) + 1)  # Never 0, which is the end.
    return code.text()


def from_code(text: str, *, house_rules: Iterable[HouseRule] = ()) -> Game:
    """Read a share code that this or any earlier release has written.

    Args:
        text: What :func:`to_code` returned, or a link that holds exactly one such code.
        house_rules: The house rules that your program knows. The game gets those that it names.

    Returns:
        The game, with its steps played.

    Raises:
        ParseError: If the code is cut short, mistyped or from a later release, names a house
            rule that is not given, or has a move that a house rule forbids.

    Example:
        >>> import yukonrules as yr
        >>> yr.from_code("X1qoTiBdkf")
        <Game of 'yukon-kings', deal 1, at move 1>
        >>> yr.from_code("https://example.org/play.html?game=X1qoTiBdkf").number
        1
    """
    known, code = known_rules(house_rules), Reader(expect(text, str, "text"))
    try:
        game = _take_start(code, _take_variant(code, known))
    except YukonError as error:
        if isinstance(error, ParseError) and error.key in NOT_DAMAGED_KEYS:
            raise
        raise damaged(f"the share code holds no possible game: {error}") from error
    plain = make_state(without_house_rules(game.variant), game.start._row)
    for number, step in enumerate(_take_steps(code, plain), start=1):
        try:
            game = game.play(*step)
        except IllegalMoveError as error:
            if raised_by_a_rule(error):
                raise
            raise refused(f"step {number} of the share code", error) from error
    return game


def _take_variant(code: Reader, known: Mapping[str, HouseRule]) -> Variant:
    game = take_game(code)
    if game is None or code.version < VERSION:
        return take_old_variant(code, game)
    return take_changes(code, game, known)


def _take_steps(code: Reader, state: GameState) -> list[list[Move]]:
    has_long_steps = code.version > 1 and code.take(2)
    steps: list[list[Move]] = []
    moves = work = 0
    while code.has_more and not (code.version < VERSION and is_newly_won(state)):
        choices = _choices(state)
        moves, work = moves + 1, work + len(choices)
        if moves > _MOST_MOVES or work > _MOST_CHOICES:
            raise too_large("the share code holds more moves than a code may")
        if not (code.take(1 + has_long_steps) and steps):
            steps.append([])
        choice = code.take(len(choices) + 1)
        if not choice:
            raise damaged(f"move {moves} of the share code is not legal")
        steps[-1].append(choices[choice - 1])
        state = apply(state, choices[choice - 1])
    return steps


def _choices(state: GameState) -> list[Move]:
    return sorted(legal_moves(state), key=_MOVE_ORDER)


def _put_start(code: Writer, game: Game) -> None:
    digits = 0 if game.number is None else len(str(game.number))
    code.put(digits, _MOST_DIGITS + 1)
    if game.number is not None:
        code.put(game.number, 10**digits)
        return
    left = len(_CARDS) * game.start.variant.decks
    for place in sorted(game.start.variant.places, key=_PLACE_ORDER):
        pile = game.start.pile(place)
        code.put(len(pile), left + 1)
        left -= len(pile)
        code.put(pile.hidden if place.area is TABLEAU else 0, _depths(place, len(pile)))
        for card in pile.cards:
            code.put(_CARDS.index(card), len(_CARDS))
    code.put(pass_reached(game.start), _MOST_PASSES)


def _take_start(code: Reader, variant: Variant) -> Game:
    if digits := code.take(_MOST_DIGITS + 1):
        return Game.new(variant, code.take(10**digits))
    piles, left = {}, len(_CARDS) * variant.decks
    for place in sorted(variant.places, key=_PLACE_ORDER):
        size = code.take(left + 1)
        left -= size
        hidden = code.take(_depths(place, size))
        cards = pack([_CARDS[code.take(len(_CARDS))] for _ in range(size)], "cards")
        piles[place] = cards[:hidden].translate(TURNED_DOWN) + cards[hidden:]
    return Game(state_with(variant, piles, code.take(_MOST_PASSES)))


def _depths(place: Place, size: int) -> int:
    """Return how many different numbers of face-down cards a pile could have."""
    return max(size, 1) if place.area is TABLEAU else 1
