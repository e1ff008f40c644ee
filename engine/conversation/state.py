"""What flows through the graph during one turn, and the services that its nodes use."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypedDict

from langchain_core.messages import BaseMessage

from engine.conversation.assessment import Assessment
from engine.conversation.endings import EndReason
from engine.conversation.memory import Memory
from engine.conversation.message import Message
from engine.conversation.reading import MessageJudge
from engine.conversation.records import Session
from engine.conversation.result import TurnResult
from engine.conversation.retrieval import Retrieved, Retriever
from engine.conversation.ruling import Moment
from engine.conversation.turns import Span
from engine.voice.interface import Speech, Voice


@dataclass(frozen=True)
class Context:
    session: Session
    before: Memory
    message: Message
    judge: MessageJudge
    retriever: Retriever
    voice: Voice
    show: Callable[[str], None]
    """Called with the whole reply so far, each time that it grows."""
    in_role: bool = False
    """The trainee has said that this message was not about their own distress."""


class State(TypedDict, total=False):
    moment: Moment
    local: Assessment
    name_given: str | None
    retrieved: Retrieved
    prompt: list[BaseMessage]
    speech: Speech
    opinions: tuple[Assessment, ...]
    verdict: Assessment
    result: TurnResult
    fault: str
    memory: Memory
    end_reason: EndReason | None
    spans: Annotated[tuple[Span, ...], operator.add]
