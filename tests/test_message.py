import pytest

from engine.conversation.message import given_name, typed_message, without_address
from engine.errors import InputError


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "empty"), (" \n\u200b\x00", "empty"), ("a" * 2001, "2,001 characters")],
)
def test_refused_with_the_reason(text, reason):
    with pytest.raises(InputError, match=reason):
        typed_message(text)


def test_the_limit_itself_is_allowed_and_control_characters_are_dropped():
    assert len(typed_message("a" * 2000).text) == 2000
    assert typed_message(" hi\x00\x1b there\ud800 ").text == "hi there"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Hi, I'm Sam.", "Sam"),
        ("I\u2019m Zoë by the way", "Zoë"),
        ("my name is priya", "Priya"),
        ("I'm sorry.", None),
        ("I'm Not Going Anywhere", None),
        ("Okay", None),
        ("Cold one. Name's Gil.", "Gil"),
        ("His name's Rex.", None),
        ("My name is not important.", None),
        ("I'm Army, too.", None),
    ],
)
def test_names(text, name):
    assert given_name(text) == name


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Oh Ann, that sounds frightening.", "that sounds frightening."),
        ("ann you look worn out", "you look worn out"),
        ("How are you sleeping, Ann?", "How are you sleeping?"),
        ("Is your name Ann?", "Is your name Ann?"),
        ("Hello, Ann.", "Hello, Ann."),
    ],
)
def test_a_name_is_dropped_only_where_it_addresses_them(text, rest):
    assert without_address(text, "Ann") == rest
