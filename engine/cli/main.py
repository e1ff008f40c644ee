"""Parses the command line. Standard output carries only the result; a failure is one line."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from engine.conversation.memory import Difficulty
from engine.errors import EmpathyError
from engine.scenarios import APPROACHES


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = _parser().parse_args(arguments)
    try:
        # Each command imports only what it needs; the whole engine takes seconds to load.
        import_module(f"engine.cli.{options.command or 'serve'}").run(options)
        sys.stdout.flush()
    except EmpathyError as error:
        print(f"empathy: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has all it wants, as with `head`; Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="empathy", description="Practise a hard conversation.")
    parser.add_argument("--version", action="version", version=version("empathy-engine"))
    parser.set_defaults(port=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    serve = commands.add_parser("serve", help="start the app in a browser (the default)")
    serve.add_argument("--port", type=_port, help="default: the first free one from 8501")

    play = commands.add_parser("play", help="a session in the terminal")
    play.add_argument("--scenario", metavar="ID")
    play.add_argument("--trainee", metavar="NAME", default="")
    play.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same lines")
    play.add_argument("--difficulty", choices=[*map(str, Difficulty)])
    play.add_argument("--assessment", action="store_true", help="no hints or verdicts till the end")
    play.add_argument("--remembered", action="store_true", help="go on from your last meeting")
    stored = play.add_mutually_exclusive_group()
    stored.add_argument("--resume", metavar="SESSION_ID", help="go on with an unfinished session")
    stored.add_argument(
        "--from",
        dest="rewind",
        type=_moment,
        metavar="SESSION_ID:N",
        help="another take, which keeps that session's first N turns",
    )
    play.add_argument("--script", type=Path, metavar="FILE", help="send one line of FILE a turn")
    play.add_argument("--json", action="store_true", help="print the session document")

    demo = commands.add_parser("demo", help="play a scripted trainee for an audience")
    demo.add_argument(
        "approach",
        nargs="*",
        metavar="APPROACH",
        help=f"{', '.join(APPROACHES)}; give two to show them side by side",
    )
    demo.add_argument("--scenario", metavar="ID")
    demo.add_argument(
        "--replay", action="append", default=[], metavar="SESSION_ID", help="a stored session"
    )
    demo.add_argument("--pace", type=_pace, default=1, help="2 is twice as fast; 0 never waits")
    demo.add_argument("--step", action="store_true", help="start paused")
    demo.add_argument("--browser", action="store_true", help="in large type, for a projector")
    demo.add_argument("--port", type=_port, help="with --browser")

    judge = commands.add_parser("judge", help='judge JSON Lines of {"context": ..., "text": ...}')
    judge.add_argument("file", type=Path, metavar="FILE", help="or - for standard input")

    export = commands.add_parser("export", help="print every stored session")
    export.add_argument("--format", choices=["json", "csv"], default="json")

    scenarios = commands.add_parser("scenarios", help="list, export or import scenarios")
    scenarios.add_argument("--json", action="store_true")
    actions = scenarios.add_subparsers(dest="action", metavar="ACTION")
    actions.add_parser("export", help="print one as YAML").add_argument("id", metavar="ID")
    importing = actions.add_parser("import", help="add one from a YAML file, and print its id")
    importing.add_argument("file", type=Path, metavar="FILE")
    importing.add_argument("--replace", action="store_true", help="replace your own with that id")

    models = commands.add_parser("models", help="the on-device voice")
    models.add_argument("action", nargs="?", choices=["status", "download", "remove"])
    return parser


def _moment(text: str) -> tuple[str, int]:
    session_id, _, turns = text.rpartition(":")
    if not (session_id and turns.isascii() and turns.isdecimal() and len(turns) < 9):
        raise argparse.ArgumentTypeError(f"{text[:80]!r} is not a session id, a colon and a number")
    return session_id, int(turns)


def _pace(text: str) -> float:
    with suppress(ValueError):
        if (pace := float(text)) == 0 or 0.1 <= pace <= 100:
            return pace
    raise argparse.ArgumentTypeError(f"{text[:80]!r} is not 0, or a number from 0.1 to 100")


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 1 to 65535")
    return int(text)
