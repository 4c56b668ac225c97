"""Parts of the reference that are made from the library itself, so that they cannot drift."""

import inspect
import re

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import yukonrules as yr
from yukonrules._cli import make_parser
from yukonrules._text import english


class CommandHelp(SphinxDirective):
    """``.. command-help:: COMMAND``: what its ``--help`` prints."""

    required_arguments = 1

    def run(self):
        commands = make_parser()._subparsers._group_actions[0].choices
        return [
            nodes.literal_block(text=commands[self.arguments[0]].format_help(), language="text")
        ]


class PhraseKeys(SphinxDirective):
    """``.. phrase-keys:: TABLE``: each key of that table, with its arguments and its English."""

    required_arguments = 1

    def run(self):
        entries = []
        for signature, template in getattr(english, self.arguments[0]).items():
            key, *names = signature.split()
            words = re.sub(r"{(\w+)(?::([^}]*))?}", _placeholder, template)
            entries.append(f"``{key}({', '.join(names)})``\n   {words}\n")
        return self.parse_text_to_nodes("\n".join(entries))


def _placeholder(match):
    name, form = match.groups("")
    forms = {
        "": "{}",
        "a": "a {}",
        "the": "the {}",
        "more": " and {} more cards",
        "suit": "{} suits" if name == "count" else "{}'s suit",
        "other-color": "(the color that {} is not)",
    }
    return forms.get(form, f"{{}} {form.lstrip('#')}s").format(f"*{name}*")


def tidy_signature(app, what, name, value, options, signature, returns):
    """Show no arguments for enums, protocols and the classes that users do not construct."""
    if value is yr.Variant:
        return signature.replace(repr(yr.YUKON.layout), "YUKON.layout").replace(
            repr(yr.YUKON.suits), "YUKON.suits"
        ), None
    if (
        what == "class"
        and signature
        and (
            hasattr(value, "__members__")
            or list(inspect.signature(value.__init__).parameters) == ["self"]
            or getattr(value, "_is_protocol", False)
        )
    ):
        return "", None
    return None


def describe_by_message(app, what, name, value, options, lines):
    for kind in yr.Reason, yr.Purpose:
        if member := kind.__members__.get(name.removeprefix(f"yukonrules.{kind.__name__}.")):
            lines[:] = [member.message, ""]


def setup(app):
    app.add_directive("command-help", CommandHelp)
    app.add_directive("phrase-keys", PhraseKeys)
    app.connect("autodoc-process-signature", tidy_signature)
    app.connect("autodoc-process-docstring", describe_by_message)
    return {"parallel_read_safe": True}
