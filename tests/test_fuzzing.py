"""Whatever a parser is given, it returns something sound or raises an EmpathyError.

For a longer search, with fresh examples: pytest tests/test_fuzzing.py --hypothesis-profile long
"""

import base64
import io
import json
import math
import os
import re
import tempfile
import uuid
import zlib
from contextlib import suppress
from dataclasses import replace
from html import unescape
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from engine import markup, text_files
from engine.cli import judge as judge_command
from engine.coaching.guidance import Guidance
from engine.conversation.message import Message, storable
from engine.conversation.result import TurnResult
from engine.conversation.retrieval import Retrieved
from engine.conversation.skills import Quality, Skill
from engine.errors import EmpathyError, InputError, SettingsError
from engine.exports.documents import session_document
from engine.importing import Choices, Importing
from engine.imports.speech import name_key
from engine.scenarios import editing, files, plain_yaml
from engine.scoring.evaluation import evaluate
from engine.settings import load_settings, parse_settings
from engine.voice import play_script
from engine.voice.structured import field_so_far, parse_answer
from tests.fakes import TaggedJudge, play
from tests.scoring.sessions import build
from tests.test_importing import FILES

PIECES = [
    *" \t\n\r\0\x1b\x85\xa0\u2028\ufeff\ud800\u0301\uff1a\U0001f600:,;|\"'\\*-.#&!%~@=<>[]{}()",
    *("Sam", "Pat", "speaker", "text", "0:1 --> 0:2", "<v ", "&#", "---\n", "```", ": ", "\n\n"),
    *("\\ud800", "\\u0000", "\\UFFFFFFFF", "null", "NaN", "1e999", "9" * 5000, "[" * 5000),
]
STARTER = files.parse_scenario(editing.starter(), "It")
ANSWER = {
    "observation": "You named it.",
    "emotion_assessment": {"valence": 0.1, "arousal": 0.3, "label": "calm"},
    "empathy_quality": "hit",
    "trust_shift": 0.1,
    "npc_internal_mood": "cautious",
    "response": '*He nods.* "Fine", I said.\nCafé?',
    "should_end_turn": False,
    "next_step": "continue",
}
GUIDANCE = (
    "---\ntitle: Ours\n---\n# Listening\n\nNever say:\n\n- *At least* it is [over](a.md).\n"
    "- `Cheer up` &amp; <b>smile</b>.\n\n> Wait. Then ask!\n\n```\ncode\n```\n"
)
VARIABLES = {
    "EMPATHY_HOME": "~/empathy",
    "EMPATHY_VOICE": "api",
    "EMPATHY_JUDGE": "local",
    "EMPATHY_LOCAL_MODEL": "135m",
    "EMPATHY_TIMEOUT": "2.5",
    "EMPATHY_COACHES": "cora@example.org, cy@example.org",
    "EMPATHY_TRAINEES": "@example.org",
    "EMPATHY_PUBLIC_DEMO": "no",
    "EMPATHY_DEMO_TURNS": "30",
    "OPENAI_API_KEY": "a-key",
    "OPENAI_BASE_URL": "http://localhost:11434/v1",
    "OTEL_EXPORTER_OTLP_ENDPOINT": "http://[::1]:4318",
    "OTEL_EXPORTER_OTLP_HEADERS": "team=a%20b,key=c",
    "OPIK_URL_OVERRIDE": "http://localhost:5173/api",
    "LANGSMITH_API_KEY": "a-key",
    "LANGSMITH_ENDPOINT": "https://example.org:443",
}

pieces = st.sampled_from(PIECES) | st.text(max_size=4)
anything = st.lists(pieces, max_size=20).map("".join)
json_values = st.recursive(
    st.sampled_from([None, True, -1, 0, 1, 2, 99, 2**63, 1e308, math.inf, "", ":", "hit", "0" * 32])
    | st.sampled_from(["0001-01-01T00:00:00+12:00", "9999-12-31T23:59:59-12:00"])
    | st.floats()
    | anything,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(pieces, inner, max_size=3),
    max_leaves=4,
)
# No example reads what another has left behind.
sharing_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@st.composite
def mutated(draw, *valid):
    text = draw(st.sampled_from(valid))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from([0, 0, 1, 3, 10, 40, len(text)]))
        text = text[:start] + draw(pieces | st.sampled_from(["", text[start:end] * 2])) + text[end:]
    return text


def near(*valid):
    return st.one_of(mutated(*valid), anything)


