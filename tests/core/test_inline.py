"""Each function of ``inline/`` is written twice, in Python and in a ``.pxd`` file."""

import importlib
import re
from pathlib import Path

import pytest

from yukonrules._core import inline

FOLDER = Path(__file__).parents[2] / "src/yukonrules/_core/inline"  # A wheel has no .pxd files.
NAMES = sorted(path.stem for path in FOLDER.glob("[!_]*.py"))


def both_halves(name):
    source = re.sub("#.*", "", (FOLDER / f"{name}.pxd").read_text())
    return importlib.import_module(f"{inline.__name__}.{name}"), source


@pytest.mark.parametrize("name", NAMES)
def test_each_function_in_c_is_there_in_python(name):
    module, source = both_halves(name)
    in_c = re.findall(r"^cdef inline .*?\b([a-z]\w*)\(", source, re.MULTILINE)
    assert [name for name in in_c if not callable(getattr(module, name, None))] == []
