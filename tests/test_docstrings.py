"""What ``help()`` shows must be enough to use a call."""

import doctest
import enum
import inspect
import pydoc
import re

import pytest
from public_api import public_values

import yukonrules as yr
from yukonrules.solver import COMPILED

pytest.importorskip("gymnasium")

PLAIN_ENUMS = yr.Rank, yr.Suit  # The names of their members need no explaining.


def documented():
    for name, value in public_values():
        if inspect.isclass(value) or inspect.isroutine(value):
            yield name, value
        if inspect.isclass(value):
            for member, method in inspect.getmembers(value, inspect.isroutine):
                is_ours = (getattr(method, "__module__", None) or "").startswith("yukonrules")
                if is_ours and not member.startswith("_"):
                    yield f"{name}.{member}", method


DOCUMENTED = dict(documented())


def names_to_describe(value):
    if not inspect.isclass(value):
        if value is yr.Variant.replace:  # Its keywords are the attributes of its class.
            return {"changes"}
        return set(inspect.signature(value).parameters) - {"self"}
    if issubclass(value, enum.Enum):
        return set() if value in PLAIN_ENUMS else set(value.__members__)
    ours = [base for base in value.__mro__ if base.__module__.startswith("yukonrules")]
    names = {name for base in ours for name in inspect.get_annotations(base)}
    if "__init__" in vars(value) and not getattr(value, "_is_protocol", False):
        names |= names_to_describe(value.__init__)
    return {name for name in names if not name.startswith("_")}


def test_help_describes_every_parameter_and_field_and_no_other():
    for name, value in DOCUMENTED.items():
        sections = re.findall(r"^(?:Args|Attributes):\n((?:    .*\n)+)", pydoc.getdoc(value), re.M)
        described = re.findall(r"^    \**(\w+): \S", "".join(sections), re.M)
        assert sorted(described) == sorted(names_to_describe(value)), name


@pytest.mark.parametrize("kind", [yr.Purpose, yr.Reason])
def test_help_repeats_each_members_message_exactly(kind):
    text = " ".join(kind.__doc__.split())
    for member in kind:
        assert f"{member.name}: {member.message}" in text


def test_help_says_what_a_call_returns():
    for name, value in DOCUMENTED.items():
        if inspect.isroutine(value) and value is not yr.save:
            assert re.search(r"\AReturn |^(Returns|Yields):$", pydoc.getdoc(value), re.M), name


@pytest.mark.skipif(not COMPILED, reason="the solver's examples take long interpreted")
def test_each_has_an_example_that_runs_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, value in (DOCUMENTED | {"yukonrules": yr}).items():
        example = doctest.DocTestParser().get_doctest(value.__doc__, {}, name, None, None)
        assert example.examples, name
        assert not doctest.DocTestRunner(verbose=False).run(example, clear_globs=False).failed, name
