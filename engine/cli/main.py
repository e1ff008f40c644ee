"""Runs a command. Standard output carries only the result; a failure is one line."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from engine.cli.arguments import command_line
from engine.errors import EmpathyError


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    options = command_line().parse_args(arguments)
    try:
        # Each command imports only what it needs; the whole engine takes seconds to load.
        import_module(f"engine.cli.{options.module or options.command or 'serve'}").run(options)
        sys.stdout.flush()
    except EmpathyError as error:
        print(f"empathy: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has all it wants, as with `head`.
        _discard_output()
    except OSError as error:
        print(
            f"empathy: Could not use {error.filename or 'the output'}: {error.strerror}.",
            file=sys.stderr,
        )
        _discard_output()
        return 1
    return 0


def _prepare_streams() -> None:
    """Pipes and files are UTF-8 whatever the locale. A terminal keeps the encoding that it has."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if stream.isatty():
            stream.reconfigure(errors="replace")
        elif stream is sys.stdin:
            stream.reconfigure(encoding="utf-8-sig", errors="replace")
        else:
            # Windows would otherwise double the carriage returns of a CSV file.
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")


def _discard_output() -> None:
    """Or Python would try to write it again on exit, and complain."""
    with suppress(io.UnsupportedOperation):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