def as_file(texts):
    encodings = st.sampled_from(["utf-8", "utf-8", "utf-16", "utf-16-be", "cp1252"])
    return st.builds(lambda text, encoding: text.encode(encoding, "replace"), texts, encodings)


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


@st.composite
def altered(draw, valid):
    """Still JSON, so that it gets past the syntax to the checks behind it."""
    copy = json.loads(json.dumps(valid))
    places = list(places_in(copy))
    holder, key = places[draw(st.integers(0, len(places) - 1))]
    if draw(st.integers(0, 5)):
        holder[key] = draw(json_values)
    else:
        del holder[key]
    return copy


def check_import(practice, content, choices):
    importing = Importing(practice)
    with suppress(EmpathyError):
        assert all(importing.speakers(content))
    try:
        result = importing.add(content, "a file", choices)
    except EmpathyError:
        return
    assert result.ids
    for key in result.ids:
        whole = practice.store.whole(practice.store.get(key))
        document = session_document(evaluate(whole.session))
        json.dumps(document, allow_nan=False, ensure_ascii=False).encode()


TRANSCRIPTS = {
    "arbitrary": st.binary() | as_file(anything),
    "any form": as_file(mutated(*FILES.values())),
    "tables": as_file(mutated(FILES["csv"], FILES["semicolons"], FILES["no heading"])),
    "captions": as_file(mutated(FILES["zoom"], FILES["teams"])),
}


@pytest.mark.parametrize("kind", TRANSCRIPTS)
@sharing_fixtures
@given(data=st.data(), partner=st.sampled_from([None, "Pat"]))
def test_transcripts(practice, kind, data, partner):
    check_import(practice, data.draw(TRANSCRIPTS[kind]), Choices("Sam", partner))


@sharing_fixtures
@given(
    st.sampled_from(["{0}: {1}\nSam: {2}", 'speaker,text\n"{0}","{1}"\nSam,"{2}"'])
    | st.just("0:1 --> 0:2\n<v {0}>{1}<v Sam>{2}"),
    st.lists(st.lists(pieces, min_size=1, max_size=2).map("".join), min_size=3, max_size=3),
)
def test_names_and_speeches_in_a_sound_transcript(practice, shape, parts):
    check_import(practice, shape.format(*parts).encode(errors="replace"), Choices("Sam"))


@pytest.fixture
def exported(practice, coach):
    session = play(practice, STARTER, "presence", "advice", "goodbye")
    coach.reviewing.overrule(session.id, 2, Quality.NEUTRAL, [Skill.INFORMATION], "It is a fact.")
    return json.loads(coach.exporting.sessions_json())[0]


@sharing_fixtures
@given(st.data())
def test_documents_with_no_record(practice, data):
    turns = [{"text": "Go on.", "reply": "Well."}]
    document = {"trainee": "Ada", "character": "Pat", "opening": "Hello.", "turns": turns}
    text = data.draw(near(json.dumps([document])) | altered(document).map(json.dumps))
    check_import(practice, text.encode(errors="replace"), Choices())


@sharing_fixtures
@given(st.data())
def test_exported_documents(practice, exported, data):
    text = data.draw(mutated(json.dumps(exported)) | altered(exported).map(json.dumps))
    check_import(practice, text.encode(errors="replace"), Choices())


def repacked(document, record):
    """Under a new id, as a session that is here already would not be stored again."""
    packed = json.dumps(record).replace(document["session_id"], key := uuid.uuid4().hex)
    content = base64.b64encode(zlib.compress(packed.encode())).decode()
    changes = {"session_id": key, "record": {"format": 1, "packed": content}}
    return json.dumps(document | changes).encode()


def record_in(document):
    return json.loads(zlib.decompress(base64.b64decode(document["record"]["packed"])))


@sharing_fixtures
@given(st.data())
def test_the_record_inside_a_document(practice, exported, data):
    record = record_in(exported)
    scenario = record["session"].pop("scenario")
    part = data.draw(st.sampled_from(["session", "memories", "traces"]))
    record[part] = data.draw(altered(record[part]))
    # Left alone, or its many fields would take most of the changes.
    record["session"]["scenario"] = scenario
    check_import(practice, repacked(exported, record), Choices())


@given(st.binary() | as_file(anything), st.integers(1, 50))
def test_text_files(content, limit):
    with suppress(EmpathyError):
        text = text_files.decoded(content, "It", limit)
        assert len(text) <= limit
        assert "\r" not in text
        text.encode()


