"""A chat model speaks for the character and, where it is trusted to, judges the message."""

import json
from collections.abc import Callable
from contextlib import suppress

from langchain_core.utils.function_calling import convert_to_openai_function
from langchain_core.utils.json import parse_partial_json
from pydantic import ValidationError

from engine.conversation.message import storable
from engine.conversation.result import TurnResult
from engine.conversation.retrieval import Retriever
from engine.errors import ModelError
from engine.voice.chat_model import ChatModel
from engine.voice.interface import Prompting, Speech

RESULT_FORMAT = {
    "type": "json_schema",
    "json_schema": {
        "name": "turn_result",
        "strict": True,
        "schema": convert_to_openai_function(TurnResult, strict=True)["parameters"],
    },
}


class ApiVoice:
    def __init__(self, model: ChatModel, retriever: Retriever, *, judges: bool) -> None:
        self._model = model
        self._retriever = retriever
        self.judges = judges

    @property
    def name(self) -> str:
        return f"api ({self._model.name})"

    def speak(self, prompting: Prompting, show: Callable[[str], None]) -> Speech:
        result = None
        if self.judges and not prompting.message.silent:
            answer = self._model.complete(
                prompting.prompt, lambda text: show(_reply_so_far(text)), RESULT_FORMAT
            )
            result = parse_result(answer.text)
            reply = result.response
        else:
            speaker = f"{prompting.scenario.character}:"
            answer = self._model.complete(prompting.prompt, show)
            reply = answer.text.removeprefix(speaker).strip()
        if not reply:
            raise ModelError("The chat model gave an empty reply.")
        allowed = prompting.retrieved.disclosure
        return Speech(
            reply,
            answer.text,
            disclosed=allowed if allowed and self._retriever.reply_tells(reply, allowed) else None,
            result=result,
            input_tokens=answer.input_tokens,
            output_tokens=answer.output_tokens,
            waited_ms=answer.waited_ms,
        )


def parse_result(text: str) -> TurnResult:
    """Validates the whole answer; the lenient partial parse is only ever used for display."""
    try:
        result = TurnResult.model_validate_json(_unfenced(text))
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        problem = f"had a missing or impossible {field}" if field else "was cut off or not JSON"
        raise ModelError(f"The chat model's answer {problem}.") from None
    texts = {name: storable(getattr(result, name)).strip() for name in ("observation", "response")}
    return result.model_copy(update=texts)


def _reply_so_far(text: str) -> str:
    with suppress(json.JSONDecodeError):
        partial = parse_partial_json(_unfenced(text))
        if isinstance(partial, dict) and isinstance(partial.get("response"), str):
            return storable(partial["response"])
    return ""


def _unfenced(text: str) -> str:
    return text.strip().removeprefix("```json").strip("`").strip()
