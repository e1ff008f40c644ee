"""Where traces go, from the settings that each service documents."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote

from engine.errors import SettingsError
from engine.urls import is_web_address

_OTLP, _OTLP_TRACES = "OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"
_OPIK_CLOUD, _LANGSMITH_CLOUD = "https://www.comet.com/opik/api", "https://api.smith.langchain.com"
_PROJECT = "empathy-engine"


@dataclass(frozen=True)
class Collector:
    url: str = field(repr=False)
    headers: tuple[tuple[str, str], ...] = field(repr=False)


def collector(values: Mapping[str, str]) -> Collector | None:
    """A LangSmith or Opik key alone turns nothing on: it may be there for another program."""
    has_endpoint = _OTLP in values or _OTLP_TRACES in values
    kind = values.get("EMPATHY_TRACING", "otlp" if has_endpoint else "off").lower()
    kinds = {"otlp": _any_collector, "opik": _opik, "langsmith": _langsmith}
    if kind == "off":
        return None
    if kind not in kinds:
        raise SettingsError(f"EMPATHY_TRACING is {kind!r}; use one of off, {', '.join(kinds)}.")
    url, headers = kinds[kind](values)
    if not is_web_address(url):
        raise SettingsError("The address for traces must be like http://localhost:4318.")
    given = {name: value for name, value in headers.items() if value}
    if not all(text.isascii() and text.isprintable() for pair in given.items() for text in pair):
        raise SettingsError("A key, project or header for tracing is not plain ASCII.")
    return Collector(url, tuple(given.items()))


def _any_collector(values: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    if _OTLP not in values and _OTLP_TRACES not in values:
        raise SettingsError(f"EMPATHY_TRACING is 'otlp', so set {_OTLP}.")
    url = values.get(_OTLP_TRACES) or f"{values[_OTLP].rstrip('/')}/v1/traces"
    listed = values.get("OTEL_EXPORTER_OTLP_TRACES_HEADERS") or values.get(
        "OTEL_EXPORTER_OTLP_HEADERS", ""
    )
    pairs = [item.partition("=") for item in listed.split(",") if item.strip()]
    if not all(name.strip() and equals for name, equals, _ in pairs):
        raise SettingsError("OTEL_EXPORTER_OTLP_HEADERS must be of the form name=value,name=value.")
    return url, {name.strip(): unquote(value).strip() for name, _, value in pairs}


def _opik(values: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    key, workspace = values.get("OPIK_API_KEY", ""), values.get("OPIK_WORKSPACE", "")
    if "OPIK_URL_OVERRIDE" not in values and not (key and workspace):
        raise SettingsError(
            "For Opik's cloud, set OPIK_API_KEY and OPIK_WORKSPACE; "
            "for your own, OPIK_URL_OVERRIDE."
        )
    base = values.get("OPIK_URL_OVERRIDE", _OPIK_CLOUD).rstrip("/")
    project = values.get("OPIK_PROJECT_NAME", _PROJECT)
    headers = {"Authorization": key, "Comet-Workspace": workspace, "projectName": project}
    return f"{base}/v1/private/otel/v1/traces", headers


def _langsmith(values: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    if "LANGSMITH_API_KEY" not in values:
        raise SettingsError("EMPATHY_TRACING is 'langsmith', so set LANGSMITH_API_KEY.")
    base = values.get("LANGSMITH_ENDPOINT", _LANGSMITH_CLOUD).rstrip("/")
    project = values.get("LANGSMITH_PROJECT", _PROJECT)
    headers = {"x-api-key": values["LANGSMITH_API_KEY"], "Langsmith-Project": project}
    return f"{base}/otel/v1/traces", headers
