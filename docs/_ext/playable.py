"""The ``playable`` directive: a table that runs this package in the reader's browser.

The page's own files are in ``docs/_play``. Pyodide comes from ``npm ci``. Without it the manual
still builds, and the page says what it lacks.
"""

import importlib.metadata
import json
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from docutils import nodes
from sphinx.errors import ExtensionError
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

import yukonrules as yr
from yukonrules._model.cards import DECK

CHECKOUT = Path(__file__).resolve().parents[2]
PAGE_FILES = CHECKOUT / "docs/_play"
GAMES = "<!-- games -->"
PYODIDE_FILES = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]
WORKER_FILES = ["worker.js", "session.py"]
WHEEL_SOURCES = ["pyproject.toml", "setup.py", "README.md", "LICENSE"]


class Playable(SphinxDirective):
    """``.. playable::``: the table, its buttons and the Python beside it."""

    def run(self):
        self.env.note_dependency(str(PAGE_FILES / "table.html"))
        return [nodes.raw("", (PAGE_FILES / "table.html").read_text("utf-8"), format="html")]


def game_options(pages, path_to):
    """Yield each game, with the address of the page of rules that is named after it."""
    rules = {page.rpartition("/")[2]: path_to(page) for page in pages if page.startswith("rules/")}
    for name in sorted(yr.FAMILY):
        title, address = yr.FAMILY[name].title, rules.get(name, "")
        yield f'<option value="{name}" data-rules="{address}">{title}</option>'


def complete_page(app, page, template, context, doctree):
    if GAMES in context.get("body", ""):
        options = "".join(game_options(app.env.found_docs, context["pathto"]))
        context["body"] = context["body"].replace(GAMES, options)
        app.add_css_file("play/play.css")
        app.add_js_file("play/start.js", loading_method="defer")


def build_pure_wheel(folder):
    """Build from a copy, since setuptools would pack what an earlier build left in the checkout."""
    with tempfile.TemporaryDirectory() as copy:
        leftovers = shutil.ignore_patterns("*.so", "*.pyd", "*.egg-info", "__pycache__")
        shutil.copytree(CHECKOUT / "src", Path(copy, "src"), ignore=leftovers)
        for name in WHEEL_SOURCES:
            shutil.copy(CHECKOUT / name, copy)
        script = f"from setuptools import build_meta; build_meta.build_wheel({str(folder)!r})"
        build = subprocess.run(
            [sys.executable, "-c", script],
            cwd=copy,
            env=os.environ | {"YUKONRULES_PURE": "1"},
            capture_output=True,
            text=True,
        )
    if build.returncode:
        raise ExtensionError(f"the pure wheel did not build:\n{build.stderr}")


def pack_installed_attrs(folder):
    """attrs is pure Python, so the installed copy serves, and the build needs no network."""
    attrs = importlib.metadata.distribution("attrs")
    path = folder / f"attrs-{attrs.version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for file in attrs.files:
            if file.suffix != ".pyc":
                wheel.write(file.locate(), file.as_posix())


def write_json(path, value):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(value), "utf-8")


def write_pictures(folder):
    """Write the cards, and deal 1 of each game, which the page shows before it has Python."""
    for name in "CLASSIC", "FOUR_COLOR":
        theme = getattr(yr.Theme, name)
        faces = {str(c): {"name": c.name, "svg": yr.card_svg(c, theme=theme)} for c in DECK}
        back = yr.card_svg(None, theme=theme)
        write_json(folder / f"cards/{name}.json", {"back": back, "faces": faces})
    session = runpy.run_path(str(PAGE_FILES / "session.py"))["Session"]()
    for name in yr.FAMILY:
        write_json(folder / f"deals/{name}.json", session.deal(name, "1"))


def write_page_files(app, error):
    if error or app.builder.format != "html":
        return
    folder, pyodide = Path(app.outdir, "_static/play"), Path(app.config.playable_pyodide)
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(PAGE_FILES, folder, ignore=shutil.ignore_patterns("*.html", "__pycache__"))
    write_pictures(folder)
    needed = []
    if pyodide.is_dir():
        (folder / "pyodide").mkdir()
        for name in PYODIDE_FILES:
            shutil.copyfile(pyodide / name, folder / "pyodide" / name)
        build_pure_wheel(folder)
        pack_installed_attrs(folder)
        needed += [*WORKER_FILES, *(f"pyodide/{name}" for name in PYODIDE_FILES)]
        needed += sorted(wheel.name for wheel in folder.glob("*.whl"))
    else:
        logging.getLogger(__name__).info("The page to play on needs Pyodide: run npm ci first.")
    write_json(folder / "python-files.json", needed)


def setup(app):
    app.add_config_value("playable_pyodide", str(CHECKOUT / "node_modules/pyodide"), "")
    app.add_directive("playable", Playable)
    app.connect("html-page-context", complete_page)
    app.connect("build-finished", write_page_files)
    return {"parallel_read_safe": True}
