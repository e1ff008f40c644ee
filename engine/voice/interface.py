"""What a voice is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from engine.conversation.assessment import Assessment
from engine.conversation.memory import Memory
from engine.conversation.message import Message
from engine.conversation.records import Session
from engine.conversation.result import TurnResult
from engine.conversation.retrieval import Retrieved
from engine.scenarios.schema import Disclosure, Scenario

if TYPE_CHECKING:
    from langchain_core.messages import BaseMessage


@dataclass(frozen=True)
class Prompting:
    session: Session
    """Up to the turn before this one."""
    message: Message
    opinion: Assessment
    """The local judge's."""
    memory: Memory
    """As it will be if that opinion stands, so that the reply is in the new mood."""
    retrieved: Retrieved
    prompt: "Sequence[BaseMessage]"
    introduced: bool
    """The trainee gave their name in this message."""
    is_last: bool

    @property
    def scenario(self) -> Scenario:
        return self.session.scenario

    @property
    def last_line(self) -> str:
        return self.session.last_line


@dataclass(frozen=True)
class Speech:
    text: str
    raw_output: str
    disclosed: Disclosure | None = None
    lines: tuple[str, ...] = ()
    """The written lines that were used up."""
    group: str = ""
    """The reply group that answered, if one did."""
    is_stopgap: bool = False
    """No written line answered the message, so this one only fills the gap."""
    stood_in: str | None = None
    """Why a generated reply gave way to this written one."""
    prompt: str | None = None
    """What the voice's own model was given, if not the turn's prompt."""
    result: TurnResult | None = None
    """Present when the voice judged the message as well."""
    input_tokens: int | None = None
    output_tokens: int | None = None
    waited_ms: float = 0.0
    """Time spent waiting for a chat model."""


class Voice(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def judges(self) -> bool:
        """Whether it gives the ruling verdict along with its reply."""

    def speak(self, prompting: Prompting, show: Callable[[str], None]) -> Speech:
        """Calls `show` with the reply so far. Raises ModelError when there is no usable reply."""
