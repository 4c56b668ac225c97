"""Ctrl-C stops any call soon, and leaves nothing behind that would spoil a later one."""

import operator
import random
import signal
import sys

import pytest
from positions import TALL
from ruled import rule, with_rules

import yukonrules as yr
from yukonrules.bots import SearchBot, playouts
from yukonrules.solver import solve

SIGNALS, INTERVAL = 10, 0.002
# In that classic deal the first move is a close call, so the sampling goes on for long.
CLASSIC, LARGE = yr.deal(yr.YUKON_KINGS, 22), yr.deal(TALL, 2)
# A function of C, which never looks for a signal by itself.
LENIENT = rule(operator.is_not)


def choose(state):
    return SearchBot(random.Random(0), effort=100).choose(yr.observe(state))


LONG_CALLS = {
    "samples": lambda: choose(CLASSIC),
    "planner": lambda: choose(LARGE),
    "solve": lambda: solve(LARGE, seconds=None, max_nodes=300_000),
    "house rule": lambda: solve(with_rules(LARGE, LENIENT), seconds=None, max_nodes=300_000),
    "playouts": lambda: playouts(CLASSIC, random.Random(0), 200_000),
}


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer's signals")
@pytest.mark.parametrize("call", LONG_CALLS.values(), ids=LONG_CALLS)
def test_a_long_call_keeps_answering_signals(call):
    """Each signal is sent once the last was handled, so a call that never looks gets only one.

    Compiled code sees a signal only where it stops to look. The timer counts processor time, so a
    busy machine changes nothing.
    """
    handled = []

    def handle(*_):
        handled.append(True)
        if len(handled) == SIGNALS:
            raise KeyboardInterrupt
        signal.setitimer(signal.ITIMER_VIRTUAL, INTERVAL)

    before = signal.signal(signal.SIGVTALRM, handle)
    signal.setitimer(signal.ITIMER_VIRTUAL, INTERVAL)
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def is_interrupted(call, state, lines):
    """Raise KeyboardInterrupt once a call has run so many lines. Compiled lines do not count."""

    def trace(_frame, event, _argument):
        nonlocal lines
        lines -= event == "line"
        if lines < 0:
            raise KeyboardInterrupt
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        call(state)
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(before)
    return False


@pytest.mark.parametrize("call", [yr.legal_moves, yr.is_stuck, yr.hint, yr.safe_moves])
def test_an_interrupted_call_spoils_no_later_one(call):
    """Boards are reused, and the move generator keeps marks on them from one call to the next."""
    variant = yr.FAMILY["yukon-cells"].replace(name=f"interrupted {call.__name__}")
    first, second = yr.deal(variant, 1), yr.deal(variant, 2)
    expected = yr.legal_moves(first), yr.legal_moves(second)
    for lines in range(600):
        if not is_interrupted(call, first, lines):
            break
        assert (yr.legal_moves(first), yr.legal_moves(second)) == expected
