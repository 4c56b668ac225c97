"""What follows from the declarations of a variant's fields, and the patterns of build rules."""

import inspect
import itertools
import pydoc
import re
from pathlib import Path

import attrs
import pytest
from positions import DECK

import yukonrules as yr
from yukonrules import BuildRule, Variant

FIELDS = attrs.fields_dict(Variant)
MATCHES = {
    "alternating-colors": lambda a, b: a.color is not b.color,
    "same-suit": lambda a, b: a.suit is b.suit,
    "same-color": lambda a, b: a.color is b.color,
    "other-suit": lambda a, b: a.suit is not b.suit,
    "any-suit": lambda a, b: True,
}
STEPS = {"down": {-1}, "up": {1}, "up-or-down": {-1, 1}}


@pytest.mark.parametrize("call", [Variant, yr.YUKON.replace])
def test_help_shows_every_keyword(call):
    parameters, text = inspect.signature(call).parameters, pydoc.plain(pydoc.render_doc(call))
    assert [*parameters] == [*FIELDS]
    assert all(f"{name}: " in text for name in FIELDS)


@pytest.mark.parametrize("name", [name for name in FIELDS if name != "stock"])
def test_replace_sets_even_none(name):
    with pytest.raises(TypeError, match=f"{name} must be .*, not NoneType"):
        yr.YUKON.replace(**{name: None})


def test_a_switch_is_named_in_few_files_and_in_no_format_or_command():
    package = Path(yr.__file__).parent
    files = [path for path in package.rglob("*.py") if b"one_way_cells" in path.read_bytes()]
    assert len(files) <= 8
    assert not {path.parent.name for path in files} & {"_saves", "_cli"}


def test_each_game_has_its_constant():
    for name, game in yr.FAMILY.items():
        assert getattr(yr, name.upper().replace("-", "_")) is game


@pytest.mark.parametrize(
    ("direction", "match", "wrap"), [*itertools.product(STEPS, MATCHES, [False, True])]
)
def test_a_rule_with_a_pattern_has_words_a_text_and_a_choice_however_it_was_made(
    direction, match, wrap
):
    steps = STEPS[direction] | {-12 * step for step in STEPS[direction] if wrap}
    fits = {(a, b) for a in DECK for b in DECK if a.rank - b.rank in steps and MATCHES[match](a, b)}
    rule = BuildRule.from_predicate(lambda card, onto: (card, onto) in fits)
    assert rule == BuildRule.from_pattern(direction, match, wrap=wrap) == eval(repr(rule))
    assert str(rule).startswith(direction.replace("-", " ") + " in ")
    variant = yr.WASP.replace(build=rule, goal=yr.Goal.RUNS_HOME)
    assert len([each for each in yr.rules_of(variant) if each.key.startswith("build")]) == 2 - wrap
    assert re.fullmatch(r"wasp (build=[a-z-]+ )?goal=runs-home", variant.to_text())
    assert rule in {option.key: option.choices for option in yr.options(yr.YUKON)}["build"]


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        (("sideways", "any-suit"), yr.InvalidVariantError, "'down', 'up' or 'up-or-down', not 'si"),
        (("up", "red"), yr.InvalidVariantError, "match must be 'alternating-colors', "),
        (("up", None), TypeError, "match must be a str"),
    ],
)
def test_other_words_make_no_pattern(arguments, error, cause):
    with pytest.raises(error, match=cause):
        BuildRule.from_pattern(*arguments)
