"""Describes the public API, a fact to a line. Run it to rewrite data/public-api.txt."""

import enum
import importlib
import inspect
from pathlib import Path

from yukonrules._cli import make_parser

PINNED = Path(__file__).parents[1] / "data" / "public-api.txt"
MODULES = [
    "yukonrules",
    *(f"yukonrules.{name}" for name in ("bots", "data", "gym", "kpat", "pysolfc", "solver")),
]


def public_values():
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            yield f"{module.__name__}.{name}", getattr(module, name)


def signature(function):
    def plain(parameter):
        default = parameter.default
        if type(default).__name__ == "Layout":
            default = "classic"
        return parameter.replace(annotation=parameter.empty, default=default)

    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([plain(parameter) for parameter in parameters]))


def class_facts(name, cls):
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in cls)
    elif issubclass(cls, Exception):
        yield f"{name} < {cls.__base__.__name__}"
    elif issubclass(cls, dict):
        yield name
    elif not getattr(cls, "_is_protocol", False):
        yield f"{name}{signature(cls.__init__)}"
    ours = [base for base in cls.__mro__ if base.__module__.startswith("yukonrules")]
    members = {member for base in ours for member in (*vars(base), *inspect.get_annotations(base))}
    for member in members - set(getattr(cls, "__members__", ())):
        if not member.startswith("_"):
            value = getattr(cls, member, None)
            yield f"{name}.{member}{signature(value) if inspect.isroutine(value) else ''}"


def facts():
    for name, value in public_values():
        if inspect.isclass(value):
            yield from class_facts(name, value)
        else:
            yield name + (signature(value) if inspect.isroutine(value) else "")
    for command, parser in make_parser()._subparsers._group_actions[0].choices.items():
        for action in parser._actions:
            for flag in action.option_strings or [action.dest]:
                yield from (f"$ {command} {flag} {each}".strip() for each in action.choices or [""])


if __name__ == "__main__":
    PINNED.write_text("".join(f"{fact}\n" for fact in sorted(facts())))
