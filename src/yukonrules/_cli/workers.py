"""The command's worker processes.

The standard library's pool will not do. One death there breaks it for good and fails every task,
its workers outlive a parent that is killed, and on Windows it has at most 61 of them.

Nor will loky, whose named semaphores leak when the command is killed, and which does not see that
a worker has died while a child of that worker lives on.
"""

import contextlib
import multiprocessing
import multiprocessing.resource_tracker
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

from yukonrules._model.house_rule import raised_by_a_rule

P = ParamSpec("P")
R = TypeVar("R")

_SECONDS_BETWEEN_CHECKS = 0.5


class Workers(Executor):
    """Each process has one task at a time, and a thread here that waits for it.

    If it dies, that task alone fails, with ChildProcessError, and the next gets a new process.
    Nothing that a task writes reaches standard output.
    """

    def __init__(self, jobs: int) -> None:
        self._threads = ThreadPoolExecutor(jobs)
        self._workers: dict[int, _Worker] = {}  # By thread.
        # Starting a process reaps those that have ended, so it must not overlap with asking.
        self._lock = threading.Lock()
        self._is_aborted = False

    def submit(self, fn: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        return self._threads.submit(lambda: self._own_worker().call(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._threads.shutdown(cancel_futures=cancel_futures)
        for worker in self._workers.values():
            worker.pipe.close()
        for worker in self._workers.values():
            worker.process.join()

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            if kind is None:
                self.shutdown()
        finally:
            with self._lock:
                self._is_aborted = True
                for worker in self._workers.values():
                    worker.process.kill()
            self.shutdown(cancel_futures=True)

    def _own_worker(self) -> "_Worker":
        thread = threading.get_ident()
        with self._lock:
            if self._is_aborted:
                raise ChildProcessError("the workers have been stopped")
            if thread not in self._workers or not self._workers[thread].process.is_alive():
                self._workers[thread] = _Worker(self._lock)
            return self._workers[thread]


class _Worker:
    def __init__(self, lock: threading.Lock) -> None:
        context = multiprocessing.get_context("spawn")
        self._lock = lock
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,))
        if sys.platform != "win32":
            # The worker inherits this thread's mask, and so is deaf to Ctrl-C while it starts.
            multiprocessing.resource_tracker.ensure_running()  # Starting that resets the mask.
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        with far_end:
            self.process.start()

    def call(self, fn: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
        result: R
        try:
            self.pipe.send((fn, args, kwargs))
            # A child of a dead worker may hold the pipe open.
            while not self.pipe.poll(_SECONDS_BETWEEN_CHECKS):
                with self._lock:
                    if not self.process.is_alive():
                        raise EOFError
            result, error = self.pipe.recv()
        except (EOFError, OSError):
            raise ChildProcessError(f"the worker process {self._cause_of_death()}") from None
        if error is not None:
            raise error
        return result

    def _cause_of_death(self) -> str:
        with self._lock:
            self.process.join(_SECONDS_BETWEEN_CHECKS)
            self.process.kill()  # In case it has only closed the pipe.
            self.process.join()
            code = self.process.exitcode or 0
        return f"was killed by signal {-code}" if code < 0 else f"exited with status {code}"


def _serve(pipe: Any) -> None:  # The pipe's class depends on the system.
    # Ctrl-C would make each worker print a traceback. The parent stops them instead.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _die_with_parent()
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with contextlib.suppress(OSError):
        sys.stdin = os.fdopen(0, closefd=False)  # So that breakpoint() works in a bot.
    outcome: tuple[object, BaseException | None]
    with contextlib.suppress(EOFError, OSError):
        while True:
            fn, args, kwargs = pipe.recv()
            try:
                outcome = fn(*args, **kwargs), None
            except BaseException as error:
                outcome = None, error
                if raised_by_a_rule(error):  # A pickle has no traceback.
                    text = "".join(traceback.format_exception(error)).rstrip()
                    outcome = None, RuntimeError(f"a house rule failed in a worker:\n{text}")
            pipe.send(outcome)


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    if sys.platform == "linux":
        import fcntl

        # That thread cannot run while compiled code holds the interpreter. This needs no thread:
        # when the parent's end of the pipe closes, SIGIO ends the process.
        with contextlib.suppress(OSError):
            fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
            fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
