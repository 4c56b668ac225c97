"""Directives that draw tables with the library itself."""

import hashlib
import os
import re
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import SphinxDirective

import yukonrules as yr
from yukonrules._core.rules.board import row_of
from yukonrules._model.positions import make_state
from yukonrules._text.pile_text import parse_cards

_SCALE = 0.75
_SEVEN_PILES = 700  # A wider picture would be too small to read on a phone, so it scrolls.


class Picture(SphinxDirective):
    def picture(self, position, move, description):
        """Sphinx links an image that has a width to its file, where a reader can enlarge it.

        An inline SVG would also break the highlighting of search words.
        """
        svg = yr.render_svg(position, move).encode()
        path = self.env.doctreedir / "pictures" / f"{hashlib.sha256(svg).hexdigest()[:16]}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(svg)
        width = int(re.search(rb'width="(\d+)"', svg)[1])
        is_wide = width > _SEVEN_PILES
        uri = "/" + os.path.relpath(path, self.env.srcdir).replace(os.sep, "/")
        image = nodes.image(uri=uri, alt=description, width=f"{width * _SCALE:.0f}px")
        return nodes.container("", image, classes=["table-picture", *["wide"] * is_wide])


class DealPicture(Picture):
    """``.. deal-picture:: VARIANT NUMBER``, with an arrow for the option ``:move:``."""

    required_arguments = 2
    option_spec: ClassVar = {"move": directives.unchanged}

    def run(self):
        name, number = self.arguments
        state = yr.deal(yr.get_variant(name), int(number))
        move = yr.parse_move(state, self.options["move"]) if self.options else None
        arrow = f" An arrow shows a move: {yr.describe(state, move)}." if move else ""
        return [self.picture(state, move, f"Deal {number} of {name}.{arrow}")]


class MoveDiagram(Picture):
    """``.. move-diagram:: MOVE``: a few piles, one to a line, before and after a legal move.

    With ``:home: AH 2H`` it has foundations, which hold those cards.
    """

    required_arguments = 1
    final_argument_whitespace = True
    has_content = True
    option_spec: ClassVar = {"home": directives.unchanged}

    def table(self, name):
        """Most of the deck is left out, so no public constructor would make this."""
        piles = [parse_cards(line.lstrip(":")) for line in self.content]
        layout = yr.Layout.from_counts([0] * len(piles), [0] * (len(piles) - 1) + [52])
        goal = yr.Goal.FOUNDATIONS if self.options else yr.Goal.RUNS
        variant = yr.Variant(name=name, layout=layout, goal=goal)
        home = self.options.get("home", "").split()
        for suit in variant.foundation_suits:
            piles.append(parse_cards(" ".join(c for c in home if yr.Card.parse(c).suit is suit)))
        return make_state(variant, row_of(piles, 0))

    def run(self):
        before = self.table("before")
        move = yr.parse_move(before, self.arguments[0])
        pictures = (
            self.picture(before, move, f"{yr.describe(before, move)}."),
            self.picture(yr.apply(self.table("after"), move), None, "The table after that move."),
        )
        return [nodes.container("", *pictures, classes=["before-after"])]


def setup(app):
    app.add_directive("deal-picture", DealPicture)
    app.add_directive("move-diagram", MoveDiagram)
    return {"parallel_read_safe": True}
