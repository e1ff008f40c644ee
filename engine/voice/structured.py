"""Asks a chat model for JSON of a given shape, and checks what comes back."""

from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from langchain_core.utils.function_calling import convert_to_openai_function
from langchain_core.utils.json import parse_partial_json
from pydantic import BaseModel, ValidationError

from engine.conversation.message import storable
from engine.errors import ModelError

_Shape = TypeVar("_Shape", bound=BaseModel)


@cache
def response_format(shape: type[BaseModel]) -> dict[str, Any]:
    schema = convert_to_openai_function(shape, strict=True)["parameters"]
    described = {"name": shape.__name__, "strict": True, "schema": schema}
    return {"type": "json_schema", "json_schema": described}


def parse_answer(shape: type[_Shape], text: str) -> _Shape:
    """Validates the whole answer; the lenient partial parse is only ever used for display."""
    try:
        answer = shape.model_validate_json(_unfenced(text))
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        problem = f"had a missing or impossible {field}" if field else "was cut off or not JSON"
        raise ModelError(f"The chat model's answer {problem}.") from None
    texts = {name: storable(value).strip() for name, value in answer if type(value) is str}
    return answer.model_copy(update=texts)


def field_so_far(text: str, name: str) -> str:
    # A model stuck on one token can write a number too long to read, or brackets without end.
    with suppress(ValueError, RecursionError):
        partial = parse_partial_json(_unfenced(text))
        if isinstance(partial, dict) and isinstance(partial.get(name), str):
            return storable(partial[name])
    return ""


def _unfenced(text: str) -> str:
    return text.strip().removeprefix("```json").strip("`").strip()
