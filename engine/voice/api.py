"""A chat model speaks for the character and, where it is trusted to, judges the message."""

from collections.abc import Callable

from engine.conversation.result import TurnResult
from engine.conversation.retrieval import Retriever
from engine.errors import ModelError
from engine.voice.chat_model import ChatModel
from engine.voice.interface import Prompting, Speech
from engine.voice.structured import field_so_far, parse_answer, response_format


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
                prompting.prompt,
                lambda text: show(field_so_far(text, "response")),
                response_format(TurnResult),
            )
            result = parse_answer(TurnResult, answer.text)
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
