"""The on-device model's prompt. A small model keeps a part in a play, and loses it in a chat."""

import re

from engine.conversation.message import speech_in
from engine.conversation.records import Session
from engine.scenarios.schema import BLANK, Scenario
from engine.voice.interface import Prompting

_SCRIPT = """\
{title}: a play

Notes for the actor who plays {name}:
{persona}

Earlier in the play:
{examples}
The scene: {scene}

{name}: {opening}
{dialogue}"""
_LONGEST_PERSONA = 900
_LONGEST_LINE = 240
_MOST_EXAMPLES = 6
_MOST_FACTS = 2
# Given more of the talk, a small model goes back to an earlier subject.
_LAST_EXCHANGES = 2


def script_so_far(session: Session) -> str:
    scenario = session.scenario
    latest = session.played[-_LAST_EXCHANGES:]
    return _SCRIPT.format(
        title=scenario.title,
        name=scenario.character,
        persona=_one_line(scenario.persona, _LONGEST_PERSONA),
        examples=_examples(scenario),
        scene=_one_line(scenario.scene),
        opening=_one_line(speech_in(session.opening_line)),
        dialogue="".join(_exchange(scenario, turn.text, turn.reply) for turn in latest),
    )


def script_for(prompting: Prompting) -> str:
    scenario = prompting.scenario
    facts = " ".join(map(_one_line, [*prompting.retrieved.facts][:_MOST_FACTS]))
    direction = f"({facts})\n" if facts else ""
    said = f"{scenario.trainee_role}: {_one_line(prompting.message.text)}\n"
    return f"{script_so_far(prompting.session)}{direction}{said}{scenario.character}:"


def own_lines(session: Session) -> str:
    """What the character has said in the script, with the space that leads into each line."""
    replies = [turn.reply for turn in session.played[-_LAST_EXCHANGES:]]
    lines = (session.opening_line, *replies)
    return "".join(f" {_one_line(speech_in(line))}" for line in lines)


def _examples(scenario: Scenario) -> str:
    pairs = [(sample.heard, sample.say) for sample in scenario.samples] or [
        (group.heard[0], group.wary[0])
        for group in scenario.replies
        if group.heard and group.wary and not (group.needs or group.after or group.until)
        if "neutral" in group.quality and not BLANK.search(group.wary[0])
    ]
    spread = pairs[:: max(len(pairs) // _MOST_EXAMPLES, 1)][:_MOST_EXAMPLES]
    return "".join(_exchange(scenario, heard, line) for heard, line in spread)


def _exchange(scenario: Scenario, said: str, reply: str) -> str:
    theirs = f"{scenario.character}: {_one_line(speech_in(reply)) or '...'}\n"
    return f"{scenario.trainee_role}: {_one_line(said) or '...'}\n{theirs}"


def _one_line(text: str, longest: int = _LONGEST_LINE) -> str:
    """With no line break or bracket, a trainee's words cannot become a direction or his line."""
    flat = " ".join(re.sub(r"[()\[\]*]", " ", text).split())
    return flat if len(flat) <= longest else f"{flat[: longest // 2]} ... {flat[-longest // 2 :]}"
