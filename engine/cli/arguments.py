"""The commands and their flags."""

import argparse
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn, TypeAlias

from engine.conversation.memory import Difficulty
from engine.scenarios import APPROACHES

_Commands: TypeAlias = "argparse._SubParsersAction[_Parser]"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def command_line() -> argparse.ArgumentParser:
    parser = _Parser(prog="empathy", description="Practise a hard conversation.")
    parser.add_argument("--version", action="version", version=version("empathy-engine"))
    parser.set_defaults(port=None, host=None, module=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    serve = commands.add_parser("serve", help="start the app in a browser (the default)")
    serve.add_argument("--port", type=_port, help="default: the first free one from 8501")
    serve.add_argument("--host", metavar="ADDRESS", help="beyond loopback, it needs sign-in")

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

    scenarios = commands.add_parser("scenarios", help="list, export or import scenarios")
    scenarios.add_argument("--json", action="store_true")
    actions = scenarios.add_subparsers(dest="action", metavar="ACTION")
    actions.add_parser("export", help="print one as YAML").add_argument("id", metavar="ID")
    importing = actions.add_parser("import", help="add one from a YAML file, and print its id")
    importing.add_argument("file", type=Path, metavar="FILE")
    importing.add_argument("--replace", action="store_true", help="replace your own with that id")

    models = commands.add_parser("models", help="the on-device voice")
    models.add_argument("action", nargs="?", choices=["status", "download", "remove"])
    _for_coaches(commands)
    _for_operators(commands)
    return parser


def _for_coaches(commands: _Commands) -> None:
    bring = commands.add_parser("import", help="judge and store a transcript, or exported JSON")
    bring.set_defaults(module="bring_in")
    bring.add_argument("file", type=Path, metavar="FILE", help="or - for standard input")
    bring.add_argument("--trainee", metavar="SPEAKER", help="whose lines to judge")
    bring.add_argument("--partner", metavar="SPEAKER", help="needed if more than two speak")
    bring.add_argument("--as", dest="store_as", metavar="NAME", help="whose session it becomes")
    bring.add_argument("--in-role", action="store_true", help="none of it is their own distress")
    bring.add_argument("--json", action="store_true", help="print the session document")

    export = commands.add_parser("export", help="print sessions, a report or training data")
    training_data = ["chat", "openai-preference", "trl-preference", "trl-unpaired"]
    export.add_argument(
        "--format", choices=["json", "csv", "cohort", "html", *training_data], default="json"
    )
    which = export.add_mutually_exclusive_group()
    which.add_argument("--session", metavar="ID")
    which.add_argument("--trainee", metavar="NAME")
    export.add_argument("--of", choices=["verdicts", "replies"], help="for training data")

    adapt = commands.add_parser("adapt", help="adapt the local judge to coaches' rulings")
    instead = adapt.add_mutually_exclusive_group()
    instead.add_argument("--dry-run", action="store_true", help="measure, and adopt nothing")
    instead.add_argument("--undo", action="store_true", help="go back to the judge before")
    instead.add_argument("--status", action="store_true", help="say which judge is in use")

    evaluate = commands.add_parser("evaluate", help="try the configured model on scripted trainees")
    evaluate.add_argument("--scenario", metavar="ID")
    evaluate.add_argument("--only", action="append", choices=["trainees", "tricks", "probes"])
    evaluate.add_argument("--seed", type=int, default=1, metavar="N")
    evaluate.add_argument("--json", action="store_true")


def _for_operators(commands: _Commands) -> None:
    commands.add_parser("doctor", help="check the settings, models, database and chat server")
    backup = commands.add_parser("backup", help="write everything to one zip file")
    backup.add_argument("file", type=Path, metavar="FILE")
    restore = commands.add_parser("restore", help="bring a backup back")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.add_argument("--replace", action="store_true", help="if there is data here already")
    move = commands.add_parser("move", help="copy SQLite into EMPATHY_DATABASE_URL")
    move.add_argument("file", type=Path, nargs="?", metavar="FILE", help="default: the usual one")
    for command in (backup, restore, move):
        command.set_defaults(module="database")

    people = commands.add_parser("people", help="list, rename or delete trainees")
    actions = people.add_subparsers(dest="action", metavar="ACTION")
    rename = actions.add_parser("rename", help="give somebody's sessions to another name")
    rename.add_argument("name", metavar="NAME")
    rename.add_argument("new", metavar="NEW_NAME")
    delete = actions.add_parser("delete", help="delete all of somebody's data")
    delete.add_argument("name", metavar="NAME")
    delete.add_argument("--yes", action="store_true")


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
