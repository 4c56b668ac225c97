import inspect
import pkgutil
import re
from pathlib import Path

import pytest
from public_api import MODULES, PINNED, facts, public_values

import yukonrules

ROOT = Path(__file__).parent.parent

pytest.importorskip("gymnasium")


def test_nothing_public_is_lost_changed_or_added_by_accident():
    assert sorted(facts()) == PINNED.read_text().splitlines()


def test_no_other_module_is_public():
    found = {f"yukonrules.{module.name}" for module in pkgutil.iter_modules(yukonrules.__path__)}
    assert {name for name in found if "._" not in name} == set(MODULES[1:])


def test_every_class_and_function_is_in_the_manual():
    manual = "".join(path.read_text("utf-8") for path in ROOT.glob("docs/reference/*.rst"))
    for name, value in public_values():
        if inspect.isclass(value) or inspect.isroutine(value):
            assert re.search(rf"\.\. auto\w+:: {value.__name__}\n", manual), name


def test_the_changelog_has_this_version():
    assert f"\n## {yukonrules.__version__}\n" in (ROOT / "CHANGELOG.md").read_text("utf-8")
