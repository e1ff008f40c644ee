"""Settings, from the environment or a `.env` in the working folder."""

import io
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_cache_path, user_data_path

from engine.errors import SettingsError
from engine.text_files import read_text
from engine.tracing.collectors import Collector, collector
from engine.urls import is_web_address

APP_NAME = "empathy-engine"
_DOTENV_LIMIT = 100_000
_ON, _OFF = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_Choice = TypeVar("_Choice", bound=StrEnum)


class VoiceChoice(StrEnum):
    AUTO = "auto"
    SCRIPTED = "scripted"
    LOCAL = "local"
    API = "api"


class VoiceSize(StrEnum):
    FULL = "1.7b"
    TINY = "135m"


class JudgeChoice(StrEnum):
    AUTO = "auto"
    LOCAL = "local"
    MODEL = "model"


@dataclass(frozen=True)
class Settings:
    home: Path
    database_url: str | None = field(default=None, repr=False)
    voice: VoiceChoice = VoiceChoice.AUTO
    judge: JudgeChoice = JudgeChoice.AUTO
    local_model: VoiceSize = VoiceSize.FULL
    api_key: str | None = field(default=None, repr=False)
    base_url: str | None = field(default=None, repr=False)
    model: str | None = None
    timeout_seconds: float = 60.0
    country: str = "US"
    coaches: frozenset[str] = frozenset()
    """Email addresses. Naming any turns sign-in on."""
    trainees: frozenset[str] = frozenset()
    """Addresses or @domains. With none, anybody whom the provider signs in."""
    public_demo: bool = False
    demo_turns: int = 30
    tracing: Collector | None = None
    trace_text: bool = False

    @property
    def guidance_folder(self) -> Path:
        return self.home / "guidance"

    @property
    def uses_chat_model(self) -> bool:
        return self.voice in (VoiceChoice.AUTO, VoiceChoice.API) and bool(
            self.api_key or self.base_url
        )

    @property
    def allows_on_device(self) -> bool:
        return self.voice in (VoiceChoice.AUTO, VoiceChoice.LOCAL) and not self.uses_chat_model

    @property
    def is_openai(self) -> bool:
        return self.base_url is None or urlsplit(self.base_url).hostname == "api.openai.com"

    @property
    def model_rules(self) -> bool:
        """Whether the chat model's verdict rules. Small self-hosted models judge poorly."""
        if self.judge is JudgeChoice.AUTO:
            return self.uses_chat_model and self.is_openai
        return self.judge is JudgeChoice.MODEL


def cache_folder() -> Path:
    return user_cache_path(APP_NAME, appauthor=False)


def load_settings() -> Settings:
    in_environment = {name: value for name, value in os.environ.items() if value.strip()}
    return parse_settings(_read_dotenv(Path.cwd()) | in_environment)


def parse_settings(raw: Mapping[str, str]) -> Settings:
    values = {name: value.strip() for name, value in raw.items() if value.strip()}
    settings = Settings(
        home=_home(values.get("EMPATHY_HOME")),
        database_url=values.get("EMPATHY_DATABASE_URL"),
        voice=_choice(values, "EMPATHY_VOICE", Settings.voice),
        judge=_choice(values, "EMPATHY_JUDGE", Settings.judge),
        local_model=_choice(values, "EMPATHY_LOCAL_MODEL", Settings.local_model),
        api_key=_api_key(values.get("OPENAI_API_KEY")),
        base_url=_base_url(values.get("OPENAI_BASE_URL")),
        model=values.get("EMPATHY_MODEL"),
        timeout_seconds=_timeout(values.get("EMPATHY_TIMEOUT")),
        country=values.get("EMPATHY_COUNTRY", Settings.country).upper(),
        coaches=_addresses(values, "EMPATHY_COACHES", r"[^@<>]+@[^@<>]+"),
        trainees=_addresses(values, "EMPATHY_TRAINEES", r"[^@<>]*@[^@<>]+"),
        public_demo=_switch(values, "EMPATHY_PUBLIC_DEMO"),
        demo_turns=_demo_turns(values.get("EMPATHY_DEMO_TURNS")),
        tracing=collector(values),
        trace_text=_switch(values, "EMPATHY_TRACE_TEXT"),
    )
    _check_combination(settings)
    return settings


