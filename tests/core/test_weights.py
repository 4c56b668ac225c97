"""The files of weights, and which row of them a variant gets."""

from pathlib import Path

import attrs
import pytest

import yukonrules as yr
from yukonrules._model.variant import tables_of
from yukonrules._weights.planner import NAMES, PLANNER_FILE, planner_weights
from yukonrules.solver._weights import SOLVER_FILE, weights_for

FILES = [PLANNER_FILE, SOLVER_FILE]
DAMAGE = {
    "does not start with the header": lambda data: data.partition(b"\n")[2],
    "'format' its header gives 'yukonrules weights 9'": lambda data: data.replace(b"s 1", b"s 9"),
    "'shape'": lambda data: data.replace(b'"shape": [', b'"shape": [1'),
    "'labels'": lambda data: data.replace(b'"labels"', b'"names"'),
    "damaged": lambda data: data[:-20],
}


@pytest.fixture(params=FILES, ids=lambda file: file.contents)
def file(request):
    return request.param


def test_rows_are_read_as_they_were_written(file, tmp_path):
    copy = attrs.evolve(file, path=tmp_path / "copy.bin")
    copy.write(file.rows())
    assert copy.read() == file.read()


@pytest.mark.parametrize("message", DAMAGE)
def test_a_wrong_file_is_refused_with_its_fault(file, message, tmp_path):
    path = tmp_path / "wrong.bin"
    path.write_bytes(DAMAGE[message](Path(file.path).read_bytes()))
    with pytest.raises(yr.YukonError, match=f"wrong.bin is not the file of .*{message}"):
        attrs.evolve(file, path=path).read()


def test_a_short_table_a_missing_file_and_another_kind_of_file_are_refused(tmp_path):
    short = attrs.evolve(SOLVER_FILE, path=tmp_path / "short.bin")
    with pytest.raises(yr.YukonError, match="cannot be read"):
        short.read()
    short.write(SOLVER_FILE.rows()[1:])
    with pytest.raises(yr.YukonError, match="does not have the shape"):
        short.read()
    with pytest.raises(yr.YukonError, match="gives 'planner', not 'solver'"):
        attrs.evolve(SOLVER_FILE, path=PLANNER_FILE.path).read()


def all_weights(variant):
    tables = tables_of(variant)
    return planner_weights(tables, 1000), planner_weights(tables, 0), weights_for(tables)


def test_weights_follow_the_rules_and_not_the_name():
    assert all_weights(yr.ALASKA.replace(name="russian")) == all_weights(yr.ALASKA)
    assert all_weights(yr.RUSSIAN.replace(build=yr.ALASKA.build)) == all_weights(yr.ALASKA)
    assert all_weights(yr.RUSSIAN) != all_weights(yr.ALASKA)


def test_a_new_variant_gets_the_weights_of_the_nearest_kind():
    assert all_weights(yr.RUSSIAN.replace(cells=3)) in map(
        all_weights, [yr.RUSSIAN_CELL, yr.PANOPTICON, yr.TEN_ACROSS]
    )


def test_the_planners_weights_change_evenly_as_the_cards_are_seen():
    tables = tables_of(yr.WASP)
    late, between, early = [planner_weights(tables, unseen) for unseen in (1, 8, 15)]
    assert late != early
    for name in NAMES:
        assert abs(late.get(name, 0) + early.get(name, 0) - 2 * between.get(name, 0)) <= 2
