import pytest

from engine.coaching.guidance import MAX_LENGTH
from engine.coaching.reflection import reflection
from engine.errors import InputError
from tests.fakes import play

NOTES = """\
---
author: A coach
---
# Parking

Staff may use the **north** car park after six, with a permit from reception.

## Advice

Never say:

- "You should try yoga", or any other fix that they did not [ask](http://example.org) for.

```
print("not guidance")
```
"""
ADVICE = "advice: You should really try some yoga for that."


def test_markdown_is_cut_into_plain_passages_under_their_headings(practice):
    practice.guidance.add("notes.md", NOTES.replace("\n", "\r\n").encode("utf-16"))
    assert [(item.source, item.text) for item in practice.guidance.passages()] == [
        (
            "notes.md, Parking",
            "Staff may use the north car park after six, with a permit from reception.",
        ),
        (
            "notes.md, Advice",
            'Never say: "You should try yoga", or any other fix that they did not ask for.',
        ),
    ]


def test_the_reflection_cites_it_and_follows_the_file(practice, james):
    assert "guidance" not in reflection(play(practice, james, ADVICE, "goodbye"))
    practice.guidance.add("notes.md", NOTES.encode())
    before = play(practice, james, ADVICE, "goodbye")
    assert "(notes.md, Advice) says: \u201cNever say" in reflection(before)
    assert any("notes.md" in line for line in practice.store.trace(before.id, 1).retrieved)

    (practice.guidance.folder / "notes.md").write_text("Hold back advice such as yoga.")
    assert "Hold back advice" in reflection(play(practice, james, ADVICE, "goodbye"))
    assert "Never say" in reflection(practice.store.get(before.id))


def test_guidance_on_something_else_is_not_cited(practice, james):
    practice.guidance.add("tax.txt", b"Quarterly invoices are filed under the supplier's VAT code.")
    assert "guidance" not in reflection(play(practice, james, ADVICE, "goodbye"))


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("notes.pdf", b"%PDF", "not Markdown or text"),
        ("notes.txt", b"\x00\x00\x01\x02" * 9, "not a text file"),
        ("notes.txt", b" \n", "no paragraph"),
        ("notes.txt", b"a" * (MAX_LENGTH + 1), "limit is 200,000"),
    ],
    ids=["pdf", "binary", "blank", "large"],
)
def test_a_bad_file_is_refused_or_passed_over(practice, james, name, content, complaint):
    with pytest.raises(InputError, match=complaint):
        practice.guidance.add(name, content)
    practice.guidance.add("../good.md", NOTES.encode())
    (practice.guidance.folder / name).write_bytes(content)
    good, bad = practice.guidance.files()
    assert (good.name, complaint in bad.problem) == ("_good.md", True)
    assert "Never say" in reflection(play(practice, james, ADVICE, "goodbye"))


def test_adding_never_overwrites(practice):
    practice.guidance.add("notes.md", NOTES.encode())
    with pytest.raises(InputError, match="already"):
        practice.guidance.add("notes.md", b"Something else.")