def _read_dotenv(folder: Path) -> dict[str, str]:
    # Notepad adds ".txt" unless it is told not to, and Windows then hides the ending.
    path = next((p for p in (folder / ".env", folder / ".env.txt") if p.is_file()), None)
    if path is None:
        return {}
    values = {}
    for binding in parse_stream(io.StringIO(read_text(path, _DOTENV_LIMIT))):
        if binding.error:
            text = binding.original.string
            line = binding.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            raise SettingsError(f"Line {line} of {path.name} is not of the form NAME=value.")
        if binding.key and binding.value:
            values[binding.key.upper()] = binding.value
    return values


def _home(folder: str | None) -> Path:
    if folder is None:
        return user_data_path(APP_NAME, appauthor=False)
    # "~data", a slip for "~/data", asks for the home of a user called data.
    with suppress(RuntimeError, ValueError):
        if "\0" not in folder:
            return Path(folder).expanduser()
    raise SettingsError(f"EMPATHY_HOME is {folder!r}; use a folder's path, like ~/empathy.")


def _choice(values: Mapping[str, str], name: str, default: _Choice) -> _Choice:
    value, choices = values.get(name, default), type(default)
    try:
        return choices(value.lower())
    except ValueError:
        raise SettingsError(f"{name} is {value!r}; use one of {', '.join(choices)}.") from None


def _switch(values: Mapping[str, str], name: str) -> bool:
    value = values.get(name, "false")
    if value.lower() not in (*_ON, *_OFF):
        raise SettingsError(f"{name} is {value!r}; use true or false.")
    return value.lower() in _ON


def _addresses(values: Mapping[str, str], name: str, form: str) -> frozenset[str]:
    if name not in values:
        return frozenset()
    # A value of nothing but commas must not pass for unset, which would turn sign-in off.
    listed = re.findall(r"[^\s,;]+", values[name].lower()) or [values[name]]
    if wrong := next((item for item in listed if not re.fullmatch(form, item)), None):
        raise SettingsError(f"{name} has {wrong!r}; list email addresses, with commas between.")
    return frozenset(listed)


def _demo_turns(value: str | None) -> int:
    if value and not re.fullmatch(r"[1-9][0-9]{0,5}", value):
        raise SettingsError(f"EMPATHY_DEMO_TURNS is {value!r}; use a whole number above 0.")
    return int(value or Settings.demo_turns)


def _api_key(key: str | None) -> str | None:
    if key and not (key.isascii() and key.isprintable()):
        raise SettingsError("OPENAI_API_KEY holds a character that no key has; paste it again.")
    return key


def _base_url(url: str | None) -> str | None:
    if url and not is_web_address(url):
        raise SettingsError("OPENAI_BASE_URL must be an address like http://localhost:11434/v1.")
    return url


def _timeout(value: str | None) -> float:
    try:
        seconds = float(value or Settings.timeout_seconds)
    except ValueError:
        seconds = 0
    if not 0 < seconds <= 3600:
        raise SettingsError(f"EMPATHY_TIMEOUT is {value!r}; use seconds, up to 3600.")
    return seconds


def _check_combination(settings: Settings) -> None:
    if settings.public_demo and settings.coaches:
        raise SettingsError("A public demo has no sign-in: unset it, or unset EMPATHY_COACHES.")
    if settings.trainees and not settings.coaches:
        raise SettingsError("EMPATHY_TRAINEES needs sign-in, so set EMPATHY_COACHES too.")
    if settings.voice is VoiceChoice.API and not settings.uses_chat_model:
        raise SettingsError("EMPATHY_VOICE is 'api', so set OPENAI_API_KEY or OPENAI_BASE_URL.")
    if settings.judge is JudgeChoice.MODEL and not settings.uses_chat_model:
        raise SettingsError(
            "EMPATHY_JUDGE is 'model', so set OPENAI_API_KEY or OPENAI_BASE_URL, "
            "with EMPATHY_VOICE auto or api."
        )
