"""The ``yukonrules`` command.

It deals, plays and solves through the public API. Of the private modules, it uses only helpers for
text, files and house rules, and two default numbers. pyproject.toml lists them.
"""

import os
import pkgutil
import sys
from collections.abc import Sequence

from yukonrules import YukonError
from yukonrules._cli.arguments import make_parser
from yukonrules._cli.terminal import complain, is_closed_pipe, tolerate_any_streams
from yukonrules._cli.wording import with_advice
from yukonrules._model.house_rule import raised_by_a_rule

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # What a shell reports for SIGINT and SIGPIPE.


def main(argv: Sequence[str] | None = None) -> int:
    tolerate_any_streams()
    try:
        try:
            args = make_parser().parse_args(argv)
            pkgutil.resolve_name(args.run)(args)
        finally:  # For --help too, which exits by itself.
            sys.stdout.flush()
    except KeyboardInterrupt:
        complain("interrupted")
        return _INTERRUPTED
    except (YukonError, OSError) as error:
        if raised_by_a_rule(error):
            raise
        if not is_closed_pipe(error):
            complain(with_advice(error) if isinstance(error, YukonError) else error)
            return 1
        # Python flushes once more as it exits, and would complain of the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return 0
