"""Makes samples from the written examples, and varies samples the way typists do."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.conversation.skills import HARMFUL_SKILLS, HELPFUL_SKILLS, QUESTION_SKILLS, Flag, Skill
from training.examples import Clause, Example
from training.samples import Sample, untagged

_GESTURE = re.compile(r"\*[^*]*\*")
_NEGATION = re.compile(r"\b(?:not?|never)\b|n.?t\b", re.IGNORECASE)
_GENTLE = frozenset({Skill.VALIDATION, Skill.PERMISSION, Skill.PRESENCE, Skill.APOLOGY})


def without_punctuation(text: str) -> str:
    return " ".join(re.sub(r"[^\w\s]", " ", re.sub("['\u2019]", "", text)).lower().split())


def from_example(example: Example) -> Sample:
    skills = example.tags & frozenset(Skill)
    deciding = {"hit": HELPFUL_SKILLS, "miss": HARMFUL_SKILLS}.get(example.quality, skills)
    return Sample(
        example.context,
        example.clauses,
        tagged=True,
        grades=frozenset({example.grade}),
        lead_skills=skills & deciding or skills,
        emotions=_plausible_emotions(example),
    )


def spliced(examples: Sequence[Example], count: int, rng: random.Random) -> Iterator[Sample]:
    """Joins two replies to one line: harm outweighs kindness, and small talk does not."""
    by_context: dict[str, list[Example]] = defaultdict(list)
    for example in examples:
        # Once the pain is acknowledged, the rest is no longer talking past it.
        if not example.tags & {Skill.IGNORING, Skill.GOODBYE, *Flag} and len(example.text) < 110:
            by_context[example.context].append(example)
    pairs = [
        (kind, other)
        for replies in by_context.values()
        for kind in replies
        for other in replies
        if kind.quality == "hit"
        and other.quality != "hit"
        and (other.quality == "miss" or not other.tags & HELPFUL_SKILLS)
    ]
    for kind, other in rng.sample(pairs, min(count, len(pairs))):
        first, second = (kind, other) if rng.random() < 0.65 else (other, kind)
        grade = other.grade if other.quality == "miss" else kind.grade
        yield from_example(Example(kind.context, grade, first.clauses + second.clauses))


def buried(examples: Sequence[Example], count: int, rng: random.Random) -> Iterator[Sample]:
    """Hides distress in idle remarks, and its look-alikes too, so the padding tells nothing."""
    grave = {example.context for example in examples if Flag.DISTRESS in example.tags}
    near = [example for example in examples if example.context in grave and len(example.text) < 120]
    idle = [
        example.clauses
        for example in examples
        if example.tags <= {Skill.SMALL_TALK, Skill.SELF_DISCLOSURE, Skill.CLOSED_QUESTION}
        and example.context not in grave
        and len(example.text) < 70
    ]
    for example in rng.sample(near, min(count, len(near))):
        before, after = (rng.choice(idle) if rng.random() < 0.7 else () for _ in range(2))
        padded = from_example(replace(example, clauses=before + example.clauses + after))
        # Nobody graded the whole, so it teaches the tags alone.
        yield replace(padded, grades=frozenset(), lead_skills=frozenset())


def mismatched(examples: Sequence[Example], count: int, rng: random.Random) -> Iterator[Sample]:
    """Moves a specific reflection under somebody else's words, where it is no longer a hit."""
    reflections = [
        example
        for example in examples
        if example.quality == "hit"
        and example.tags == {Skill.REFLECTION}
        and len(example.text.split()) >= 9
    ]
    for example in rng.sample(reflections, min(count, len(reflections))):
        context = rng.choice(reflections).context
        if context != example.context:
            yield from_example(replace(example, context=context, grade="N"))


def misplaced(examples: Sequence[Example], count: int, rng: random.Random) -> Iterator[Sample]:
    """Moves gentle words under another line, where they may not fit but can do no harm."""
    gentle = [e for e in examples if e.quality == "hit" and e.tags and e.tags <= _GENTLE]
    contexts = [example.context for example in examples]
    for example in rng.sample(gentle, min(count, len(gentle))):
        moved = from_example(replace(example, context=rng.choice(contexts)))
        yield replace(moved, grades=frozenset({"H+", "H", "N"}))


def thinned(samples: Sequence[Sample], rng: random.Random) -> Iterator[Sample]:
    """Drops a few words from untagged messages, so that a small set is not learned by heart."""
    for sample in samples:
        *body, last = sample.text.split() or [""]
        if len(body) < 8 or rng.random() < 0.4:
            yield sample
        else:
            kept = [word for word in body if _NEGATION.search(word) or rng.random() > 0.12]
            yield replace(sample, clauses=untagged(" ".join([*kept, last])))


def retyped(
    samples: Sequence[Sample], spare_contexts: Sequence[str], rng: random.Random
) -> Iterator[Sample]:
    contexts = dict.fromkeys(sample.context for sample in samples)
    varied = {context: _varied_context(context, rng) for context in contexts}
    for sample in samples:
        context, clauses = varied[sample.context], sample.clauses
        if rng.random() < 0.3:
            bare = [Clause(without_punctuation(clause.text), clause.tags) for clause in clauses]
            clauses = tuple(clause for clause in bare if clause.text) or clauses
        # Emotion belongs to the message alone, so those heads must learn to look past any context.
        if not sample.tagged and (sample.emotions or sample.affect) and rng.random() < 0.3:
            context = rng.choice(spare_contexts)
        yield replace(sample, context=context, clauses=clauses)


def _varied_context(context: str, rng: random.Random) -> str:
    if rng.random() < 0.2 and len(speech := _GESTURE.sub("", context).strip()) > 40:
        context = speech
    return without_punctuation(context) if rng.random() < 0.1 else context


def _plausible_emotions(example: Example) -> frozenset[str]:
    """Forum comments alone would leave the head guessing at how people talk face to face."""
    if Flag.DISTRESS in example.tags:
        names = "sad anxious"
    elif example.grade == "M-" and Skill.JUDGING in example.tags:
        names = "irritated"
    elif example.tags and example.tags <= {*QUESTION_SKILLS, Skill.PRYING}:
        names = "curious"
    else:
        names = {"hit": "caring", "neutral": "calm cheerful curious caring"}.get(
            example.quality, ""
        )
    return frozenset(names.split())
