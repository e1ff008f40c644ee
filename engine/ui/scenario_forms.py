"""The inputs for each part of a scenario. Each returns the fields as they now read."""

from collections.abc import Iterable

import streamlit as st

from engine.conversation.cues import Cue, CueKind
from engine.conversation.disclosure import OPENNESS_FOR_LAYER
from engine.conversation.skills import HELPFUL_SKILLS, Quality, Skill
from engine.scenarios.editing import Fields, as_id
from engine.scenarios.schema import Disclosure, ReplyGroup, Scenario

_GESTURES = "Put body language between asterisks."
_CUE_KINDS = {
    CueKind.DISCLOSURE: "Something painful was shared",
    CueKind.GROUNDING: "They need steadying",
    CueKind.RISK: "A warning sign of suicide",
}
_LANDINGS = {Quality.HIT: "Landed", Quality.NEUTRAL: "Was neutral", Quality.MISS: "Hurt"}


def character(scenario: Scenario) -> Fields:
    fields: Fields = {"title": st.text_input("Title", scenario.title)}
    name, pronoun, role = st.columns(3)
    pronouns = ["he", "she", "they"]
    return fields | {
        "character": name.text_input("Character's name", scenario.character),
        "pronoun": pronoun.selectbox("Pronoun", pronouns, pronouns.index(scenario.pronoun)),
        "trainee_role": role.text_input("The trainee is their", scenario.trainee_role),
        "briefing": _paragraph("Briefing: what the trainee reads first", scenario.briefing),
        "content_note": st.text_input("Content note", scenario.content_note or ""),
        "opt_in": st.checkbox("Trainees must agree to the content note", scenario.opt_in),
        "scene": _paragraph("Scene: where and when", scenario.scene),
        "persona": _paragraph(
            "Persona: who they are and how they talk. Keep secrets for the memories",
            scenario.persona,
        ),
        "facts": _listed("Facts that they would tell anybody", scenario.facts),
        "opening": {
            "id": scenario.opening.id,
            "say": _paragraph(f"Their first words. {_GESTURES}", scenario.opening.say),
            "thought": scenario.opening.thought,
            "cue": _cue(scenario.opening.cue),
        },
    }


def memory(item: Disclosure | None, scenario: Scenario) -> Fields:
    fields: Fields = {
        "fact": st.text_input("The memory, as a plain statement", item.fact if item else ""),
        "say": _paragraph(f"In their own words. {_GESTURES}", item.say if item else ""),
    }
    layer, thread = st.columns(2)
    was = item.thread if item else next(iter(scenario.threads), "story")
    named = thread.text_input("Thread", was, help="A session follows one thread of the story.")
    return fields | {
        "layer": layer.selectbox(
            "Unlocks at",
            OPENNESS_FOR_LAYER,
            (item.layer if item else 1) - 1,
            format_func=lambda n: f"Layer {n}: {OPENNESS_FOR_LAYER[n]:.0%} openness",
        ),
        "thread": was if named == was else as_id(named),
        "cue": _cue(item.cue if item else None),
    }


def lines(item: ReplyGroup | None, scenario: Scenario) -> Fields:
    group = item or ReplyGroup(id="new")
    earlier = list(dict.fromkeys([None, group.needs, *(told.id for told in scenario.memories)]))
    return {
        "heard": _listed("When the trainee says something like", group.heard),
        "wary": _listed(f"They answer. {_GESTURES}", group.wary),
        "warm": _listed("Or, once they trust the trainee (optional)", group.warm),
        "withdrawn": _listed("Or, if they have withdrawn (optional)", group.withdrawn),
        "quality": st.multiselect(
            "Only if the message",
            _LANDINGS,
            [quality for quality in group.quality if quality in _LANDINGS],
            format_func=_LANDINGS.__getitem__,
        ),
        "needs": st.selectbox(
            "Only once they have told",
            earlier,
            earlier.index(group.needs),
            format_func=lambda moment: moment or "(at any time)",
        ),
    }


def _cue(cue: Cue | None) -> Fields | None:
    with st.container(border=True):
        st.caption("Cue (optional). It makes this a moment that the trainee is scored on meeting.")
        signal = st.text_input("What it signals, in a coach's words", cue.signal if cue else "")
        kind_column, skill_column = st.columns(2)
        kinds, given = [*_CUE_KINDS], cue.skill if cue else Skill.REFLECTION
        skills = sorted({*HELPFUL_SKILLS, given})
        fields: Fields = {
            "signal": signal,
            "kind": kind_column.selectbox(
                "Kind", kinds, kinds.index(cue.kind) if cue else 0, _CUE_KINDS.__getitem__
            ),
            "skill": skill_column.selectbox(
                "The skill that fits best",
                skills,
                skills.index(given),
                lambda skill: skill.replace("_", " ").capitalize(),
            ),
            "example": st.text_input("A reply that would meet it", cue.example if cue else ""),
        }
    return fields if signal.strip() or fields["example"].strip() else None


def _paragraph(label: str, text: str) -> str:
    return st.text_area(label, text, height="content")


def _listed(label: str, items: Iterable[str]) -> list[str]:
    shown = "\n".join(" ".join(item.split()) for item in items)
    typed = _paragraph(f"{label.removesuffix('.')}. One on each line", shown)
    return [line.strip() for line in typed.splitlines() if line.strip()]
