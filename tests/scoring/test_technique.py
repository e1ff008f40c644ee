from dataclasses import replace

import pytest

from engine.scoring.technique import grade_turns, parts, technique
from tests.fakes import assessed
from tests.scoring.sessions import build


def graded(*turns, **options):
    return [(g.role, g.grade, g.weight) for g in grade_turns(build(*turns, **options))]


def test_the_worked_example_is_75():
    opener, _, repair = grade_turns(build("presence", "advice", "advice", discloses=False))
    assert [(g.role, g.grade, g.weight) for g in (opener, repair)] == [
        ("opener", 100, 3),
        ("repair", 0, 1),
    ]
    assert technique([opener, repair]) == 75


@pytest.mark.parametrize(
    ("turns", "last"),
    [
        (["small_talk: Hello there"], ("greeting", 100, 1)),
        (["small_talk: Hello there", "presence"], ("opener", 100, 3)),
        (["small_talk"], ("opener", 25, 3)),
        (["reflection", "reflection"], ("opener", 87.5, 2)),
        (["permission", "reflection"], ("opener", 100, 2)),
        (["permission", "small_talk"], ("opener", 30, 2)),
        (["advice", "apology"], ("repair", 100, 1)),
        (["advice", "validation"], ("repair", 62.5, 1)),
        (["presence", "goodbye"], ("close", None, 0)),
        (["presence", "goodbye+judging"], ("opener", 0, 2)),
        (["unscored"], ("opener", None, 0)),
    ],
)
def test_role_grade_and_weight(turns, last):
    assert graded(*turns)[-1] == last


def test_answering_his_question_weighs_nothing():
    session = build("small_talk", "information")
    asked = replace(session.turns[0], reply="You know when it's due?")
    answer = grade_turns(replace(session, turns=(asked, session.turns[1])))[1]
    assert (answer.role, answer.weight) == ("answer", 0)


def test_a_skill_that_the_judge_is_unsure_of_earns_half():
    session = build("presence")
    unsure = replace(session.turns[0], assessment=assessed("presence", confidence=0.3))
    assert grade_turns(replace(session, turns=(unsure,)))[0].grade == 62.5


def test_parts_combine_by_their_number_of_graded_turns():
    grades = grade_turns(build("presence", "advice", "apology", "advice"))
    assert parts(grades) == [("first_contact", 100, 1), ("disclosure", 25, 3)]
    assert technique(grades) == 43.8
