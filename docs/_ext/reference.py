"""Parts of the reference that are made from the library itself, so that they cannot drift."""

import inspect

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import yukonrules as yr
from yukonrules._cli import make_parser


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


def describe_by_message(app, what, name, value, options, lines):
    for kind in yr.Reason, yr.Purpose:
        if member := kind.__members__.get(name.removeprefix(f"yukonrules.{kind.__name__}.")):
            lines[:] = [member.message, ""]


def setup(app):
    app.add_directive("command-help", CommandHelp)
    app.connect("autodoc-process-signature", tidy_signature)
    app.connect("autodoc-process-docstring", describe_by_message)
    return {"parallel_read_safe": True}
