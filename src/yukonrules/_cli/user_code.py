"""Finding a bot or a variant by MODULE:NAME.

A module is imported in a worker, where printing, exiting or crashing cannot harm the command. Only
one with house rules is then imported here too, since the command has to call them.
"""

import contextlib
import os
import pkgutil
import random
import sys
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, TypeVar

from yukonrules import Variant, YukonError
from yukonrules._cli.arguments import names_an_import
from yukonrules._cli.workers import Workers
from yukonrules._model.arguments import takes_arguments

R = TypeVar("R")


def load_in(workers: Executor, loader: Callable[[str], R], name: str) -> R:
    try:
        return workers.submit(loader, name).result()
    except ChildProcessError as error:
        raise YukonError(f"cannot load {name}: {error}") from error


def load_variant(name: str) -> Variant:
    with Workers(1) as workers:
        variant = load_in(workers, _find_plain_variant, name)
    with contextlib.redirect_stdout(sys.stderr):  # As in a worker.
        return variant or _find_variant(name)


def _find_plain_variant(name: str) -> Variant | None:
    """Return None for a variant with house rules, whose functions might not pickle."""
    variant = _find_variant(name)
    return None if variant.house_rules else variant


def _find_variant(name: str) -> Variant:
    variant = _find(name)
    if not isinstance(variant, Variant):
        raise YukonError(f"{name} must be a Variant, not {type(variant).__name__}")
    return variant


def check_bot(name: str) -> None:
    """Fail once, here, and not in every game."""
    if not names_an_import(name):
        raise YukonError(f"name a bot as MODULE:BOT, such as yukonrules.bots:SearchBot, not {name}")
    if not takes_arguments(_find(name), 1):
        raise YukonError(
            f"{name} must be a class or function that takes one argument, a random generator"
        )


def make_bot(name: str, rng: random.Random) -> Any:
    """Each worker finds the bot by its name, so it need not pickle."""
    return _find(name)(rng)


def _find(name: str) -> Any:
    module, _, attribute = name.rpartition(":")
    folder = ""
    if module.endswith(".py") and os.path.isfile(module):
        folder, module = os.path.split(module.removesuffix(".py"))
    elif {"/", "\\"}.intersection(module):
        raise YukonError(f"cannot load {name}: there is no Python file {module}")
    if (folder := os.path.abspath(folder)) not in sys.path:
        sys.path.insert(0, folder)
    try:
        return pkgutil.resolve_name(f"{module}:{attribute}")
    except SystemExit as stop:
        raise YukonError(f"cannot load {name}: it calls sys.exit({stop.code!r})") from None
    except BaseException as error:
        raise YukonError(f"cannot load {name}: {type(error).__name__}: {error}") from None
