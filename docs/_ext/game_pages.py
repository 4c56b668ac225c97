"""A page of rules for each game of the catalog, and the table in which to find one."""

import html
import itertools
import re
import textwrap

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import yukonrules as yr
from yukonrules._model.arguments import counted, listed

_GOALS = {
    yr.Goal.FOUNDATIONS: "cards home",
    yr.Goal.SUITS: "whole suits home",
    yr.Goal.RUNS_HOME: "whole runs home",
    yr.Goal.RUNS: "runs in the piles",
}
# By the topic of a rule.
_HEADINGS = {
    "build": "Building",
    "moving": "Moving",
    "empty": "Empty piles",
    "cells": "Cells",
    "reserve": "The reserve",
    "stock": "The stock",
    "home": "Going home",
}
_TERMS = (
    r"\b(build|cell|face down|foundation|home|pass|pile|reserve|run|stock|uncovered|waste"
    r"|whole suit)s?\b"
)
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

You never have to make a move. :doc:`../yukon-kings` has diagrams of the moves that the games share.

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
    return f":doc:`{variant.title} <{path}>`"


def paragraphs(variant):
    """Return the rules by topic, with each word of the glossary linked where it first appears."""
    linked = set()

    def link_once(match):
        is_first = match[1] not in linked
        linked.add(match[1])
        return f":term:`{match[0]} <{match[1]}>`" if is_first else match[0]

    topics = itertools.groupby(yr.rules_of(variant), lambda rule: rule.key.split("-")[0])
    return {topic: re.sub(_TERMS, link_once, " ".join(map(str, rules))) for topic, rules in topics}


def pile_counts(variant):
    """Return how many cards each pile is dealt, and how many of them face down."""
    piles = yr.deal(variant, 1).tableau
    return [*map(len, piles)], [pile.hidden for pile in piles]


def page(variant, folder):
    twins = [link(other, folder) for other in same_rules(variant) if other != variant]
    rules = paragraphs(variant)
    return _PAGE.format(
        name=variant.name,
        title=variant.title,
        underline="=" * len(variant.title),
        goal=rules.pop("goal"),
        twins=f" It is {listed(twins, 'and')} under another name." if twins else "",
        deal=rules.pop("setup"),
        moves="\n\n".join(f"**{_HEADINGS[topic]}.** {text}" for topic, text in rules.items()),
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
        heights, hidden = pile_counts(variant)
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
    if variant.one_way_cells:
        found["one-way cells"] = counted(variant.cells, "one-way cell")
    elif variant.cells:
        found["cells"] = counted(variant.cells, "full cell" if layout.cells else "cell")
    if layout.reserve:
        found["a reserve"] = f"reserve of {layout.reserve}"
    if stock:
        found["a stock (any)"] = ""  # The next entry says which kind.
    if stock and stock.draw:
        passes = {1: "one pass", 2: "two passes", None: "no limit on passes"}[stock.passes]
        found["a stock dealt to a waste"] = f"stock and waste: draw {stock.draw}, {passes}"
    elif stock:
        found["a stock dealt to the piles"] = "stock dealt to the piles"
    if variant.foundation_to_tableau:
        found["take-backs"] = "take-backs"
    return found or {"none": "none"}


def columns(variant):
    """Return, for each column, what a reader can choose this game by, and what the table says."""
    heights, hidden = pile_counts(variant)
    decks, down, suits = str(variant.decks), sum(hidden), len(set(variant.suits))
    starters = {(yr.Rank.KING,): "a King", (yr.Rank.ACE,): "an Ace", tuple(yr.Rank): "any card"}
    sizes = " to ".join(map(str, sorted({min(heights), max(heights)})))
    lying = f"{down} face down" if down else "all face up"

    def plain(text):
        return {text: text}

    return {
        "Decks": {decks: decks + f", of {counted(suits, 'suit')}" * (suits < 4)},
        "Deal": {
            "some face down" if down else lying: f"{len(heights)} piles of {sizes}, {lying}",
        },
        "Builds": plain(str(variant.build)),
        "Empty pile": plain(starters[variant.empty_pile_ranks]),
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
                *("; ".join(filter(None, texts.values())) for texts in game.values()),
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
