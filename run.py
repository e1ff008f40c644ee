"""Sets up on first use, then starts the app, runs `test`, or passes its arguments to `empathy`.

It runs before anything is installed, so it uses the standard library only.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def set_up(requirements: str) -> None:
    # The folder is in the stamp because an editable install does not survive being moved.
    wanted = hashlib.sha256(os.fsencode(ROOT))
    for name in (requirements, "pyproject.toml"):
        wanted.update((ROOT / name).read_bytes())
    stamp = ENVIRONMENT / (requirements + ".installed")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print("Setting up in .venv. This happens once and takes a few minutes.", file=sys.stderr)
    if not PYTHON.with_name("pip.exe" if os.name == "nt" else "pip").exists():
        run_step(
            [sys.executable, "-m", "venv", str(ENVIRONMENT)],
            "Could not make .venv. On Debian or Ubuntu, install python3-venv and try again.",
        )
    run_step(
        [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-r", requirements],
        "Could not install the requirements. Check the network and try again.",
    )
    stamp.write_text(wanted.hexdigest())


def run_step(command: "list[str]", failure: str) -> None:
    # Standard output is kept for the result of the command that was asked for.
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(failure)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("This needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")
    testing = arguments[:1] == ["test"]
    set_up("requirements-dev.txt" if testing else "requirements.txt")
    if testing:
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    # -P keeps a folder called "engine" in the working folder from being imported instead.
    command = [str(PYTHON), "-P", "-m", "engine", *arguments]
    if os.name != "nt":
        # Becoming the command means that stopping this process stops the server too.
        os.execv(command[0], command)  # noqa: S606
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
