"""What a character keeps of the last meeting, when the trainee asks to be remembered."""

from dataclasses import dataclass
from enum import StrEnum

MET_BEFORE = "met_before"


class Parting(StrEnum):
    WARM = "parted_warmly"
    COOL = "parted_coolly"
    HURT = "parted_badly"


PAST = (MET_BEFORE, *Parting)
"""A scenario's lines can wait for these, as they do for a memory."""


@dataclass(frozen=True)
class LastMeeting:
    parting: Parting
    name: str | None = None
    """The name that the trainee gave in the scene."""
    told: tuple[str, ...] = ()
