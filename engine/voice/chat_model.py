"""A chat model on OpenAI or a compatible server, with every failure put in plain words."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

import openai
from langchain_core.messages import AIMessageChunk, BaseMessage
from langchain_openai import ChatOpenAI
from langsmith import tracing_context
from pydantic import SecretStr

from engine.conversation.message import storable
from engine.errors import ModelError
from engine.settings import Settings
from engine.voice.deadline import client_that_gives_up_after

DEFAULT_MODELS = ("gpt-4o-mini", "gpt-6-luna", "gpt-5.6-luna")
"""In order of preference; the first that the account lists is used."""
TEMPERATURE = 0.7
_OPENAI_URL = "https://api.openai.com/v1"
_REASONING_FAMILIES = ("gpt-5", "gpt-6", "o1", "o3", "o4")
# Some servers ignore a token limit, so a runaway answer is stopped here.
_LONGEST_ANSWER = 6000
# Anything shorter is a placeholder for a local server, such as "ollama".
_SHORTEST_KEY = 16
# A slow model that keeps writing is given this many timeouts for the whole of its answer.
_WAITS_IN_ALL = 5
_CUT_OFF = "The chat model's answer was cut off."


@dataclass(frozen=True)
class Completion:
    text: str
    input_tokens: int | None
    output_tokens: int | None
    waited_ms: float


class ChatModel:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.name = settings.model
        """None until the server has been asked which models it has."""
        self._connection: dict[str, Any] = {
            "base_url": settings.base_url or _OPENAI_URL,
            "timeout": settings.timeout_seconds,
            "http_client": client_that_gives_up_after(_WAITS_IN_ALL * settings.timeout_seconds),
            # The only retry layer: a second one multiplies the requests for a single failure.
            "max_retries": 1,
        }
        # The client insists on a key even for a server that wants none.
        self._key = settings.api_key or "none"

    def complete(
        self,
        prompt: Sequence[BaseMessage],
        show: Callable[[str], None] = lambda _: None,
        response_format: dict[str, Any] | None = None,
    ) -> Completion:
        started = time.perf_counter()
        options: dict[str, Any] = {"response_format": response_format} if response_format else {}
        whole = AIMessageChunk(content="")
        with self._plain_errors(), tracing_context(enabled=False):
            for chunk in self._client.bind(**options).stream(list(prompt)):
                whole += cast("AIMessageChunk", chunk)
                if len(whole.text) > _LONGEST_ANSWER:
                    raise ModelError("The chat model's answer ran on without stopping.")
                show(self._fit_to_keep(whole.text))
        _check_finished(whole)
        usage = whole.usage_metadata
        return Completion(
            self._fit_to_keep(whole.text).strip(),
            usage["input_tokens"] if usage else None,
            usage["output_tokens"] if usage else None,
            (time.perf_counter() - started) * 1000,
        )

    def _fit_to_keep(self, text: str) -> str:
        """A broken proxy can echo the request, key and all, as if that were the answer."""
        is_real = len(self._key) >= _SHORTEST_KEY
        return storable(text.replace(self._key, "[key]") if is_real else text)

    @cached_property
    def _client(self) -> ChatOpenAI:
        self.name = self.name or self._default_model()
        reasons = self.name.startswith(_REASONING_FAMILIES)
        return ChatOpenAI(
            model=self.name,
            api_key=SecretStr(self._key),
            temperature=None if reasons else TEMPERATURE,
            reasoning_effort="low" if reasons else None,
            stream_usage=True,
            use_responses_api=False,
            **self._connection,
        )

    def _default_model(self) -> str:
        try:
            client = openai.OpenAI(api_key=self._key, **self._connection)
            listed = [model.id for model in client.models.list().data or ()]
        except (openai.NotFoundError, openai.PermissionDeniedError):
            # A restricted key, or a small server, can chat without being able to list.
            return DEFAULT_MODELS[0]
        if preferred := next((name for name in DEFAULT_MODELS if name in listed), None):
            return preferred
        if len(listed) == 1 and not self._settings.is_openai:
            return listed[0]
        raise ModelError(f"Set EMPATHY_MODEL to a model that the server has: {listed[:8]}.")

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        """The server's own words are never passed on, as they can quote the key."""
        try:
            yield
        except ModelError:
            raise
        except Exception as error:  # A stream that breaks raises its HTTP library's own errors.
            raise ModelError(self._explain(error)) from None

    def _explain(self, error: Exception) -> str:
        if isinstance(error, openai.APIStatusError):
            return {
                401: "The chat server refused the key. Check OPENAI_API_KEY, then restart the app.",
                403: "That key may not use this model. Check OPENAI_API_KEY and EMPATHY_MODEL.",
                404: "The chat server has no such model or address. "
                "Check EMPATHY_MODEL and OPENAI_BASE_URL.",
                429: "The chat server is busy, or the account is out of credit.",
            }.get(error.status_code, f"The chat server failed with error {error.status_code}.")
        if "Timeout" in type(error).__name__:
            return (
                f"The chat model did not answer in {self._settings.timeout_seconds:g} seconds. "
                "If it is only slow, raise EMPATHY_TIMEOUT."
            )
        if isinstance(error, openai.APIConnectionError):
            return (
                "The chat server could not be reached, or its answer broke off. "
                "Check the network and OPENAI_BASE_URL."
            )
        if isinstance(error, openai.LengthFinishReasonError):
            return _CUT_OFF
        return "The chat model's answer broke off or could not be read."


def _check_finished(answer: AIMessageChunk) -> None:
    finish = answer.response_metadata.get("finish_reason")
    if answer.additional_kwargs.get("refusal") or finish == "content_filter":
        raise ModelError("The chat model declined to answer that.")
    if finish in (None, "length"):
        raise ModelError(_CUT_OFF)
    if not answer.text.strip():
        raise ModelError("The chat model declined to answer, or gave an empty answer.")
