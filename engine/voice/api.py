"""A chat model speaks for the character and, where it is trusted to, judges the message."""

from collections.abc import Callable
from dataclasses import replace

from engine.conversation.prompts import permitted_disclosure
from engine.conversation.result import TurnResult
from engine.conversation.retrieval import Retriever
from engine.conversation.skills import Quality
from engine.errors import ModelError
from engine.voice.chat_model import ChatModel
from engine.voice.guard import Gate, Guard
from engine.voice.interface import Prompting, Speech
from engine.voice.scripted import in_place_of
from engine.voice.structured import field_so_far, parse_answer, response_format


class ApiVoice:
    def __init__(
        self, model: ChatModel, retriever: Retriever, guard: Guard, *, judges: bool
    ) -> None:
        self._model = model
        self._retriever = retriever
        self._guard = guard
        self.judges = judges

    @property
    def name(self) -> str:
        return f"api ({self._model.name})"

    def speak(self, prompting: Prompting, show: Callable[[str], None]) -> Speech:
        retrieved, speaker = prompting.retrieved, f"{prompting.scenario.character}:"
        judging = self.judges and not prompting.message.silent
        allowed = permitted_disclosure(retrieved, prompting.opinion, judging=judging)
        gate = Gate(self._guard, retrieved.told, show)

        def offer(text: str) -> None:
            if allowed and (not judging or field_so_far(text, "empathy_quality") == Quality.HIT):
                gate.unlocked = (*retrieved.told, allowed)
            reply = field_so_far(text, "response") if judging else text
            gate.offer(reply.lstrip().removeprefix(speaker))

        shape = response_format(TurnResult) if judging else None
        answer = self._model.complete(prompting.prompt, offer, shape)
        result = parse_answer(TurnResult, answer.text) if judging else None
        reply = (result.response if result else answer.text).removeprefix(speaker).strip()
        if not reply:
            raise ModelError("The chat model gave an empty reply.")
        gate.close(reply)
        if gate.breach:
            speech = in_place_of(answer.text, gate.breach, _as_judged(prompting, result))
            show(speech.text)
        else:
            is_told = (
                allowed and allowed in gate.unlocked and self._retriever.reply_tells(reply, allowed)
            )
            speech = Speech(reply, answer.text, disclosed=allowed if is_told else None)
        return replace(
            speech,
            result=result and result.model_copy(update={"response": speech.text}),
            input_tokens=answer.input_tokens,
            output_tokens=answer.output_tokens,
            waited_ms=answer.waited_ms,
        )


def _as_judged(prompting: Prompting, result: TurnResult | None) -> Prompting:
    """A written line must not thank the trainee for what the ruling judge did not call a hit."""
    if result and prompting.opinion.quality is Quality.HIT:
        opinion = replace(prompting.opinion, quality=Quality(result.empathy_quality))
        return replace(prompting, opinion=opinion)
    return prompting
