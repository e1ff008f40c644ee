"""The manual against the product: its commands run, its flags exist, its links lead on."""

import io
import re
import shlex
import sys
from importlib import import_module
from pathlib import Path

import pytest

from engine.cli import demo
from engine.cli.arguments import command_line
from engine.conversation.skills import Quality, Skill
from engine.reviewing import Reviewing
from engine.store import adaptations
from tests.fakes import play
from tests.needs import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
CAPTIONS = """WEBVTT

00:00:01.000 --> 00:00:03.000
Pat Ng: My dog died on Sunday.

00:00:04.000 --> 00:00:06.000
Sam Lee: I'm so sorry. What was he like?
"""


def text_of(page):
    return page.read_text("utf-8")


def shell_lines(page):
    blocks = re.findall(r"```sh\n(.*?)```", text_of(page), re.DOTALL)
    lines = (line.replace("python3 run.py", "empathy") for b in blocks for line in b.splitlines())
    return [shlex.split(line, comments=True) for line in lines]


def is_ours(words):
    return "empathy" in words and words[1:2] != ["test"]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if any(map(is_ours, shell_lines(p)))], ids=lambda page: page.name
)
def test_each_block_of_commands_runs(page, empathy, make_practice, james, monkeypatch, request):
    """In order, with the files that the page supposes. The browser tests start real servers."""
    practice = make_practice()
    session = play(practice, james, "presence", "advice", "goodbye")
    if "empathy adapt" in text_of(page):
        for _ in range(20):
            session = play(practice, james, f"advice: you should see somebody about {session.id}")
            Reviewing(practice.store).overrule(session.id, 1, Quality.HIT, [Skill.PRESENCE], "Kind")
        # Those rulings teach nothing, so the undo needs an earlier adaptation.
        adaptations.adopt(practice.store.database, "another network", [(session.id, 1, b"")])
    Path("talk.vtt").write_text(CAPTIONS, "utf-8")
    served = []
    monkeypatch.setattr("streamlit.web.cli.main", lambda flags, **_: served.append(flags))
    monkeypatch.setattr("engine.ui.server._open_when_up", lambda *_: None)
    monkeypatch.setattr(demo.time, "sleep", lambda _: None)
    monkeypatch.setattr(sys, "stdin", io.StringIO(""))
    for words in shell_lines(page):
        if words[:1] == ["export"] and "DATABASE_URL" in words[1]:
            url = request.getfixturevalue("postgresql").new_database()
            monkeypatch.setenv("EMPATHY_DATABASE_URL", url)
        if not is_ours(words):
            continue
        at = words.index("empathy")
        with monkeypatch.context() as patch:
            for setting in words[:at]:
                patch.setenv(*setting.split("="))
            given = [word.replace("SESSION_ID", session.id) for word in words[at + 1 :]]
            if given[:1] == ["restore"]:
                patch.setenv("EMPATHY_HOME", "new computer")
                patch.delenv("EMPATHY_DATABASE_URL", raising=False)
            if ">" in given:
                printed = empathy(*given[: given.index(">")])
                Path(given[-1]).write_text(re.sub("^id: .*", "id: mine", printed), "utf-8")
            else:
                assert empathy(*given) or served.pop()


def test_every_command_and_flag_named_exists_and_every_one_is_named():
    parsers = command_line()._subparsers._group_actions[0].choices
    manual = "\n".join(map(text_of, PAGES))
    for name, rest in re.findall(r"`empathy ([a-z]+)([^`]*)`", manual):
        own = [parsers[name], *_actions_of(parsers[name])]
        assert set(re.findall(r"--[a-z-]+", rest)) <= {*_flags(own)}, f"empathy {name}{rest}"
    for name, parser in parsers.items():
        assert f"`empathy {name}" in text_of(ROOT / "docs/commands.md")
        assert [flag for flag in _flags([parser]) if flag not in manual] == ["--help"]


def _actions_of(parser):
    return parser._subparsers._group_actions[0].choices.values() if parser._subparsers else ()


def _flags(parsers):
    return [flag for p in parsers for flag in p._option_string_actions if flag.startswith("--")]


def test_every_benchmark_named_loads_and_has_its_flags():
    named = re.findall(r"python -m (benchmarks\.\w+)([^`\n]*)", "\n".join(map(text_of, PAGES)))
    assert named
    for name, rest in named:
        module = import_module(name)
        source = text_of(Path(module.__file__))
        assert callable(module.main)
        assert [flag for flag in re.findall(r"--[a-z-]+", rest) if f'"{flag}"' not in source] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
