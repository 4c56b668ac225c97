import importlib
import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from recordings import DATA

import yukonrules as yr
from yukonrules._cli import make_parser
from yukonrules.solver import COMPILED

DOCS = Path(__file__).parent.parent / "docs"

pytest.importorskip("gymnasium")
pytest.importorskip("sphinx_copybutton")

# The code is typed at a prompt, line by line, unless the page says to save it as a file. An example
# in the reference is copied by itself. Those of another page are copied one after another.
PASTE = """
import code, json, sys

class Prompt(code.InteractiveConsole):
    def write(self, error):
        sys.exit(source + error)

page = Prompt()
for source, is_file, is_alone in json.load(sys.stdin):
    prompt = Prompt() if is_alone else page
    if is_file:
        exec(source, {"__name__": "example"})
    else:
        if [prompt.push(line) for line in source.split("\\n")][-1]:
            sys.exit(source + "\\nThe prompt waits for more: end the block with a line of ...")
"""


@pytest.fixture
def extension(monkeypatch):
    monkeypatch.syspath_prepend(DOCS / "_ext")
    return importlib.import_module


def copied(text, prompt):
    """Do as the copy button does: where there are prompts, keep only what follows them."""
    matches = [re.match(f"(?:{prompt})(.*)", line) for line in text.splitlines()]
    return "\n".join(match[1] for match in matches if match) if any(matches) else text


def read_manual(folder):
    from sphinx.application import Sphinx
    from sphinx.util.docutils import docutils_namespace

    with docutils_namespace():
        app = Sphinx(DOCS, DOCS, folder, folder, "dummy", status=None)
        app.builder.read()
        pages = {name: app.env.get_doctree(name) for name in sorted(app.env.found_docs)}
    return pages, app.config.copybutton_prompt_text


def python_of(name, page, prompt):
    from docutils import nodes

    for block in page.findall(lambda node: isinstance(node, nodes.FixedTextElement)):
        text, language = block.astext(), block.get("language")
        is_python = language == "python" or block.get("source", "").endswith(".py")
        if (isinstance(block, nodes.doctest_block) or is_python) and "+SKIP" not in text:
            is_file = block.parent[0].tagname == "caption"
            yield copied(text, prompt), is_file, name.startswith("reference/")


def check_commands(page, prompt):
    """A command must be one that we have, and a file that it names one that the page offers."""
    downloads = {
        Path(node["reftarget"]).stem
        for node in page.findall(lambda node: node.tagname == "download_reference")
    }
    for block in page.findall(lambda node: node.tagname == "literal_block"):
        lines = copied(block.astext(), prompt).splitlines()
        for line in lines if block.get("language") == "console" else ():
            program, *words = shlex.split(line)
            if program == "yukonrules":
                make_parser().parse_args(words)
                assert {*re.findall(r" (\w+):\w", line)} <= downloads, line
            elif program == "python" and words[0] != "-m":
                assert words[0].removesuffix(".py") in downloads, line


# One test, since each worker of a parallel run would otherwise read the manual anew.
@pytest.mark.skipif(not COMPILED, reason="the bots' examples take half a minute interpreted")
def test_what_is_copied_from_a_page_runs_in_a_clean_interpreter(tmp_path):
    pages, prompt = read_manual(tmp_path / "manual")
    folder, blocks_run, faults = shutil.copytree(DATA, tmp_path / "saves"), {}, []
    for name, page in pages.items():
        if name != "figures":  # Its commands are for a checkout.
            check_commands(page, prompt)
        if blocks := [*python_of(name, page, prompt)]:
            run = subprocess.run(
                [sys.executable, "-c", PASTE],
                input=json.dumps(blocks),
                cwd=folder,
                capture_output=True,
                text=True,
            )
            faults += [f"{name}:\n{run.stderr}"] * (run.returncode != 0)
            blocks_run[name] = len(blocks)
    assert not faults, "\n".join(faults)
    for name in "tutorials/app", "tutorials/bot", "tutorials/variant", "reference/gym":
        assert blocks_run[name] >= 5
    assert set(yr.FAMILY) <= {name.rpartition("/")[2] for name in pages if "rules/" in name}


def test_games_share_a_row_of_the_family_table_only_if_they_share_their_rules(extension):
    names = {}
    for name, variant in yr.FAMILY.items():
        names.setdefault(repr(extension("game_pages").columns(variant)), []).append(name)
    assert [same for same in names.values() if len(same) > 1] == [["yukon-kings", "yukon"]]


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("yukon", "takes the seven of clubs or the seven of spades", "stock"),
        ("alaska", "seven of hearts or the nine of hearts", "come back"),
        ("dnieper", "a king goes on the ace", "never goes on an ace"),
        ("canberra", "twice in all", "face-down"),
        ("tasmanian-patience", "turn three cards", "in all"),
        ("hawaiian", "reserve starts with 54 cards", "takes a king"),
        ("scorpion", "stock starts with three cards", "An uncovered card may go"),
        ("panopticon", "four cells, and the deal fills four", "stays there"),
        ("yukon-one-suit", "All the cards are spades", "hearts"),
        ("yukon-no-foundations", "There are no foundations", "Going home"),
    ],
)
def test_a_games_page_tells_its_own_rules(extension, name, said, unsaid):
    page = extension("game_pages").page(yr.FAMILY[name], DOCS / "rules")
    text = re.sub(r":term:`(.*?)( <.*?>)?`", r"\1", page)
    assert all(rule.message in text for rule in yr.rules_of(yr.FAMILY[name]))
    assert said in text
    assert unsaid not in text


@pytest.mark.parametrize(
    ("settings", "address"),
    [
        ({}, None),
        ({"GITHUB_REPOSITORY": "a/b"}, "https://github.com/a/b"),
        ({"GITHUB_REPOSITORY": "a/b", "GITHUB_SERVER_URL": "https://x.test"}, "https://x.test/a/b"),
        ({"READTHEDOCS_GIT_CLONE_URL": "git@x.test:a/b.git"}, "https://x.test/a/b"),
        ({"READTHEDOCS_GIT_CLONE_URL": "https://me:secret@x.test/a/b.git"}, "https://x.test/a/b"),
    ],
)
def test_the_repositorys_address_comes_from_the_builds_settings(extension, settings, address):
    assert extension("release").repository_address(settings) == address


@pytest.mark.parametrize(
    ("settings", "is_on_pypi"),
    [
        ({}, False),
        ({"READTHEDOCS_VERSION_TYPE": "branch"}, False),
        ({"READTHEDOCS_VERSION_TYPE": "tag"}, True),
        ({"GITHUB_REF_TYPE": "tag"}, True),
    ],
)
def test_only_the_manual_of_a_tag_sends_its_readers_to_pypi(extension, settings, is_on_pypi):
    assert extension("release").is_on_pypi(settings) is is_on_pypi
