"""Card faces and backs in SVG."""

from yukonrules._model.arguments import expect, wrong_type
from yukonrules._model.cards import Card, Rank
from yukonrules._render.layout import HEIGHT, WIDTH, Showing
from yukonrules._render.svg_markup import opening_tag, pip, writing
from yukonrules._render.themes import Theme

_GOLD = "#e0a82e"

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


def card_svg(card: Card | None, *, theme: Theme = Theme.CLASSIC) -> str:
    """Draw one card, for an app that lays the cards out itself.

    The rank and the suit are both in the top quarter, so a pile needs to show only that much of a
    covered card.

    Args:
        card: The card, or ``None`` for the back of a card.
        theme: The colors to draw in.

    Returns:
        A self-contained SVG picture, 72 pixels wide and 100 high.

    Example:
        >>> import yukonrules as yr
        >>> svg = yr.card_svg(yr.Card.parse("QH"), theme=yr.Theme.FOUR_COLOR)
        >>> 'aria-label="queen of hearts"' in svg
        True
    """
    if card is not None and not isinstance(card, Card):
        raise wrong_type("card", "a Card or None", card)
    drawing = card_at(card, 0, 0, expect(theme, Theme, "theme"))
    root = opening_tag(WIDTH, HEIGHT, f'role="img" aria-label="{_name(card)}"')
    return f"{root}{drawing}</svg>"


def card_at(card: Card | None, x: int, y: int, theme: Theme, showing: Showing = Showing.ALL) -> str:
    if card is None:
        marks, drawing = 'class="yk-card yk-back"', _back(theme, showing)
    else:
        ink = getattr(theme, card.suit.name.lower())
        marks = (
            f'class="yk-card yk-face yk-{card.suit.name.lower()} yk-{card.color.value}" '
            f'data-card="{card}" fill="{ink}"'
        )
        drawing = _face(card, ink, showing)
    return (
        f'<g {marks} role="img" aria-label="{_name(card)}" transform="translate({x} {y})">'
        f"<title>{_name(card)}</title>"
        f'<rect class="yk-paper" x=".5" y=".5" width="{showing.width - 1}" height="{HEIGHT - 1}" '
        f'rx="6" fill="{theme.face}" stroke="{theme.edge}"/>{drawing}</g>'
    )


def _name(card: Card | None) -> str:
    return "face-down card" if card is None else card.name


def _back(theme: Theme, showing: Showing) -> str:
    ground = f'<rect x="3" y="3" width="66" height="94" rx="4" fill="{theme.back}"/>'
    if showing is not Showing.ALL:
        return ground
    return (
        f'{ground}<path d="M8 12h56v76h-56zM9 13v74h54v-74zM36 22l20 28l-20 28l-20-28z'
        f'M36 36l10 14l-10 14l-10-14z" fill="{theme.face}" fill-opacity=".6" fill-rule="evenodd"/>'
    )


def _face(card: Card, ink: str, showing: Showing) -> str:
    text = card.label[:-1]
    if showing is Showing.HALF_EDGE:
        return writing(text, 12, 5.5, 13, ink, "rank", align=0.5) + pip(card.suit, 28, 12, 0.65)
    rank = writing(text, 8, 5.5, 14, ink, "rank")
    if showing is Showing.LEFT_EDGE:
        return rank + pip(card.suit, 14, 35, 0.85)
    return rank + pip(card.suit, 57, 12.5, 0.85) + (_middle(card) if showing is Showing.ALL else "")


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
