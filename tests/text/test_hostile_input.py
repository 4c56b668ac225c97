import io
import pickle
import re
import tracemalloc
from pathlib import Path

import pytest
from fuzz import READERS
from recordings import DATA

import yukonrules as yr
from yukonrules import ParseError, kpat, pysolfc

ROOT = Path(__file__).parents[2]
KPAT = b'<kpat-game game-type="yukon">'
PSO = (DATA / "yukon.pso").read_bytes()


@pytest.mark.filterwarnings("ignore:invalid escape")  # From pickletools, on a damaged string.
@pytest.mark.parametrize("name", READERS)
def test_a_quick_round_of_fuzzing(name):
    assert {READERS[name].accepts(case) for case in range(150)} == {True, False}


def numbered(pattern, count):
    return b"".join(pattern % number for number in range(count))


def in_a_pso(operations):
    return PSO[:22] + operations + b"." + PSO[-20:]


BOMBS = {
    "lists": (yr.from_json, lambda: b"[" + b"[]," * 6_600_000 + b"0]"),
    "objects": (yr.from_json, lambda: b"[" + b"{}," * 6_600_000 + b"0]"),
    "numbers": (yr.from_json, lambda: b"[" + b"0.5," * 4_900_000 + b"0]"),
    "strings": (yr.from_json, lambda: b"[" + b'"ab",' * 3_900_000 + b"0]"),
    "keys": (yr.from_json, lambda: b"{" + numbered(b'"%d" :0,', 100_000) + b'"":0}'),
    "tags": (kpat.load, lambda: b"<a>" * 3_300_000),
    "nested tags": (kpat.load, lambda: KPAT + b"<a>" * 390_000),
    "other tags": (kpat.load, lambda: KPAT + b"<a/>" * 390_000),
    "states": (kpat.load, lambda: KPAT + b"<state/>" * 390_000),
    "moves": (kpat.load, lambda: KPAT + b"<state><move/></state>" * 130_000),
    "attributes": (kpat.load, lambda: KPAT + b"<a" + numbered(b' a%d=""', 200_000) + b"/>"),
    "memo": (pysolfc.load, lambda: in_a_pso(b"Nr\xff\xff\xff\x7f")),
    "length": (pysolfc.load, lambda: in_a_pso(b"\x96" + (2**40).to_bytes(8, "little"))),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", BOMBS)
def test_a_huge_file_is_refused_in_little_memory(name):
    read, make = BOMBS[name]
    data = make()
    source = data if read is yr.from_json else io.BytesIO(data)
    tracemalloc.start()
    try:
        with pytest.raises(ParseError):
            read(source)
        assert tracemalloc.get_traced_memory()[1] < 3 * len(data) + 2_000_000
    finally:
        tracemalloc.stop()


def test_endless_pickle_operations_are_refused():
    with pytest.raises(ParseError, match="too many values"):
        pysolfc.load(io.BytesIO(in_a_pso(b"]" * 9_000_000)))


def test_the_manual_lists_the_keys_that_errors_have():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("src/yukonrules/**/*.py"))
    used = set(re.findall(r'\bkey="([a-z-]+)"|, "(not-a-[a-z]+)"\)', source))
    page = (ROOT / "docs/reference/formats.rst").read_text("utf-8")
    table = page.partition("_error-keys:")[2].partition("_survey-file:")[0]
    assert set(re.findall("^``([a-z-]+)``", table, re.M)) == {"unreadable", *map("".join, used)}


def test_an_errors_key_survives_pickling():
    error = pickle.loads(pickle.dumps(ParseError("bad", 3, key="damaged")))
    assert (str(error), error.line, error.key) == ("line 3: bad", 3, "damaged")
