"""The ``yukonrules`` command. It uses the public API only."""

import os
import sys
from collections.abc import Sequence

from yukonrules import YukonError, __version__
from yukonrules._cli import deal, evaluate, hint, play, solve, survey, variants
from yukonrules._cli.options import Parser
from yukonrules._cli.terminal import complain, tolerate_any_streams

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # What a shell reports for SIGINT and SIGPIPE.


def make_parser() -> Parser:
    parser = Parser(prog="yukonrules", description="Deal, play and solve Yukon solitaire.")
    parser.add_argument("--version", action="version", version=f"yukonrules {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in variants, deal, play, hint, solve, survey, evaluate:
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    tolerate_any_streams()
    try:
        args = make_parser().parse_args(argv)
        args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except KeyboardInterrupt:
        complain("interrupted")
        return _INTERRUPTED
    except (YukonError, OSError) as error:
        complain(error)
        return 1
    return 0
