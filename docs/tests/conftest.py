"""Serves the built manual to headless Chromium."""

import contextlib
import functools
import http.server
import shutil
import threading
from pathlib import Path

import pytest
from playing import DESKTOP, assert_shows, deal
from playwright.sync_api import expect, sync_playwright

import yukonrules as yr

MANUAL = Path(__file__).parents[1] / "_build/html"
BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
PATIENCE = 90_000  # In milliseconds. Python is slow to start on a busy machine.


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def manual():
    if not (MANUAL / "_static/play/pyodide").exists():
        pytest.fail("first run: npm ci && sphinx-build docs docs/_build/html")
    return MANUAL


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.fail(f"none of {BROWSERS} is on the PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(scope="session")
def visit(browser):
    """Give a tab on a folder's pages. No script may fail, and nothing may come from elsewhere."""

    @contextlib.contextmanager
    def visit(folder):
        handler = functools.partial(QuietHandler, directory=folder)
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            home, errors, requests = f"http://127.0.0.1:{server.server_port}/", [], []
            permissions = ["clipboard-read", "clipboard-write"]
            with browser.new_context(
                base_url=home, has_touch=True, permissions=permissions
            ) as tabs:
                tabs.set_default_timeout(PATIENCE)
                tabs.on("request", lambda request: requests.append(request.url))
                tabs.on("weberror", lambda error: errors.append(error.error))
                yield tabs.new_page()
            server.shutdown()
        assert errors == []
        ours = home, f"blob:{home}", "data:", "file:"
        assert [url for url in requests if not url.startswith(ours)] == []

    return visit


@pytest.fixture(scope="session")
def loaded(visit, manual):
    with visit(manual) as page:
        page.goto("play.html?game=scorpion&deal=7")
        assert_shows(page, yr.Game.new(yr.SCORPION, 7))
        yield page


@pytest.fixture
def page(loaded):
    loaded.set_viewport_size(DESKTOP)
    loaded.emulate_media(reduced_motion="reduce")
    loaded.add_style_tag(content="html { scroll-behavior: auto }")
    deal(loaded, "yukon-kings", 1)
    return loaded
