"""A dialogue reads back as the same speeches, however it was saved."""

import csv
import html
import io
import textwrap

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.errors import InputError
from engine.importing import Choices, Importing

# All within Windows-1252, so that every encoding can hold them.
NAMES = ["Sam", "Pat Lee", "Zoë", "O'Neil", "Mary-Jo", "Dr. Núñez", "Speaker 2", "jo"]
WORDS = ["I", "it", "was", "café", "3:15", "thing:", "well,", "no;", "-", "|", '"so"', '"', "&amp;"]
WORDS += ["<b>", "(sighs)", "NOTE", "12", "\u2019", "\u2014", "€5", "http://example.org", "*nods*"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]

words = st.sampled_from(WORDS) | st.text("abcXYZéß09.,;:!?'\"()|-", min_size=1, max_size=8)
speeches = st.lists(words, min_size=1, max_size=12).map(" ".join)
dialogues = st.builds(
    lambda names, texts: [(names[at % 2], text) for at, text in enumerate(texts)],
    st.lists(st.sampled_from(NAMES), min_size=2, max_size=2, unique=True),
    st.lists(speeches, min_size=2, max_size=8),
)
savings = st.tuples(st.sampled_from(ENCODINGS), st.sampled_from(["\n", "\r\n", "\r"]))
# Each example makes a session of its own, so they can share a database.
sharing_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def read_back(practice):
    def read_back(text, saving, trainee):
        encoding, ending = saving
        content = text.replace("\n", ending).encode(encoding)
        result = Importing(practice).add(content, "a file", Choices(trainee))
        session = practice.store.get(result.ids[0])
        partner = session.scenario.character
        said = [(partner, session.opening_line)] * session.has_opening
        for turn in session.turns:
            said += [(session.trainee, turn.text)] + [(partner, turn.reply)] * bool(turn.reply)
        return said

    return read_back


@sharing_fixtures
@given(
    dialogues,
    savings,
    st.integers(0, 1),
    st.sampled_from(["{}: {}\n", "{}: {}\n\n", "**{}:** {}\n", "[00:01:02] {}: {}\n"]),
)
def test_named_lines(read_back, said, saving, trainee, shape):
    text = "".join(shape.format(*speech) for speech in said)
    assert read_back(text, saving, said[trainee][0]) == said


@sharing_fixtures
@given(
    dialogues,
    savings,
    st.integers(0, 1),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.permutations(["Speaker", "Text", "Time"]) | st.permutations(["Speaker", "Text"]),
    st.booleans(),
)
def test_tables(read_back, said, saving, trainee, delimiter, quoting, headings, wraps):
    file = io.StringIO()
    writer = csv.DictWriter(
        file,
        headings,
        extrasaction="ignore",
        delimiter=delimiter,
        quoting=quoting,
        lineterminator="\n",
    )
    writer.writeheader()
    for name, text in said:
        cell = text.replace(" ", "\n", wraps)
        writer.writerow({"Speaker": name, "Text": cell, "Time": "0:15"})
    assert read_back(file.getvalue(), saving, said[trainee][0]) == said


@sharing_fixtures
@given(
    dialogues,
    savings,
    st.integers(0, 1),
    st.sampled_from(["", "{}\n", "a1b2c3d4-0/{}-0\n"]),
    st.sampled_from(["{}: {}", "<v {}>{}", "<v {}>{}</v>"]),
    st.integers(10, 80),
)
def test_captions(read_back, said, saving, trainee, cue_name, shape, width):
    cues = [
        shape.format(name, html.escape(part))
        for name, text in said
        for part in textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
    ]
    text = "WEBVTT\n" + "".join(
        f"\n{cue_name.format(n)}00:{n:02}.000 --> 00:{n:02}.900\n{cue}\n"
        for n, cue in enumerate(cues, 1)
    )
    assert read_back(text, saving, said[trainee][0]) == said


@pytest.mark.parametrize(
    "text",
    [
        "speaker,text,notes\nPat,Hi\nSam,Well, hello\n",
        "speaker,text,notes\nPat,Hi,\nSam,Well,hello,\n",
        "speaker,text,time,notes\nPat,Hi,0:01,\nSam,Well, hello,0:02\n",
        "speaker;text;notes\nPat;Hi\nSam;Well; hello\n",
        "speaker, text, notes\nPat, Hi,\nSam, Well, hello,\n",
    ],
)
def test_text_that_runs_on_into_the_next_column_is_refused(read_back, text):
    with pytest.raises(InputError, match="Line 3 has text that seems to run on"):
        read_back(text, ("utf-8", "\n"), "Sam")


@pytest.mark.parametrize(
    "text",
    [
        "speaker,text,notes\nPat,Hi\nSam,Well,calm\n",
        "speaker,text,notes\nPat,Hi,,\nSam,Well,calm,\n",
        'speaker,text,notes\nPat,Hi\nSam,"Well", calm,\n',
        "speaker, text, notes\nPat, Hi\nSam,Well, calm\n",
        "speaker,text,notes\nPat, Hi\nSam, Well, calm\n",
    ],
)
def test_a_note_beside_the_text_is_not_taken_for_more_of_it(read_back, text):
    assert read_back(text, ("utf-8", "\n"), "Sam") == [("Pat", "Hi"), ("Sam", "Well")]