@given(st.text("ab \n", max_size=40), st.integers(1, 8))
def test_lines_keep_their_numbers_past_an_overlong_one(text, limit):
    found = dict(text_files.numbered_lines(io.StringIO(text), limit))
    lines = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    assert found.keys() >= lines.keys()
    for number, line in lines.items():
        assert found[number] == line if len(line) <= limit else len(found[number]) > limit


@given(near(editing.starter()) | altered(files.fields_of(STARTER)).map(json.dumps))
def test_scenarios(text):
    try:
        scenario = files.parse_scenario(text, "It")
    except EmpathyError as error:
        str(error).encode()
    else:
        assert files.parse_scenario(files.as_yaml(scenario), "It") == scenario


@given(st.dictionaries(st.sampled_from("abc"), st.lists(anything.map(storable), max_size=3)))
def test_yaml_reads_back_as_written(content):
    assert plain_yaml.read(plain_yaml.write(content), "It").content in (content, content or None)


@given(
    near(json.dumps(ANSWER), f"```json\n{json.dumps(ANSWER)}```") | altered(ANSWER).map(json.dumps)
)
def test_a_chat_models_answer(text):
    partial = field_so_far(text, "response")
    assert partial == storable(partial)
    with suppress(EmpathyError):
        answer = parse_answer(TurnResult, text)
        assert -0.3 <= answer.trust_shift <= 0.3
        assert answer.response == storable(answer.response).strip()


@given(st.text(), st.booleans(), st.integers(0, 60))
def test_an_answer_cut_short_shows_the_start_of_its_reply(reply, as_ascii, lost):
    text = json.dumps({"response": reply}, ensure_ascii=as_ascii)
    assert field_so_far(text, "response") == storable(reply)
    assert storable(reply).startswith(field_so_far(text[:-lost], "response"))


@given(anything, anything, anything)
def test_no_words_add_a_line_or_a_direction_to_the_play(earlier, reply, latest):
    def script(earlier, reply, latest):
        session = build("presence")
        session = replace(session, turns=(replace(session.turns[0], text=earlier, reply=reply),))
        prompting = SimpleNamespace(
            session=session,
            scenario=session.scenario,
            message=Message(latest),
            retrieved=Retrieved(),
        )
        return play_script.script_for(prompting)

    found, plain = script(earlier, reply, latest), script("a", "b", "c")
    assert len(found.splitlines()) == len(plain.splitlines())
    assert all(found.count(mark) == plain.count(mark) for mark in "()[]*")
    assert len(found) < len(plain) + 750


ROW = {"context": "My dog died.", "text": "reflection: You miss him."}


@sharing_fixtures
@given(st.lists(near(json.dumps(ROW)) | altered(ROW).map(json.dumps), max_size=3))
def test_each_row_to_judge_gets_one_answer(monkeypatch, empathy, rows):
    monkeypatch.setattr(judge_command, "_judge_in_use", TaggedJudge)
    # Past the start, which is all that is read to tell whether it is a text file.
    text = "\n" * 512 + "\n".join(rows)
    Path("rows.jsonl").write_bytes(text.encode(errors="replace"))
    answers = [json.loads(line) for line in empathy("judge", "rows.jsonl").splitlines()]
    lines = re.split("[\r\n]", text)
    assert len(answers) == sum(bool(line.removeprefix("\ufeff").strip()) for line in lines)
    assert all(answer["quality"] in set(Quality) for answer in answers)


@sharing_fixtures
@given(st.binary() | as_file(near(GUIDANCE)))
@example(content="Wait.\0".encode("utf-16"))
@example(content="\ufeff".encode("utf-16"))
def test_guidance(tmp_path, content):
    guidance = Guidance(Path(tempfile.mkdtemp(dir=tmp_path)))
    try:
        guidance.add("ours.md", content)
    except EmpathyError:
        assert guidance.files() == []
    else:
        assert guidance.passages()
        for passage in guidance.passages():
            assert 0 < len(passage.text) <= 450
            assert passage.text == storable(passage.text)


def check_settings(found):
    assert 0 < found.timeout_seconds <= 3600
    assert found.demo_turns > 0
    assert all("@" in address for address in found.coaches | found.trainees)
    for url in filter(None, (found.base_url, found.tracing and found.tracing.url)):
        parts = urlsplit(url)
        assert parts.scheme in ("http", "https")
        assert parts.hostname
        assert parts.port != 0
    for name, value in found.tracing.headers if found.tracing else ():
        assert re.fullmatch("[ -~]+", name + value)


