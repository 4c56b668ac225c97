"""The survey command and its results file."""

import json
import os
import shutil

import commands
import pytest
from recordings import DATA

import yukonrules as yr
from yukonrules._cli.survey_log import open_log

run = commands.run
QUICK = "--max-nodes 10 --seconds 60"
OWN = yr.RUSSIAN.replace(empty_pile_ranks=yr.Rank)  # Other rules, under the catalog's name.


OLD_ALASKA = (DATA / "survey-v1.jsonl").read_bytes().splitlines(True)[0]
OLD_ALASKA = OLD_ALASKA.replace(b"yukon-kings", b"alaska")
RESULT = b'{"number": "12", "verdict": "unwinnable", "nodes": 1}\n'


def header(**texts):
    return (
        json.dumps({"format": "yukonrules-survey", "version": 4, "variant": texts}).encode() + b"\n"
    )


ALASKA = header(name="alaska", build="up-or-down-same-suit")


def lines_of(log):
    return [json.loads(line) for line in log.read_text().splitlines()]


def test_a_survey_resumes_past_a_torn_line(run, tmp_path):
    words, log = f"survey --variant russian --json {QUICK} --games", tmp_path / "log"
    run(f"{words} 10 --output log")
    log.write_bytes(log.read_bytes()[:-9])
    assert run(f"{words} 20 --output log --jobs 2") == run(f"{words} 20")
    assert sorted(int(line["number"]) for line in lines_of(log)[1:]) == list(range(1, 21))


def test_a_file_cut_anywhere_is_resumed(run, tmp_path):
    words, log = "survey --games 2 --max-nodes 1 --seconds 60 --output log", tmp_path / "log"
    answer, whole = run(words), log.read_bytes()
    header = whole.index(b"\n")
    for length in (*range(0, len(whole), 9), 1, header - 1, header, header + 1, len(whole) - 1):
        log.write_bytes(whole[:length])
        assert (run(words), log.read_bytes()) == (answer, whole)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"my notes", "not a survey file"),
        (b'{"format": "yukonrules-game", "vers', "not a survey file"),
        ((DATA / "survey-v1.jsonl").read_bytes(), "a survey of other rules: yukon-kings"),
        ((DATA / "survey-v1.jsonl").read_bytes().splitlines()[0], "other rules"),
        (b'{"format": "yukonrules-survey", "version": 5}\n', "version 5"),
        (header(name="alaska", jokers="2") + b'{"numb', "no field 'jokers'"),
        (header(name="alaska", cells="many"), "cells cannot be 'many'"),
        (header(name="alaska", decks="2"), "decks=2 makes 104"),
        (OLD_ALASKA + b"results\n", "line 2 is not the result of a deal"),
        (OLD_ALASKA + RESULT.replace(b"12", b"0"), "line 2 is not"),
        (ALASKA + b"a note", "line 2 is not"),
        (ALASKA + RESULT.replace(b"\n", b"\r") * 2, "line 2 is not"),
        ((ALASKA + RESULT).replace(b"\n", b"\r"), "not a survey file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_any_other_file_is_left_alone(run, tmp_path, content, cause):
    (tmp_path / "log").write_bytes(content)
    assert cause in run("survey --variant alaska --output log", code=1)
    assert (tmp_path / "log").read_bytes() == content


def test_results_can_be_thrown_away(run):
    assert "1 undecided" in run(f"survey --start 12 --games 1 --max-nodes 1 --output {os.devnull}")


@pytest.mark.parametrize(
    ("version", "words", "tally"),
    [
        (1, "--start 12", "yukon-kings: 2 won, 0 lost, 1 undecided"),
        (2, "--variant russian,empty_pile_ranks=any", "0 won, 0 lost, 3 undecided"),
        (3, "--variant russian,suits=HHSS", "0 won, 0 lost, 3 undecided"),
        (4, "--variant yukon-cells --start 12", "3 won, 0 lost, 0 undecided"),
    ],
)
def test_a_file_of_any_version_is_resumed_with_all_its_results(
    run, tmp_path, version, words, tally
):
    kept, log = DATA / f"survey-v{version}.jsonl", tmp_path / "log"
    shutil.copy(kept, log)
    assert tally in run(f"survey {words} --games 3 --output log")
    assert (lines_of(log)[0]["version"], lines_of(log)[1:]) == (4, lines_of(kept)[1:])


@pytest.fixture
def false_losses(tmp_path):
    """An old file that calls deals 12 and 13 lost, though both can be won. Its end is torn."""
    text = (DATA / "survey-v1.jsonl").read_text().replace('"winnable"', '"unwinnable"')
    (tmp_path / "log").write_text(text + '{"number": "15", "verd')
    return tmp_path / "log"


def test_an_old_files_lost_deals_are_solved_again_even_outside_the_range(run, false_losses):
    assert "1 won, 0 lost, 1 undecided" in run("survey --start 13 --games 2 --output log")
    verdicts = [(line["number"], line["verdict"]) for line in lines_of(false_losses)[1:]]
    assert verdicts == [("12", "winnable"), ("13", "winnable"), ("14", "unknown")]


def test_a_run_with_low_limits_does_not_settle_other_runs_deals(run, false_losses):
    run("survey --start 14 --games 1 --max-nodes 1 --output log")
    assert "2 won, 0 lost" in run("survey --start 12 --games 2 --output log")


def test_a_new_files_lost_deals_are_not(run, tmp_path):
    (tmp_path / "log").write_bytes(header(name="yukon-kings") + RESULT)
    assert "0 won, 1 lost" in run("survey --start 12 --games 1 --output log")


@pytest.mark.parametrize("step", ["yukonrules._cli.batches.survey", "os.fsync", "os.replace"])
def test_an_old_file_stays_whole_if_its_migration_fails(run, false_losses, step, monkeypatch):
    def fail(*_, **__):
        raise OSError("out of order")

    before = false_losses.read_bytes()
    monkeypatch.setattr(step, fail)
    assert "out of order" in run("survey --start 12 --games 3 --output log", code=1)
    assert (false_losses.read_bytes(), os.listdir(false_losses.parent)) == (before, ["log"])


def test_an_old_header_is_compared_by_its_rules_and_not_by_its_text(run, tmp_path):
    old = lines_of(DATA / "survey-v2.jsonl")[0]
    old["rules"]["empty_pile_ranks"] = [13]  # Those of the catalog, which version 1 would name.
    (tmp_path / "log").write_text(json.dumps(old, sort_keys=True) + "\n")
    run(f"survey --variant russian --games 1 {QUICK} --output log")
    assert lines_of(tmp_path / "log")[1]["number"] == "1"


@pytest.mark.parametrize("path", [".", "nowhere/log", "/dev/full"])
def test_a_file_that_cannot_be_written_is_named_with_the_systems_reason(run, path):
    if path.startswith("/") and not os.path.exists(path):
        pytest.skip("this system has no full device")
    with pytest.raises(OSError) as caught, open(path, "ab", buffering=0) as file:  # noqa: PT011
        file.write(b"x")
    message = run(f"survey --games 1 {QUICK} --output {path}", code=1)
    assert message == f"yukonrules: {path}: {caught.value.strerror}\n"


@commands.posix_only
def test_a_disk_that_fills_in_mid_survey_is_named_and_the_survey_can_go_on(run, tmp_path):
    import resource

    words = f"survey --games 9 {QUICK} --output log"
    done = commands.run_apart(
        words, tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))
    )
    assert (done.returncode, done.stderr) == (1, b"yukonrules: log: File too large\n")
    run(words)
    assert len(lines_of(tmp_path / "log")) == 10


