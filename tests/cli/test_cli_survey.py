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
        (b"my notes", "not a version 1 survey"),
        (b'{"format": "yukonrules-game", "vers', "not a version 1 survey"),
        ((DATA / "survey-v1.jsonl").read_bytes(), "not a version 1 survey of this variant"),
        ((DATA / "survey-v1.jsonl").read_bytes().splitlines()[0], "not a version 1 survey"),
        (b'{"format": "yukonrules-survey", "version": 4}\n', "version 4"),
    ],
    ids=["notes", "cut save", "other variant", "other header", "newer"],
)
def test_any_other_file_is_left_alone(run, tmp_path, content, cause):
    (tmp_path / "log").write_bytes(content)
    assert cause in run("survey --variant alaska --output log", code=1)
    assert (tmp_path / "log").read_bytes() == content


def test_results_can_be_thrown_away(run):
    assert "1 undecided" in run(f"survey --start 12 --games 1 --max-nodes 1 --output {os.devnull}")


def test_a_version_1_file_is_read(run, tmp_path):
    shutil.copy(DATA / "survey-v1.jsonl", tmp_path / "log")
    assert "2 won, 0 lost, 1 undecided" in run("survey --start 12 --games 3 --output log")


def test_a_version_2_file_is_read(run, tmp_path):
    shutil.copy(DATA / "survey-v2.jsonl", tmp_path / "log")
    yr.save(yr.Game.new(OWN, 9), tmp_path / "own.json")
    out = run("survey --variant own.json --games 3 --output log")
    assert "russian empty_pile_ranks=any: 0 won, 0 lost, 3 undecided" in out
    assert (tmp_path / "log").read_bytes() == (DATA / "survey-v2.jsonl").read_bytes()


def test_a_version_3_file_is_read(run, tmp_path):
    shutil.copy(DATA / "survey-v3.jsonl", tmp_path / "log")
    out = run("survey --variant russian,suits=HHSS --games 3 --output log")
    assert "0 won, 0 lost, 3 undecided" in out
    assert (tmp_path / "log").read_bytes() == (DATA / "survey-v3.jsonl").read_bytes()


def test_a_survey_is_resumed_after_its_game_has_joined_the_catalog(run, tmp_path):
    rules = json.loads(yr.to_json(yr.Game.new(yr.WASP_II, 1)))["variant"]
    header = {"format": "yukonrules-survey", "version": 2, "variant": "wasp-ii", "rules": rules}
    (tmp_path / "log").write_text(json.dumps(header) + "\n")
    run(f"survey --variant wasp-ii --games 1 {QUICK} --output log")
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
    assert [lines_of(tmp_path / f"{name}.log")[0]["version"] for name in variants] == [1, 2, 2]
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
    with open_log("log", yr.YUKON_KINGS):
        done = commands.run_apart(words, tmp_path)
    assert (done.returncode, b"log is in use by another survey" in done.stderr) == (1, True)
    run(words)
    assert ["format" in line for line in lines_of(tmp_path / "log")] == [True, False, False]