@given(st.sampled_from(list(VARIABLES)), st.sampled_from(["otlp", "opik", "langsmith"]), st.data())
def test_settings(name, tracing, data):
    changes = {name: data.draw(near(VARIABLES[name])), "EMPATHY_TRACING": tracing}
    with suppress(EmpathyError):
        check_settings(parse_settings(VARIABLES | changes))


@sharing_fixtures
@given(as_file(near("".join(f'{name}="{value}"\n' for name, value in VARIABLES.items()))))
def test_a_dotenv(monkeypatch, content):
    monkeypatch.delenv("EMPATHY_HOME", raising=False)
    Path(".env").write_bytes(content)
    with suppress(EmpathyError):
        check_settings(load_settings())


@given(anything, anything)
def test_markup_keeps_text_as_text(text, title):
    parts = re.fullmatch(r'<p title="([^"<>]*)">([^<>]*)</p>', markup.tag("p", text, title=title))
    assert (unescape(parts[1]), unescape(parts[2])) == (title, text)


@given(near("*He nods.* It was <b>loud</b> & close. *He looks away"))
def test_a_reply_loses_only_its_asterisks(reply):
    shown = (re.fullmatch('<span class="\\w+">([^<>]+)</span>', s) for s in markup.spoken(reply))
    kept = "".join(unescape(found[1]) for found in shown)
    assert re.sub(r"[*\s]", "", kept) == re.sub(r"[*\s]", "", reply)


@pytest.mark.parametrize(
    ("part", "name", "value"),
    [
        ("session", "trust_shift", math.nan),
        ("memories", "confidence_level", math.inf),
        ("traces", "duration_ms", math.nan),
        ("session", "started_at", "0001-01-01T00:00:00+12:00"),
        ("session", "started_at", "9999-12-31T23:59:59-12:00"),
    ],
)
def test_a_record_that_could_not_be_read_again_is_not_stored(practice, exported, part, name, value):
    record = record_in(exported)
    next(holder for holder, key in places_in(record[part]) if key == name)[name] = value
    with pytest.raises(InputError, match="damaged"):
        Importing(practice).add(repacked(exported, record), "a file", Choices())
    assert len(practice.store.all()) == 1


def test_a_partner_called_only_a_colon_is_refused(practice):
    with pytest.raises(InputError, match="Line 2 has text and no speaker"):
        Importing(practice).add(b"speaker,text\n:,Hello\nSam,Hi", "a file", Choices("Sam"))


def test_a_caption_with_an_endless_character_reference(practice):
    content = f"0:1 --> 0:2\n<v Pat>Hello<v Sam>Hi &#{'9' * 5000}; there".encode()
    result = Importing(practice).add(content, "a file", Choices("Sam"))
    assert practice.store.get(result.ids[0]).turns[0].text == "Hi \ufffd there"


def test_a_run_of_accents_is_not_normalised_whole():
    assert len(name_key("a" + "\u0301" * 5000 + "\u0316" * 5000)) <= 200


def test_tag_directives_by_the_thousand_are_refused_unparsed():
    with pytest.raises(InputError, match="%TAG"):
        plain_yaml.read("".join(f"%TAG !a{n}! b\n" for n in range(1000)) + "---\na: b", "It")


@pytest.mark.parametrize("stuck", ["9", "["])
def test_an_answer_stuck_on_one_token_shows_nothing(stuck):
    assert field_so_far('{"trust_shift": ' + stuck * 50_000, "response") == ""


def test_an_overlong_line_that_starts_blank_is_not_skipped():
    assert [number for number, _ in text_files.numbered_lines(io.StringIO("     a\nb"), 2)] == [
        1,
        2,
    ]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("EMPATHY_HOME", "~a\0b", "EMPATHY_HOME"),
        ("EMPATHY_HOME", "a\0b", "EMPATHY_HOME"),
        ("OPENAI_BASE_URL", "http://local\thost/v1", "OPENAI_BASE_URL"),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", "http://localhost:port", "address for traces"),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", "http://localhost:99999", "address for traces"),
    ],
)
def test_a_setting_that_would_fail_later_is_refused_at_once(name, value, cause):
    with pytest.raises(SettingsError, match=cause):
        parse_settings({name: value})


@pytest.mark.skipif(os.name == "nt", reason="Windows guesses a home for any name.")
def test_a_home_under_a_user_who_does_not_exist():
    with pytest.raises(SettingsError, match="EMPATHY_HOME"):
        parse_settings({"EMPATHY_HOME": "~empathy-data"})
