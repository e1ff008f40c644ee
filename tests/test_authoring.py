"""Scenarios that a coach writes."""

import pytest

from engine.errors import InputError
from engine.scenarios import editing
from engine.scenarios.files import as_yaml, parse_scenario
from engine.scenarios.plain_yaml import MAX_LENGTH
from engine.store.sessions import SessionStore
from tests.fakes import play

SHORT = """\
id: lee
title: Lee on the stairs
character: Lee
briefing: Lee has failed an exam.
scene: A stairwell.
persona: You are twenty, and proud.
opening:
  say: "*Lee looks up.* I'm fine."
memories:
  - id: truck
    fact: Lee crashed a truck.
    say: I crashed the truck.
  - id: licence
    layer: 3
    fact: Lee has no licence.
    say: I never had a licence.
replies:
  - id: smoke
    heard: [Do you smoke?]
    wary: [No, 10:30]
"""


@pytest.fixture
def library(practice):
    return practice.library


def test_values_that_look_like_other_things_stay_text():
    assert parse_scenario(SHORT, "lee.yaml").replies[0].wary == ("No", "10:30")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("title:", "titel:", r"line 2, titel: there is no such field here \(the nearest is title"),
        (
            "    say: I crashed the truck.\n",
            "",
            r"line 10, memories\[1\]\.say: this field is needed",
        ),
        ("layer: 3", "layer: 4", r"line 14, memories\[2\]\.layer: .* 3"),
        ("id: licence", "id: truck", r"line 13, memories\[2\]\.id: .* used twice"),
        ("id: lee", "id: Lee Two", "line 1, id: use lower-case"),
        ("[No, 10:30]", "['Hi {nme}']", r"line 20, replies\[1\]\.wary\[1\]: \{nme\} is not one"),
        ("heard:", "skills: [advise]\n    heard:", r"line 19, .*skills\[1\]: .* nearest is advice"),
        ("heard:", "needs: lorry\n    heard:", r"line 19, replies\[1\]\.needs: there is no"),
        ("scene: A", "scene: One\nscene: A", "line 6: scene is given twice"),
        ("scene: A stairwell.", "scene: Inside: a stairwell.", "line 5: not valid YAML.*quotes"),
        ('  say: "*Lee looks up.* I\'m fine."', "  say: *Lee", "line 8: aliases .* quotes"),
        ('  say: "*', '\tsay: "*', "line 8: .*not tabs"),
        ("character: Lee", "character: !!python/name:os.getcwd ''", "line 3: tags"),
        ("character: Lee", "character: L\x07ee", "line 3: remove the control"),
        ("scene: A stairwell.", "scene: " + "[" * 100_000, "line 5: nested too deeply"),
        ("scene: A stairwell.", "scene: " + "x" * MAX_LENGTH, "limit is 2,000,000"),
        ("replies:", "scoring: {health_green: inf}\nreplies:", "line 17, scoring.health_green"),
        ("replies:", "---\nreplies:", "only one document"),
        (SHORT, "# nothing", "is empty"),
        (SHORT, "- a list", "a scenario has fields"),
        ("    layer: 3", "    prompted_by: risk_question", "opt_in: .* needs opt_in: true"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_its_field_and_line(library, old, new, complaint):
    with pytest.raises(InputError, match=complaint):
        library.add(SHORT.replace(old, new), "lee.yaml")
    assert "lee" not in library.ids()


def test_a_short_one_plays_to_an_ending_with_its_memories_gated(practice, library):
    session = play(practice, library.add(SHORT, "lee.yaml"), *["reflection"] * 10)
    replies = [turn.reply for turn in session.turns]
    assert [n for n, reply in enumerate(replies, 1) if "truck" in reply or "licence" in reply] == [
        1,
        5,
    ]
    assert len(set(replies)) == len(replies)
    assert (session.end_reason, "Lee" in session.closing_beat) == ("deep_connection", True)


def test_editing_or_removing_one_never_changes_a_stored_session(practice, library):
    session = play(practice, library.add(SHORT, "lee.yaml"), "reflection")
    library.replace("lee", SHORT.replace("Lee", "Kim"), "lee.yaml", was=SHORT)
    assert library.find("lee").character == "Kim"
    library.remove("lee")
    assert SessionStore(practice.store.database).get(session.id) == session


def test_adding_never_replaces_and_a_stale_edit_is_refused(library):
    assert [library.add(SHORT, "lee.yaml").id for _ in range(3)] == ["lee", "lee_2", "lee_3"]
    library.replace("lee", SHORT + "# first", "lee.yaml", was=SHORT)
    with pytest.raises(InputError, match="changed elsewhere"):
        library.replace("lee", SHORT + "# second", "lee.yaml", was=SHORT)
    with pytest.raises(InputError, match="another scenario has the id"):
        library.replace("lee_2", SHORT, "lee.yaml", was=library.as_yaml("lee_2"))
    with pytest.raises(InputError, match="built in"):
        library.replace("james", SHORT, "lee.yaml", was="")
    assert library.as_yaml("lee") == SHORT + "# first"


def test_a_form_changes_only_its_own_part():
    lee = parse_scenario(SHORT, "lee.yaml")
    added = editing.with_item(lee, "replies", None, {"heard": ["Why?"], "needs": "truck"})
    changed = editing.with_item(added, "memories", "licence", {"say": "*Shrugs.* None: ever."})
    assert (changed.memories[1].layer, changed.replies[1].id) == (3, "why")
    assert parse_scenario(as_yaml(changed), "again") == changed
    without = editing.without_item(changed, "truck")
    assert [item.id for item in without.memories + without.replies] == ["licence", "smoke"]
    with pytest.raises(InputError, match=r"^title: this field is needed"):
        editing.with_fields(lee, {"title": ""})
