"""Checks what the app needs, and says how to mend each thing. It downloads and upgrades nothing."""

import shutil
import tomllib
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple
from urllib.parse import urlsplit

from engine.coaching import crisis
from engine.errors import EmpathyError, ModelError, SettingsError, StoreError
from engine.judge.local import LocalJudge
from engine.models.download import cached
from engine.models.encoder import ENCODER_FILE
from engine.models.runtime import open_model
from engine.models.voice_model import VOICE_MODELS
from engine.settings import Settings, load_settings
from engine.store import faults, versions
from engine.store.database import Database
from engine.store.engines import database_url
from engine.store.sessions import SessionStore
from engine.text_files import read_text
from engine.voice.on_device import Improviser

_LEAST_FREE_BYTES = 50_000_000
_SIGN_IN_NEEDS = ("redirect_uri", "cookie_secret", "client_id", "client_secret")


class State(StrEnum):
    OK = "ok"
    NOTE = "note"
    """It works, and there is something to know."""
    PROBLEM = "problem"


class Finding(NamedTuple):
    subject: str
    state: State
    text: str


_Result = tuple[State, str]


def examine() -> Iterator[Finding]:
    try:
        settings = load_settings()
        crisis.resources(settings.country)
    except EmpathyError as error:
        yield Finding("Settings", State.PROBLEM, f"{error} The other checks need it.")
        return
    checks: dict[str, Callable[[Settings], _Result]] = {
        "Settings": _settings,
        "Data folder": _data_folder,
        "Database": _database,
        "Judge": _judge,
        "Sentence encoder": _encoder,
        "On-device voice": _on_device_voice,
        "Chat server": _chat_server,
    }
    for subject, check in checks.items():
        try:
            yield Finding(subject, *check(settings))
        except EmpathyError as error:
            yield Finding(subject, State.PROBLEM, str(error))


def _settings(settings: Settings) -> _Result:
    mode = "A public demo" if settings.public_demo else "For this computer alone"
    if settings.coaches:
        _require_a_provider()
        mode = "Shared, with sign-in"
    tracing = "on" if settings.tracing else "off"
    return State.OK, f"{mode}. Crisis lines: {settings.country}. Tracing is {tracing}."


def _require_a_provider() -> None:
    found: dict[str, object] = {}
    for path in (folder / ".streamlit" / "secrets.toml" for folder in (Path.home(), Path.cwd())):
        try:
            found |= tomllib.loads(read_text(path, 1_000_000)) if path.is_file() else {}
        except tomllib.TOMLDecodeError:
            raise SettingsError(f"{path} is not valid TOML. Check its quotes.") from None
    auth = found.get("auth")
    if lacking := [key for key in _SIGN_IN_NEEDS if not (isinstance(auth, dict) and auth.get(key))]:
        raise SettingsError(
            f"EMPATHY_COACHES turns sign-in on, so add {', '.join(lacking)} under [auth] in "
            ".streamlit/secrets.toml."
        )


def _data_folder(settings: Settings) -> _Result:
    home = settings.home
    nearest = next(folder for folder in (home, *home.absolute().parents) if folder.exists())
    try:
        TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise SettingsError(
            f"{home} cannot be written to: {error.strerror}. Set EMPATHY_HOME to another folder."
        ) from None
    if (free := shutil.disk_usage(nearest).free) < _LEAST_FREE_BYTES:
        raise StoreError(f"The disk of {home} has {free / 1e6:.0f} MB left. Free some space.")
    return State.OK, f"{home}, with {free / 1e9:.1f} GB free."


def _database(settings: Settings) -> _Result:
    url = database_url(settings)
    name, is_usual = faults.named(url), not settings.database_url
    if is_usual and not Path(url.database or "").exists():
        return State.OK, f"{name} will be made on first use."
    with closing(Database(settings, upgrading=False)) as database:
        version = database.version()
        with database.writing() as connection:
            faults.require_sound(connection)
        if version is None:
            return State.OK, f"{name} is empty, and will be set up on first use."
        if version != versions.latest():
            return State.NOTE, f"{name} will be backed up and upgraded when it is next opened."
        count, damaged = SessionStore(database).census()
    if damaged:
        raise StoreError(
            f"Sessions that are damaged, and left out of every page: {', '.join(damaged[:10])}. "
            "To have them back, run `empathy restore FILE --replace` with an earlier backup."
        )
    return State.OK, f"{name} is sound. Sessions: {count}."


def _judge(_: Settings) -> _Result:
    LocalJudge().assess("", "Take your time.")
    return State.OK, "It loads and gives a verdict."


def _encoder(_: Settings) -> _Result:
    if (path := cached(ENCODER_FILE)) is None:
        size = f"{ENCODER_FILE.size / 1e6:.0f} MB"
        return State.NOTE, f"Not here yet. The first conversation needs the internet, for {size}."
    with suppress(ModelError):
        open_model(path)
        return State.OK, "It is downloaded, and loads."
    raise ModelError("It is damaged. Connect to the internet and start the app, which mends it.")


def _on_device_voice(settings: Settings) -> _Result:
    model = VOICE_MODELS[settings.local_model]
    if model.is_installed and settings.allows_on_device:
        with Improviser(model).turn_to_speak():
            return State.OK, f"{model.name} loads."
    model.require_if_chosen(settings)
    if model.share_downloaded:
        return State.NOTE, f"{model.status} `empathy models download` goes on from there."
    return State.OK, "Not in use. It is optional."


def _chat_server(settings: Settings) -> _Result:
    if not settings.uses_chat_model:
        return State.OK, "Not in use. It is optional."
    from langchain_core.messages import HumanMessage  # noqa: PLC0415

    from engine.voice.chat_model import ChatModel  # noqa: PLC0415

    model = ChatModel(settings)
    answer = model.complete([HumanMessage("Answer with one word: ready.")])
    host = urlsplit(settings.base_url).hostname if settings.base_url else "OpenAI"
    return State.OK, f"{model.name} at {host} answered in {answer.waited_ms / 1000:.1f} s."
