"""Directives that make parts of the manual from the library itself, so that they cannot drift."""

import inspect
import re
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import SphinxDirective

import yukonrules as yr
from yukonrules._cli import make_parser
from yukonrules._formats.board_text import parse_pile
from yukonrules._model.piles import make_pile
from yukonrules._model.positions import make_state


def picture(svg):
    return nodes.raw("", f'<div class="table-picture">{svg}</div>', format="html")


class DealPicture(SphinxDirective):
    """``.. deal-picture:: VARIANT NUMBER``, with an arrow for the option ``:move:``."""

    required_arguments = 2
    option_spec: ClassVar = {"move": directives.unchanged}

    def run(self):
        state = yr.deal(yr.get_variant(self.arguments[0]), int(self.arguments[1]))
        move = yr.parse_move(state, self.options["move"]) if self.options else None
        return [picture(yr.render_svg(state, move))]


class MoveDiagram(SphinxDirective):
    """``.. move-diagram:: MOVE``: a few piles, one to a line, before and after a legal move."""

    required_arguments = 1
    final_argument_whitespace = True
    has_content = True

    def run(self):
        piles = tuple(make_pile(*parse_pile(line.lstrip(":"))[1:]) for line in self.content)
        layout = yr.Layout.from_counts([0] * len(piles), [0] * (len(piles) - 1) + [52])
        variant = yr.Variant(name="before", layout=layout, goal=yr.Goal.RUNS)
        before = make_state(variant, piles, ())
        move = yr.parse_move(before, self.arguments[0])
        after = make_state(variant.replace(name="after"), yr.apply(before, move).tableau, ())
        pictures = picture(yr.render_svg(before, move)), picture(yr.render_svg(after))
        return [nodes.container("", *pictures, classes=["before-after"])]


def builds(variant):
    name = repr(variant.build).removeprefix("BuildRule.")
    words = re.sub("down ", "down, ", name.lower().replace("_", " "))
    return f":attr:`{words} <yukonrules.BuildRule.{name}>`"


def starters(variant):
    ranks = variant.empty_pile_ranks
    return "any card" if len(ranks) == len(yr.Rank) else ", ".join(r.name.title() for r in ranks)


def variant_text(variant):
    def counts(values):
        return ", ".join(map(str, values))

    layout = variant.layout
    goal = "all cards home" if variant.foundation_suits else "runs from King to Ace"
    hidden = counts(layout.face_down)
    rows = {
        "Decks, piles, foundations": counts(
            [variant.decks, len(layout.face_up), len(variant.foundation_suits)]
        ),
        "Cards in each pile": counts(map(sum, zip(layout.face_down, layout.face_up, strict=True))),
        "Of those, face down": hidden if variant.face_down else f"none (as an option: {hidden})",
        "Piles build": builds(variant),
        "An empty pile takes": starters(variant),
        "Goal": f":attr:`{goal} <yukonrules.{variant.goal}>`",
        "Cards come back from foundations": "yes" if variant.foundation_to_tableau else "no",
    }
    cells = "".join(f"   * - {label}\n     - {value}\n" for label, value in rows.items())
    return f".. list-table::\n   :stub-columns: 1\n\n{cells}\n.. deal-picture:: {variant.name} 1\n"


class VariantTable(SphinxDirective):
    """``.. variant:: NAME``: its table, and a picture of its first deal."""

    required_arguments = 1

    def run(self):
        return self.parse_text_to_nodes(variant_text(yr.get_variant(self.arguments[0])))


class FamilyOverview(SphinxDirective):
    """``.. family-overview::``: a row for each variant in the catalog."""

    def run(self):
        rows = [
            f'   `{name}`_, {v.decks}, {len(v.layout.face_up)}, "{builds(v)}", {starters(v)}\n'
            for name, v in yr.VARIANTS.items()
        ]
        header = "Name, Decks, Piles, Piles build, An empty pile takes"
        return self.parse_text_to_nodes(f".. csv-table::\n   :header: {header}\n\n{''.join(rows)}")


class Family(SphinxDirective):
    """``.. family::``: a section for each variant in the catalog."""

    def run(self):
        sections = [
            f"{name}\n{'-' * len(name)}\n\n.. data:: {name.upper().replace('-', '_')}\n"
            f"   :type: Variant\n   :no-contents-entry:\n\n{variant_text(variant)}"
            for name, variant in yr.VARIANTS.items()
        ]
        return self.parse_text_to_nodes("\n".join(sections), allow_section_headings=True)


class CommandHelp(SphinxDirective):
    """``.. command-help:: COMMAND``: what its ``--help`` prints."""

    required_arguments = 1

    def run(self):
        commands = make_parser()._subparsers._group_actions[0].choices
        return [
            nodes.literal_block(text=commands[self.arguments[0]].format_help(), language="text")
        ]


def tidy_signature(app, what, name, value, options, signature, returns):
    """Show no arguments for enums, protocols and the classes that users do not construct."""
    if value is yr.Variant:
        return signature.replace(repr(yr.YUKON.layout), "YUKON.layout"), None
    if what == "class" and (
        hasattr(value, "__members__")
        or list(inspect.signature(value.__init__).parameters) == ["self"]
        or getattr(value, "_is_protocol", False)
    ):
        return "", None
    return None


def describe_reason(app, what, name, value, options, lines):
    if reason := yr.Reason.__members__.get(name.removeprefix("yukonrules.Reason.")):
        lines[:] = [reason.message, ""]


def setup(app):
    app.add_directive("deal-picture", DealPicture)
    app.add_directive("move-diagram", MoveDiagram)
    app.add_directive("variant", VariantTable)
    app.add_directive("family", Family)
    app.add_directive("command-help", CommandHelp)
    app.add_directive("family-overview", FamilyOverview)
    app.connect("autodoc-process-signature", tidy_signature)
    app.connect("autodoc-process-docstring", describe_reason)
    return {"parallel_read_safe": True}
