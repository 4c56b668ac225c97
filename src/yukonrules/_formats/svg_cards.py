"""Card faces and backs in SVG. Suits are paths, because fonts turn their symbols into emoji."""

from collections.abc import Iterable

from yukonrules._model.cards import Card, Color, Rank, Suit

WIDTH, HEIGHT = 72, 100

_INK = {Color.RED: "#c8102e", Color.BLACK: "#1b1b24"}
_GOLD = "#e0a82e"

# Each fills a square from -10 to 10.
_SUIT_PATHS = {
    Suit.CLUBS: "M0-10a4.7 4.7 0 0 1 3.9 7.3a4.7 4.7 0 1 1-2.9 6.4q.3 4.3 3 6.3"
    "h-8q2.7-2 3-6.3a4.7 4.7 0 1 1-2.9-6.4a4.7 4.7 0 0 1 3.9-7.3z",
    Suit.DIAMONDS: "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10z",
    Suit.HEARTS: "M0 10C-3 5-9.5 1-9.5-4.5C-9.5-10.5-1.5-11 0-5C1.5-11 9.5-10.5 "
    "9.5-4.5C9.5 1 3 5 0 10z",
    Suit.SPADES: "M0-10C3-5.5 9-2.5 9 2.5C9 7 3 8 1 4.2Q1.3 8 4 10H-4Q-1.3 8-1 4.2"
    "C-3 8-9 7-9 2.5C-9-2.5-3-5.5 0-10z",
}

# For ranks 2 to 10: the rows that have a pair of pips, and those that have one in the middle.
_PIP_ROWS: dict[int, tuple[tuple[int, ...], tuple[int, ...]]] = {
    2: ((), (36, 86)),
    3: ((), (36, 61, 86)),
    4: ((36, 86), ()),
    5: ((36, 86), (61,)),
    6: ((36, 61, 86), ()),
    7: ((36, 61, 86), (48,)),
    8: ((36, 61, 86), (48, 74)),
    9: ((35, 52, 70, 87), (61,)),
    10: ((35, 52, 70, 87), (43, 79)),
}

_HEADWEAR = {
    Rank.JACK: "M25 48q0-10 12-10q7 0 10 5l7-8q1 9-7 13z",
    Rank.QUEEN: "M27 47l-3-9l7 4l5-8l5 8l7-4l-3 9z",
    Rank.KING: "M26 47l-2-13l6 6l2-5h2v-4h4v4h2l2 5l6-6l-2 13z",
}


def definitions(cards: Iterable[Card]) -> str:
    """Define the back, the suits and these faces. An id means the same in every picture."""
    suits = [f'<path id="yk-{suit.value}" d="{path}"/>' for suit, path in _SUIT_PATHS.items()]
    return "".join(["<defs>", *suits, _BACK, *map(_face, sorted(set(cards))), "</defs>"])


def card_at(card: Card | None, x: int, y: int) -> str:
    """Draw a face, or for ``None`` a back."""
    return f'<use href="#yk-{card or "back"}" x="{x}" y="{y}"/>'


def pip(suit: Suit, x: int, y: int, scale: float, upside_down: bool = False) -> str:
    turn = " rotate(180)" if upside_down else ""
    return f'<use href="#yk-{suit.value}" transform="translate({x} {y}) scale({scale}){turn}"/>'


_BLANK = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="#fffefa" stroke="#5b6660"/>'
_BACK = (
    f'<g id="yk-back">{_BLANK}<rect x="3" y="3" width="66" height="94" rx="4" fill="#274b8f"/>'
    '<rect x="8" y="12" width="56" height="76" rx="2" fill="none" stroke="#a9c0ea"/>'
    '<path d="M36 22l20 28l-20 28l-20-28zM36 36l10 14l-10 14l-10-14z" fill="#a9c0ea" '
    'fill-rule="evenodd"/></g>'
)


def _face(card: Card) -> str:
    # All that tells one card from another is in the strip that stays in sight under the next.
    index = "10" if card.rank is Rank.TEN else str(card)[0]
    return (
        f'<g id="yk-{card}" fill="{_INK[card.color]}">{_BLANK}'
        f'<text x="6" y="19" font-size="19" font-weight="bold">{index}</text>'
        f"{pip(card.suit, 57, 12, 0.82)}{_middle(card)}</g>"
    )


def _middle(card: Card) -> str:
    if card.rank is Rank.ACE:
        return pip(card.suit, 36, 59, 2.1)
    if card.rank in _HEADWEAR:
        return _portrait(card)
    pairs, singles = _PIP_ROWS[card.rank]
    spots = [(x, y) for y in pairs for x in (18, 54)] + [(36, y) for y in singles]
    return "".join(pip(card.suit, x, y, 0.72, upside_down=y > 61) for x, y in spots)


def _portrait(card: Card) -> str:
    length = 24 if card.rank is Rank.QUEEN else 13
    beard = '<path d="M28 59q8 5 16 0q-1 12-8 14q-7-2-8-14z" fill="#d9d4c7"/>'
    return (
        f'<rect x="7" y="27" width="58" height="67" rx="3" fill="#fbf0d2" stroke="{_GOLD}"/>'
        f'<path d="M24 {47 + length}q0-{length} 3-{length}h18q3 0 3 {length}z" fill="#7a4a21"/>'
        '<path d="M12 93q0-23 24-26q24 3 24 26z"/>'
        '<ellipse cx="36" cy="55" rx="9" ry="11" fill="#f3cfa8"/>'
        '<path d="M32 54h.1M40 54h.1" stroke="#1b1b24" stroke-width="2" stroke-linecap="round"/>'
        f"{beard if card.rank is Rank.KING else ''}"
        f'<path d="{_HEADWEAR[card.rank]}" fill="{_GOLD}"/>'
        f'<g fill="#fffefa">{pip(card.suit, 36, 83, 0.65)}</g>'
    )
