"""A page of rules for each game of the catalog, and the table in which to find one."""

import html
import textwrap

import rule_words as words
from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import yukonrules as yr

_GOALS = {
    yr.Goal.FOUNDATIONS: "cards home",
    yr.Goal.SUITS: "whole suits home",
    yr.Goal.RUNS: "runs in the piles",
}
_PAGE = """\
{title}
{underline}

{goal}{twins}

:play:`Play {title} <{name}>`

.. deal-picture:: {name} 1

The deal
--------

{deal}

.. pile-counts:: {name}

The moves
---------

{moves}

No move is forced. :doc:`../yukon-kings` has diagrams of the moves that the games share.

In Python
---------

.. game-constant:: {name}
"""


def same_rules(variant):
    """Return the games that differ from this one in name at most."""
    return [other for other in yr.FAMILY.values() if other.replace(name=variant.name) == variant]


def link(variant, folder):
    written_by_hand = (folder / f"{variant.name}.rst").exists()
    path = f"/rules/{'' if written_by_hand else 'games/'}{variant.name}"
    return f":doc:`{words.title(variant)} <{path}>`"


def page(variant, folder):
    twins = [link(other, folder) for other in same_rules(variant) if other != variant]
    return _PAGE.format(
        name=variant.name,
        title=words.title(variant),
        underline="=" * len(variant.name),
        goal=words.goal(variant),
        twins=f" It is {words.listed(twins)} under another name." if twins else "",
        deal=" ".join(words.deal(variant)),
        moves="\n\n".join(f"**{heading}.** {rule}" for heading, rule in words.moves(variant)),
    )


def write_pages(app):
    """Write a page for each game that has none in ``rules/``, and remove any other."""
    folder = app.srcdir / "rules"
    files = {".gitignore": "*\n"} | {
        f"{name}.rst": page(variant, folder)
        for name, variant in yr.FAMILY.items()
        if not (folder / f"{name}.rst").exists()
    }
    (folder / "games").mkdir(exist_ok=True)
    for path in (folder / "games").iterdir():
        if path.name not in files:
            path.unlink()
    for name, text in files.items():
        path = folder / "games" / name
        if not path.exists() or path.read_text("utf-8") != text:
            path.write_text(text, "utf-8")


def list_table(rows, options):
    lines = "".join("* - " + "\n  - ".join(map(str, row)) + "\n" for row in rows)
    return ".. list-table::\n" + textwrap.indent(f"{options}\n\n{lines}", "   ")


class PileCounts(SphinxDirective):
    """``.. pile-counts:: NAME``: how many cards each pile is dealt."""

    required_arguments = 1

    def run(self):
        variant = yr.FAMILY[self.arguments[0]]
        heights, hidden = words.heights(variant), words.hidden(variant)
        rows = [["Pile", *range(1, len(heights) + 1)], ["Cards", *heights]]
        rows += [["Face down", *hidden]] * any(hidden)
        return self.parse_text_to_nodes(list_table(rows, ":header-rows: 1\n:class: figures counts"))


class GameConstant(SphinxDirective):
    """``.. game-constant:: NAME``: the game's names in Python and in a terminal."""

    required_arguments = 1

    def run(self):
        name = self.arguments[0]
        return self.parse_text_to_nodes(
            f".. data:: {name.upper().replace('-', '_')}\n"
            "   :module: yukonrules\n   :type: Variant\n   :no-contents-entry:\n\n"
            f".. code-block:: console\n\n   $ yukonrules play --variant {name}\n"
        )


def extras(variant):
    """Return what a game has besides piles and foundations: each kind, with its details."""
    layout, stock, found = variant.layout, variant.stock, {}
    if variant.cells:
        found["cells"] = words.counted(variant.cells, "full cell" if layout.cells else "cell")
    if layout.reserve:
        found["a reserve"] = f"reserve of {layout.reserve}"
    if stock and stock.draw:
        found["a stock and a waste"] = f"waste: draw {stock.draw}, {words.passes(stock)}"
    elif stock:
        found["a stock dealt to the piles"] = "stock dealt to the piles"
    if variant.foundation_to_tableau:
        found["take-backs"] = "take-backs"
    return found or {"none": "none"}


def columns(variant):
    """Return, for each column, what a reader can choose this game by, and what the table says."""
    heights, down = words.heights(variant), sum(words.hidden(variant))
    sizes = " to ".join(map(str, sorted({min(heights), max(heights)})))
    lying = f"{down} face down" if down else "all face up"

    def plain(text):
        return {text: text}

    return {
        "Decks": plain(str(variant.decks)),
        "Deal": {
            "some face down" if down else lying: f"{len(heights)} piles of {sizes}, {lying}",
        },
        "Builds": plain(str(variant.build)),
        "Empty pile": plain(words.starters(variant)),
        "Extras": extras(variant),
        "Goal": plain(_GOALS[variant.goal]),
    }


def _class_of(column, choice):
    return nodes.make_id(f"{column} {choice}")


def _chooser(column, games):
    choices = dict.fromkeys(choice for game in games for choice in game[column])
    options = "".join(
        f'<option value="{_class_of(column, choice)}">{html.escape(choice)}</option>'
        for choice in sorted(choices)
    )
    return f'<label>{column} <select><option value="">all</option>{options}</select></label>'


class Family(SphinxDirective):
    """``.. family::``: a row for each set of rules, under a form that manual.js filters them by."""

    def run(self):
        folder = self.env.srcdir / "rules"
        variants = [each for each in yr.FAMILY.values() if same_rules(each)[0] is each]
        games = [*map(columns, variants)]
        rows = [
            [
                " or ".join(link(twin, folder) for twin in same_rules(variant)),
                *("; ".join(texts.values()) for texts in game.values()),
            ]
            for variant, game in zip(variants, games, strict=True)
        ]
        text = list_table([["Game", *games[0]], *rows], ":header-rows: 1\n:class: family")
        (table,) = self.parse_text_to_nodes(text)
        for row, game in zip(table.next_node(nodes.tbody), games, strict=True):
            row["classes"] += [_class_of(key, choice) for key in game for choice in game[key]]
        choosers = "".join(_chooser(column, games) for column in games[0])
        form = f'<form class="game-finder" hidden>{choosers}<output></output></form>'
        return [nodes.raw("", form, format="html"), table]


def play_role(name, rawtext, text, lineno, inliner, options=None, content=None):
    """``:play:`TEXT <NAME>```: a link that starts the game."""
    label, _, game = text.removesuffix(">").partition(" <")
    env = inliner.document.settings.env
    address = f"{'../' * env.docname.count('/')}play.html?game={yr.FAMILY[game].name}"
    return [nodes.reference(rawtext, label, refuri=address, classes=["play-link"])], []


def setup(app):
    app.add_directive("pile-counts", PileCounts)
    app.add_directive("game-constant", GameConstant)
    app.add_directive("family", Family)
    app.add_role("play", play_role)
    app.connect("builder-inited", write_pages)
    return {"parallel_read_safe": True}
