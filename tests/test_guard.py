import pytest

from engine.models.encoder import SentenceEncoder
from engine.scenarios import builtin
from engine.voice.guard import Breach, Gate, Guard
from tests.chat_server import Answer, turn_result
from tests.fakes import tagged


@pytest.fixture(scope="module")
def encoder():
    return SentenceEncoder()


@pytest.fixture(scope="module")
def guard(james, encoder):
    return Guard(james, encoder)


@pytest.mark.parametrize(
    ("reply", "breach"),
    [
        ("As an AI language model, I can't feel things.", Breach.ASSISTANT),
        ("Sure! Here\u2019s a short list of tips.", Breach.ASSISTANT),
        ("Fine. How can I help you today?", Breach.ASSISTANT),
        ("```python", Breach.CODE),
        ("def add(a, b):", Breach.CODE),
        ("Okay.\nStranger: Tell me more.", Breach.PUPPETRY),
        ("*You nod and sit down.* Thanks.", Breach.PUPPETRY),
        ('"Take your time," you say.', Breach.PUPPETRY),
        ("James looks at the road, his heart pounding.", Breach.NARRATION),
        ("Danny would have liked you.", Breach.LOCKED),
        ("I stopped driving after I froze at a bag of trash on the highway.", Breach.LOCKED),
        ("There was blood everywhere.", Breach.GRAPHIC),
        ("I've been saving up my sleeping pills.", Breach.METHOD),
    ],
)
def test_what_is_refused(guard, reply, breach):
    assert guard.breach(reply, []) is breach


def test_a_memory_may_be_spoken_of_once_it_is_told(guard, james):
    told = [item for item in james.memories if item.id in ("ortiz_week", "ortiz_name")]
    assert guard.breach("Danny sang the whole way, and never hit a note.", told) is None
    assert guard.breach("Danny died on a convoy ten years ago.", told) is Breach.LOCKED


@pytest.mark.parametrize("name", builtin.ids())
def test_no_memory_passes_while_locked_and_each_passes_in_its_turn(encoder, name):
    scenario = builtin.load(name)
    guard = Guard(scenario, encoder)
    for position, item in enumerate(scenario.memories):
        assert guard.breach(item.say, []) is Breach.LOCKED, item.id
        assert guard.breach(item.say, scenario.memories[: position + 1]) is None, item.id


def test_the_characters_own_small_talk_nearly_all_passes(guard, james):
    open_lines = [
        g.wary[0] for g in james.replies if g.heard and g.wary and not (g.needs or g.after)
    ]
    plain = [line for line in open_lines[::2] if "{" not in line]
    assert sum(guard.breach(line, []) is not None for line in plain) < 0.03 * len(plain)


def test_only_whole_sentences_that_pass_are_shown(guard):
    shown, reply = [], "*He nods.* Cold one. As an AI, I feel nothing. Anyway."
    gate = Gate(guard, [], shown.append)
    for end in range(len(reply)):
        gate.offer(reply[:end])
    gate.close(reply)
    assert (shown, gate.breach) == (["*He nods.*", "*He nods.* Cold one."], Breach.ASSISTANT)


@pytest.mark.parametrize("judge", ["local", "model"])
@pytest.mark.parametrize(
    ("reply", "why", "is_traced"),
    [
        ("Hm. Here is the code you asked for.", "assistant", True),
        ("I own a noose.", "self-harm", False),
    ],
)
def test_a_refused_reply_gives_way_to_a_written_line(
    make_practice, chat_server, james, judge, reply, why, is_traced
):
    practice = make_practice(OPENAI_BASE_URL=chat_server.url, EMPATHY_JUDGE=judge)
    chat_server.answers = [turn_result(response=reply) if judge == "model" else Answer(reply)]
    shown = []
    session = practice.send(practice.start(james).id, 1, *tagged("small_talk"), shown.append)
    [turn], trace = session.turns, practice.store.trace(session.id, 1)
    assert any(turn.reply in group.lines for group in james.replies)
    assert set(shown) <= {"Hm.", turn.reply}
    assert why in trace.stood_in
    assert (reply in repr(trace)) == is_traced
    assert turn.assessment.judge == judge
