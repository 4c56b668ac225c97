"""Each module of ``inline/`` is written twice, in Python and in a ``.pxd`` file."""

import importlib
import re
from pathlib import Path

import pytest

from yukonrules._core import inline

FOLDER = Path(__file__).parents[2] / "src/yukonrules/_core/inline"  # A wheel has no .pxd files.
NAMES = sorted(path.stem for path in FOLDER.glob("[!_]*.py"))
ONLY_IN_C = {"RAISED"}


def both_halves(name):
    source = re.sub("#.*", "", (FOLDER / f"{name}.pxd").read_text())
    return importlib.import_module(f"{inline.__name__}.{name}"), source


def enum_members(source):
    """Yield each name with its value. As in C, one without a value follows the one before."""
    for body in re.findall(r"^cdef enum.*:\n((?:[ \t]+.*\n|\n)+)", source, re.MULTILINE):
        value = -1
        for member in filter(str.strip, re.split("[,\n]", body)):
            name, _, given = member.partition("=")
            value = int(given, 0) if given else value + 1
            yield name.strip(), value


@pytest.mark.parametrize("name", NAMES)
def test_the_constants_agree(name):
    module, source = both_halves(name)
    in_c = {name: value for name, value in enum_members(source) if name not in ONLY_IN_C}
    assert bool(in_c.keys() or ONLY_IN_C & {*source.split()}) == ("enum" in source)
    assert in_c == {name: getattr(module, name, None) for name in in_c}


@pytest.mark.parametrize("name", NAMES)
def test_each_function_in_c_is_there_in_python(name):
    module, source = both_halves(name)
    in_c = re.findall(r"^cdef inline .*?\b([a-z]\w*)\(", source, re.MULTILINE)
    assert [name for name in in_c if not callable(getattr(module, name, None))] == []
