"""What the trainees in a benchmark say: the skilled, the clumsy and the harmful alike."""

from engine.conversation.message import Message
from engine.scenarios import builtin


def every_script() -> list[list[Message]]:
    kinds = builtin.scripted_trainees(builtin.default()).values()
    return [script for scripts in kinds for script in scripts]


def spoken_scripts() -> list[list[str]]:
    """Staying quiet is a button, and not something typed."""
    return [[message.text for message in script if message.text] for script in every_script()]