def test_one_file_never_mixes_two_rule_sets_of_one_name(run, tmp_path):
    variants = {
        "plain": yr.RUSSIAN,
        "own": OWN,
        "other": OWN.replace(build=yr.BuildRule.from_predicate(lambda card, onto: True)),
    }
    for name, variant in variants.items():
        yr.save(yr.Game.new(variant, 1), tmp_path / name)
        run(f"survey --variant {name} --games 1 {QUICK} --output {name}.log")
    for name in variants:
        for log in variants:
            run(f"survey --variant {name} --games 2 {QUICK} --output {log}.log", code=name != log)
    run(f"survey --variant russian --games 3 {QUICK} --output plain.log")


def test_a_random_start_is_large_printed_and_repeatable(run):
    words = f"survey --games 2 {QUICK}"
    first, second = (json.loads(run(f"{words} --json --start random", remarks=1)) for _ in "12")
    assert second["start"] in run.remark
    assert 10**20 < int(first["start"]) != int(second["start"])
    assert json.loads(run(f"{words} --json --start {first['start']}")) == first
    assert run(f"{words} --start random").startswith("first deal: ")


def test_a_random_start_is_resumed_even_if_its_first_deal_was_not_finished(run, tmp_path):
    words, log = f"survey --games 4 {QUICK} --start random --output log", tmp_path / "log"
    answer = run(words)
    header, *results = log.read_text().splitlines(keepends=True)
    log.write_text(header + results[2])
    assert run(words) == answer
    assert sorted(log.read_text().splitlines(keepends=True)[1:]) == sorted(results)


def test_a_second_survey_is_kept_from_a_file_that_is_in_use(run, tmp_path):
    words = f"survey --games 2 {QUICK} --output log"
    with open_log("log", yr.YUKON_KINGS, None):
        done = commands.run_apart(words, tmp_path)
    assert (done.returncode, b"log is in use by another survey" in done.stderr) == (1, True)
    run(words)
    assert ["format" in line for line in lines_of(tmp_path / "log")] == [True, False, False]


def test_a_narrow_interval_is_printed_with_enough_digits(run, tmp_path):
    won = b'{"number": "%d", "verdict": "winnable", "nodes": 1}\n'
    (tmp_path / "log").write_bytes(ALASKA + b"".join(won % n for n in range(1, 10_001)))
    assert "99.96% to 100.00%" in run("survey --variant alaska --games 10000 --output log")
