"""Compiled code sees a signal, such as Ctrl-C, only where it stops to look."""

import random
import signal

import pytest
from positions import TALL

import yukonrules as yr
from yukonrules.bots import SearchBot, playouts
from yukonrules.solver import solve

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer's signals")

SIGNALS, INTERVAL = 10, 0.002
# In that classic deal the first move is a close call, so the rollouts go on for long.
CLASSIC, LARGE = yr.deal(yr.YUKON_KINGS, 22), yr.deal(TALL, 2)


def choose(state):
    return SearchBot(random.Random(0), effort=100).choose(yr.observe(state))


LONG_CALLS = {
    "rollouts": lambda: choose(CLASSIC),
    "planner": lambda: choose(LARGE),
    "solve": lambda: solve(LARGE, seconds=None, max_nodes=300_000),
    "playouts": lambda: playouts(CLASSIC, random.Random(0), 200_000),
}


@pytest.mark.parametrize("call", LONG_CALLS.values(), ids=LONG_CALLS)
def test_a_long_call_keeps_answering_signals(call):
    """Each signal is sent once the last was handled, so a call that never looks gets only one.

    The timer counts processor time, so a busy machine changes nothing.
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
