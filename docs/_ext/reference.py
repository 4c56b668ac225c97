"""Parts of the reference that are made from the library itself, so that they cannot drift."""

import inspect
import re

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import yukonrules as yr
from yukonrules._cli import make_parser
from yukonrules._text import english

# Sphinx expands aliases and defaults into text that is private, or too long to read.
_PUBLIC_NAMES = {
    re.escape(repr(yr.YUKON.layout)): "YUKON.layout",
    "= Ellipsis": "= ...",
    r"[~\w.]*StateOrView": "Position",
    r"~numpy\.ndarray\[tuple\[.*?], ~numpy\.dtype\[(.*?)]]": r"~numpy.typing.NDArray[\1]",
    r"\(actions: .*\)": "(actions: ~numpy.typing.ArrayLike)",
}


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
    }
    if form in ("color", "other-color", "suit") and name != "count":
        return f"{{{name}: {form.replace('-', ' ')}}}"
    return forms.get(form, f"{{}} {form.lstrip('#')}s").format(f"{{{name}}}")


def tidy_signature(app, what, name, value, options, signature, returns):
    """Show public names only, and no arguments for the classes that users do not construct."""
    if what == "class" and signature and _has_no_constructor(value):
        return "", None
    if signature:
        return _in_public_names(signature), returns and _in_public_names(returns)
    return None


def _has_no_constructor(cls):
    return (
        hasattr(cls, "__members__")
        or list(inspect.signature(cls.__init__).parameters) == ["self"]
        or getattr(cls, "_is_protocol", False)
    )


def _in_public_names(text):
    for pattern, name in _PUBLIC_NAMES.items():
        text = re.sub(pattern, name, text)
    return text


def put_types_beside_attributes(app, what, name, value, options, lines):
    """Napoleon gives an attribute's type a paragraph of its own, which doubles the page."""
    pattern = r"(\.\. attribute:: \w+\n)((?:\n|   .*\n)*?)   :type: (?:\S*ClassVar\[(.*)]|(.*))"
    lines[:] = re.sub(pattern, r"\1   :type: \3\4\n\2", "\n".join(lines)).split("\n")


def setup(app):
    app.add_directive("command-help", CommandHelp)
    app.add_directive("phrase-keys", PhraseKeys)
    app.connect("autodoc-process-signature", tidy_signature)
    app.connect("autodoc-process-docstring", put_types_beside_attributes, priority=600)
    return {"parallel_read_safe": True}
