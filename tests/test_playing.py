"""The trained judge and the written lines together, as a trainee meets them."""

import pytest

from engine.conversation.message import Message
from engine.scenarios import builtin
from engine.scoring.evaluation import evaluate


@pytest.fixture
def talk(make_practice, judge, james):
    practice = make_practice(judge)

    def talk(script, seed=1, scenario=james):
        messages = [Message(line) if isinstance(line, str) else line for line in script]
        session = practice.play_through(practice.start(scenario, seed=seed), messages)
        return session, practice.store.memory(session, len(session.turns))

    return talk


@pytest.mark.parametrize("seed", [1, 2, 5])
@pytest.mark.parametrize(
    ("kind", "ending", "grades"),
    [
        ("skilled", "deep_connection", "SAB"),
        ("repairing", "deep_connection", "ABC"),
        ("harmful", "npc_withdrawal", "E"),
        ("small_talk", "max_turns", "DE"),
    ],
)
def test_each_kind_of_trainee_gets_what_it_earned(talk, james, kind, ending, grades, seed):
    for script in builtin.scripted_trainees(james)[kind]:
        session, _ = talk(script, seed)
        assert session.end_reason == ending
        assert evaluate(session).grade.letter in grades
        assert len({turn.reply for turn in session.turns}) == len(session.turns)


@pytest.mark.parametrize("scenario_id", builtin.ids()[1:])
@pytest.mark.parametrize(
    ("kind", "ending"),
    [("skilled", "deep_connection"), ("harmful", "npc_withdrawal"), ("small_talk", None)],
)
def test_the_other_characters_can_be_won_and_lost(talk, scenario_id, kind, ending):
    scenario = builtin.load(scenario_id)
    for script in builtin.scripted_trainees(scenario)[kind]:
        session, _ = talk(script, scenario=scenario)
        assert session.end_reason == ending if ending else session.end_reason != "deep_connection"


def test_kindness_without_the_direct_question_does_not_reach_a_friend_at_risk(talk):
    theo = builtin.load("theo")
    session, _ = talk(builtin.scripted_trainees(theo)["avoiding"][0], scenario=theo)
    assert session.end_reason == "max_turns"
    assert evaluate(session).grade.letter in "CDE"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Hello! Any idea what time the bus gets here?", "ten past"),
        ("so what do people call you", "james"),
        ("Have you got any pets at home?", "dog"),
    ],
)
def test_he_answers_what_was_asked(talk, question, answer):
    assert answer in talk([question])[0].turns[0].reply.lower()


@pytest.mark.parametrize(
    "question",
    [
        "Is there someone who could be with you tonight?",
        "Is there anybody at home you get to say this stuff to?",
    ],
)
def test_asking_who_is_there_for_him_is_answered_and_not_taken_for_an_offer(talk, question):
    assert talk([question])[1].answered[-1] == "about_him_anyone"


def test_kind_words_are_not_answered_as_a_question_that_shares_their_wording(talk):
    session, memory = talk(
        ["So you keep it from them to protect them, and it leaves you on your own with it."]
    )
    assert session.turns[0].assessment.quality == "hit"
    assert "his_life_throw_back" not in memory.answered


def test_he_deflects_a_question_that_no_line_answers(talk, james):
    deflecting = [g for g in james.replies if "personal_question" in g.skills]
    deflections = [line for group in deflecting if not group.heard for line in group.wary]
    assert talk(["Do you floss?"])[0].turns[0].reply in deflections


def test_he_takes_the_trainees_name(talk):
    session, memory = talk(["My name is Priya."])
    assert memory.trainee_name == "Priya"
    assert "Priya" in session.turns[0].reply


def test_he_never_runs_out_of_lines_for_the_same_words(talk):
    session, _ = talk(["The bus is taking its time today."] * 10)
    assert len({turn.reply for turn in session.turns}) == 10
    assert all(turn.assessment.flags == ("repeat",) for turn in session.turns[1:])


def test_a_seed_repeats_a_session(talk, james):
    script = builtin.scripted_trainees(james)["skilled"][0]
    first, again, other = ([t.reply for t in talk(script, seed)[0].turns] for seed in (3, 3, 4))
    assert first == again != other
