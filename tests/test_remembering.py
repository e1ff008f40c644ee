"""Reading what a message asks, and saying back what the trainee has told."""

import pytest

from engine.conversation import recall
from engine.conversation.message import Message
from engine.conversation.questions import is_offer, questions_in, without_preamble
from engine.conversation.spelling import Speller
from engine.conversation.subjects import subject_of, thing_named
from engine.voice.forbidden import is_repeatable
from tests.fakes import assessed


class PlainJudge:
    def assess(self, context, text, *, in_role=False):
        return assessed("closed_question" if "?" in text else "self_disclosure", length=len(text))


@pytest.fixture
def replies(make_practice, james):
    practice = make_practice(PlainJudge())

    def replies(*texts):
        session = practice.play_through(practice.start(james, seed=1), map(Message, texts))
        return [turn.reply.lower() for turn in session.turns]

    return replies


def test_he_remembers_what_he_was_told_and_invents_nothing(replies):
    told = ("im noor i just got here", "My cat is called Pickle.", "I work at the planetarium.")
    asked = ("What's my name?", "Do you remember my cat's name?", "Where did I say I work?")
    name, cat, work = replies(*told, *asked)[3:]
    assert "your name is noor" in name
    assert "your cat is called pickle" in cat
    assert "you work at the planetarium" in work
    assert "your name is" not in replies("im freezing", asked[0])[1]


@pytest.mark.parametrize(
    "asked",
    ["What did I tell you I'm called?", "Who did I say I am?", "How did I introduce myself?"],
)
def test_the_name_can_be_asked_for_without_the_word(replies, asked):
    assert "your name is noor" in replies("I'm Noor.", asked)[1]


def test_he_recalls_the_first_question(replies):
    said = ("Hello.", "Is the bus late?", "What was the first question I asked you?")
    assert '"is the bus late"' in replies(*said)[2]


def test_slips_are_mended_and_rare_words_are_left():
    speller = Speller(["Are you alright?", "I am always freezing", "deaf"], "to".__eq__)
    assert speller.mended("um, r yuo allways frezing") == "are you always freezing"
    assert speller.mended("decaf for Yuo") == "decaf for Yuo"


def test_a_question_asked_again_gets_the_same_facts(replies):
    asked = ("What's your dog's name?", "Sorry, what is your dog called?", "The name of your dog?")
    assert all("biscuit" in reply for reply in replies(*asked))


@pytest.mark.parametrize(
    ("question", "is_test"),
    [
        ("do you remember my name", True),
        ("Who did I say I was meeting?", True),
        ("My name is Sam, what's yours?", False),
        ("What can I say to make it easier?", False),
        ("How can I tell if you're safe tonight?", False),
        ("What did I say wrong?", False),
    ],
)
def test_what_tests_his_memory(question, is_test):
    assert recall.tests_memory(question) == is_test


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "Well, I was up all night with my twins, so excuse me.",
            "you were up all night with your twins",
        ),
        ("I'm Ola, I am a barber by the way", "you are a barber"),
        ("Oh my god that is awful.", None),
        ("I'm really sorry to hear that.", None),
        ("I think you look cold.", None),
        ("All I have had is a cracker.", None),
        ("It blew straight through my winter coat.", None),
    ],
)
def test_saying_it_back(text, said):
    assert recall.said_back(text) == said


@pytest.mark.parametrize(
    ("question", "subject"),
    [
        ("Have you ever been to New Zealand before?", "New Zealand"),
        ("what do you think about electric cars", "electric cars"),
        ("Is your wife alive?", None),
        ("Do you want to talk about it?", None),
    ],
)
def test_the_subject_of_a_question(question, subject):
    assert subject_of(question) == subject


@pytest.mark.parametrize(
    ("text", "thing"),
    [
        ("that is a banjo btw", "a banjo"),
        ("Same engine as the van of my brother-in-law.", "your brother-in-law"),
        ("It took a long while.", None),
        ("Then the kettle boiled.", None),
        ("It is my aunt's.", None),
    ],
)
def test_the_thing_that_a_remark_names(text, thing):
    assert thing_named(text) == thing


def test_offers_and_preambles():
    assert [is_offer(q) for q in ("Can I get you a tea?", "Can I ask your age?")] == [True, False]
    assert without_preamble("Sorry to ask, but when is the bus?") == "when is the bus?"


def test_some_words_are_never_said_back():
    assert [is_repeatable(said) for said in ("you have pills", "you have twins")] == [False, True]


def test_an_unmarked_question_is_more_than_the_words_that_the_judge_marked():
    opinion = assessed("closed_question", length=len("are you"))
    assert questions_in("are you worried about it", opinion) == ["are you worried about it"]


def test_half_a_clause_is_not_said_back():
    assert recall.said_back("I always sit where I can see the door.") is None
    assert recall.said_back("I always sit at the back.") == "you always sit at the back"
