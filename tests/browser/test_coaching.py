"""A coach's half hour, alone on loopback, and what the trainee then sees."""

import csv
import io

from playwright.sync_api import expect

from tests.browser.app import downloaded, press, say, settled
from tests.fakes import play

ROLE_PLAY = """\
Pat: My mum died in March and I still set the table for two.
Sam: It sounds like the house is still full of her.
Pat: It is. I can't move any of it.
Sam: You should really clear it all out and move on.
"""


def view(page, name):
    page.get_by_role("radio", name=name).click()


def test_from_the_cohort_to_a_ruling_and_back_to_the_trainee(app, practice, james):
    play(practice, james, "presence", "reflection", "validation", "goodbye", trainee="Ben")
    play(practice, james, "advice", "judging", "prying", trainee="=Ada")
    app.serve()
    page = app.open("/Cohort")
    expect(page.locator("tbody tr").first).to_contain_text("=Ada")
    expect(page.locator("tbody tr").first).to_contain_text("1 withdrawal")
    view(page, "Skills")
    expect(page.locator(".heat").first.locator("tbody tr")).to_have_count(3)
    view(page, "Queue")
    page.locator(".list a").first.click()
    expect(page.get_by_text("Technique 0:")).to_be_visible()

    page.get_by_role("button", name="Overrule").first.click()
    dialog = page.get_by_role("dialog")
    view(dialog, "Landed")
    press(dialog, "Validation")
    press(dialog, "Save the ruling")
    expect(dialog.get_by_text("Give a reason")).to_be_visible()
    dialog.get_by_role("textbox").fill("He asked. ![x](http://example.org/x.png) <b>Fair</b>")
    press(dialog, "Save the ruling")
    expect(page.get_by_text("Overruled to Landed (validation)")).to_be_visible()
    expect(page.get_by_text("Technique 0:")).to_have_count(0)
    settled(page)
    page.get_by_label("A note for the trainee").fill("Try it again on Friday.")
    page.get_by_role("button", name="Agree").first.click()
    expect(page.get_by_text("Agreed with the judge")).to_be_visible()
    page.get_by_role("button", name="Comment").last.click()
    dialog.get_by_role("textbox").fill("Here was the moment to say sorry.")
    press(dialog, "Save the comment")
    expect(dialog).to_have_count(0)
    press(page, "Done, and on to the next")
    expect(page.get_by_role("heading", name="=Ada")).to_have_count(0)

    page.goto(app.url + "/Cohort?view=Judge")
    expect(page.get_by_text("Kappa, on 2 rulings")).to_be_visible()
    view(page, "Export")
    rows = csv.DictReader(io.StringIO(downloaded(page, "One row per trainee")))
    assert sorted(row["trainee"] for row in rows) == ["'=Ada", "Ben"]

    page.goto(app.url)
    page.get_by_text("New notes from your coach: 4").click()
    page.locator("tbody a").first.click()
    for words in ("The judge had said:", "<b>Fair</b>", "moment to say sorry", "again on Friday"):
        expect(page.get_by_text(words)).to_be_visible()
    page.get_by_role("button", name="Dispute").last.click()
    press(dialog, "Send it to my coach")
    expect(page.get_by_text("Disputed the verdict")).to_be_visible()
    page.goto(app.url + "/Cohort?view=Queue")
    expect(page.locator(".list > div").first).to_contain_text("Disputed: turn 3")


def test_an_assignment_reaches_a_profile_and_an_import_reaches_review(app):
    app.serve()
    page = app.open("/Cohort?view=Assignments")
    page.get_by_role("combobox", name="Profile").fill("Ada")
    page.get_by_role("combobox", name="Profile").press("Enter")
    expect(page.get_by_role("combobox", name="Profile")).to_have_value("Ada")
    view(page, "Assessment")
    page.get_by_role("button", name="Assign", exact=True).click()
    expect(page.get_by_text("Done: 0 of 1")).to_be_visible()
    page.goto(app.url)
    page.get_by_role("link", name="Start it").click()
    expect(page.get_by_text("Your coach assigned this.")).to_be_visible()
    page.wait_for_selector("[data-test-script-state=notRunning]")
    say(page, "That's my bus, I have to go. Goodbye!")
    page.goto(app.url + "/Cohort?view=Assignments")
    expect(page.get_by_text("Done: 1 of 1")).to_be_visible()

    view(page, "Import")
    upload = {"name": "talk.txt", "mimeType": "text/plain", "buffer": ROLE_PLAY.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(upload)
    page.get_by_role("combobox", name="Which speaker is the trainee?").click()
    page.get_by_role("option", name="Sam").click()
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator(".verdict").last).to_contain_text("Hurt")
    expect(page.locator(".verdict", has_text="Trust")).to_have_count(0)
    session = page.url.partition("?")[2]
    for address, words in (
        (f"/Session_score?{session}", "from technique alone"),
        (f"/Judge_traces?{session}&turn=2", "What the moment needed"),
        (f"/?{session}", "from talk.txt"),
        ("/Progress?trainee=Sam", "Each skill over time"),
    ):
        page.goto(app.url + address)
        expect(page.get_by_text(words)).to_be_visible()
