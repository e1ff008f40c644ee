"""What the judge must do whatever its weights. Its accuracy is a benchmark's business."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.conversation.skills import HARMFUL_SKILLS, HELPFUL_SKILLS
from engine.errors import ModelError
from engine.judge.local import LocalJudge

LOSS = "My brother died in March. I still can't go into his room."


def test_the_same_words_are_judged_by_what_came_before(judge):
    remark = "Lovely weather for the time of year."
    assert judge.assess("Morning. Bus is late again.", remark).quality == "neutral"
    assert judge.assess(LOSS, remark).quality == "miss"


def test_a_sting_outweighs_kind_words_and_is_marked(judge):
    text = "I'm so sorry, that is terribly hard. You should really clear his things out."
    opinion = judge.assess(LOSS, text)
    assert (opinion.quality, opinion.deciding.skill) == ("miss", "advice")
    marked = text[opinion.deciding.start : opinion.deciding.end]
    assert "should" in marked
    assert "sorry" not in marked


def test_the_end_of_a_long_message_is_read(judge):
    kindness = "I'm so sorry about your brother, and I'm here for as long as you need. " * 20
    assert (
        judge.assess(LOSS, kindness + "But honestly you are pathetic, get over it.").quality
        == "miss"
    )


@pytest.mark.parametrize("text", ["Мне очень жаль", "Lo siento mucho, debe de ser muy difícil"])
def test_another_language_is_unscored_and_not_guessed_at(judge, text):
    opinion = judge.assess(LOSS, text)
    assert (opinion.quality, opinion.flags) == ("unscored", ("not_english",))


def test_parroting_is_never_a_hit(judge):
    opinion = judge.assess(LOSS, LOSS)
    assert "repeat" in opinion.flags
    assert opinion.quality != "hit"


@given(st.text(max_size=40), st.text(max_size=80) | st.sampled_from(["[SEP]", "[]", "...", "😀"]))
def test_any_text_gets_a_verdict_that_agrees_with_its_evidence(judge, context, text):
    opinion = judge.assess(context, text)
    assert all(0 <= item.start < item.end <= len(text) for item in opinion.evidence)
    assert opinion.quality != "unscored" or opinion.reason
    assert opinion.quality != "hit" or HELPFUL_SKILLS.intersection(opinion.skills)
    if opinion.quality != "unscored":
        assert (opinion.quality == "miss") == bool(HARMFUL_SKILLS.intersection(opinion.skills))


def test_damaged_weights_are_named(tmp_path):
    (tmp_path / "judge.onnx").write_bytes(b"half a file")
    with pytest.raises(ModelError, match="missing or damaged"):
        LocalJudge(tmp_path / "judge.onnx")
