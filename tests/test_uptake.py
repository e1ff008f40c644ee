import pytest

from engine.coaching.debrief import improvement
from engine.conversation.uptake import takes_up
from engine.scoring.evaluation import evaluate
from tests.fakes import play
from tests.scoring.sessions import build

LINE = "*He rubs his wrist.* It's hard. I've been carrying her letters around since the funeral."
GENERAL = (
    "validation: That is a heavy thing.",
    "presence: I am here and there is no rush.",
    "open_question: What has it been like?",
    "permission: Say only what you want.",
    "affirmation: It took courage to tell me.",
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Not one letter opened, then.", True),
        ("what was she like", True),
        ("Is your wrist all right?", True),
        ("That was so LOUD", True),
        ("trucks startle me too", True),
        ("It\u2019s hard, James. You've been carrying a lot.", False),
        ("Thank you for saying it out loud.", False),
        ("So: it's hard, I've been carrying her letters around since the funeral. Wow.", False),
        ("", False),
    ],
)
def test_what_takes_up_the_scene(james, text, expected):
    assert takes_up(text, LINE, james) is expected


def test_one_particular_message_makes_kind_words_land_again(practice, james):
    session = play(practice, james, *GENERAL[:4], "reflection: The bang got to you.", GENERAL[4])
    qualities = [turn.assessment.quality for turn in session.turns]
    assert qualities == ["hit", "hit", "hit", "neutral", "hit", "hit"]


def test_a_talk_that_could_be_had_with_anybody_is_held_to_a_d_and_told_why():
    general = evaluate(build(*GENERAL))
    particular = evaluate(build("grounding: The truck has gone.", *GENERAL))
    assert general.technique > 70
    assert (general.grade.letter, particular.grade.letter in "SAB") == ("D", True)
    assert "pick up something" in improvement(general)
    assert "pick up something" not in improvement(particular)


def test_a_short_talk_is_not_held_down():
    assert evaluate(build(*GENERAL[:4])).grade.letter in "SAB"
