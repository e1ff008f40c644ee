"""The app as somebody installs it: in a clean environment, with no checkout in reach."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.app import EVERY_PAGE, press, say, settled
from tests.needs import ROOT

pytestmark = pytest.mark.install
PACKAGED = ("engine", "pages", ".streamlit", "app.py", "pyproject.toml", "README.md", "LICENSE")
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
MESSAGE = "That was loud. I was at the caf\u00e9 \u2615, so take your time."


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def source_copy():
    folder = Path("source").absolute()
    folder.mkdir()
    private = shutil.ignore_patterns("__pycache__", "secrets.toml")
    for name in PACKAGED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=private)
        else:
            shutil.copy(ROOT / name, folder)
    return folder


def wheel():
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "dist", source_copy())
    return next(Path("dist").glob("*.whl"))


def git_url():
    folder = source_copy()
    git = ("git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (("init", "-q"), ("add", "."), ("commit", "-qm", "Everything")):
        run(*git, *step)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize(
    ("source", "folder", "locale"),
    [(wheel, "my 100% #1 folder", ASCII_LOCALE), (git_url, "Zo\u00eb's folder", {})],
)
def test_it_serves_every_page_and_plays(app, monkeypatch, tmp_path, source, folder, locale):
    environment = tmp_path / folder / "environment"
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    pins = (ROOT / "requirements.txt").read_text("utf-8").replace("-e .", "")
    Path("pins.txt").write_text(pins, "utf-8")
    run(sys.executable, "-m", "venv", environment)
    run(programs / "python", "-m", "pip", "install", "--constraint", "pins.txt", source())
    shutil.rmtree("source")
    size = sum(file.lstat().st_size for file in environment.rglob("*"))
    print(f"Installed: {size / 1e6:.0f} MB")
    assert size < 1e9
    assert "torch" not in run(programs / "python", "-m", "pip", "freeze")

    monkeypatch.delenv("PYTHONPATH", raising=False)
    for name, value in (locale | {"EMPATHY_HOME": str(tmp_path / folder / "data")}).items():
        monkeypatch.setenv(name, value)
    empathy = programs / "empathy"
    Path("script.txt").write_text(f"{MESSAGE}\nJust get over it.\nGoodbye, take care.\n", "utf-8")
    played = json.loads(run(empathy, "play", "--script", "script.txt", "--json"))
    assert played["turns"][0]["text"] == MESSAGE
    assert MESSAGE in run(empathy, "export", "--format", "csv")
    assert "problem" not in run(empathy, "doctor")
    run(empathy, "backup", "all.zip")

    app.command = [empathy]
    page = app.begin()
    say(page, MESSAGE)
    press(page, "Rewind")
    press(page, "Turn 1")
    say(page, "No rush at all.")
    for address in EVERY_PAGE:
        page.goto(f"{app.url}{address}?session={played['session_id']}")
        settled(page)
        assert page.locator("h1").count(), address
        assert not page.get_by_test_id("stException").count(), address
