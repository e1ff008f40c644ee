import re

import pytest
from playwright.sync_api import expect

from engine.conversation.message import Message
from tests.browser.app import press, say
from tests.browser.test_practice import MARKUP
from tests.fakes import play, tagged

PAGES = ["/Karma", "/Judge_traces", "/Session_score"]


def test_an_empty_room_offers_a_sample_that_one_click_removes(app):
    app.serve()
    for address in PAGES:
        page = app.open(address)
        expect(page.get_by_text("No sessions yet.")).to_be_visible()
    press(page, "Show me with a sample cohort")
    expect(page.locator(".letter")).to_be_visible()
    for address, content in zip(PAGES, [".gauge", ".chips", ".js-plotly-plot"], strict=True):
        page = app.open(address)
        expect(page.get_by_text("Sample data.")).to_be_visible()
        expect(page.locator(content).first).to_be_visible()
    press(page, "Remove the sample")
    expect(page.get_by_text("No sessions yet.")).to_be_visible()


@pytest.fixture
def session(practice, james):
    script = [
        *tagged("presence"),
        Message(f"advice: {MARKUP}"),
        *tagged("apology", "goodbye", salt=1),
    ]
    play(practice, james, "small_talk", trainee="Bo")
    return practice.play_through(practice.start(james, "<i>Ada</i>", seed=1), script)


def test_karma_leads_from_a_count_to_the_words_and_their_trace(app, session):
    app.serve()
    page = app.open("/Karma")
    expect(page.locator(".headline")).to_have_text("+1.5")
    page.locator(".card", has_text="Hurt").get_by_role("link").click()
    rows = page.locator(".list").last.locator("> div")
    expect(page).to_have_url(re.compile("show=Red"))
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text(MARKUP)
    rows.get_by_role("link").click()
    expect(page.locator("mark")).to_have_text(f"advice: {MARKUP}")
    expect(page.get_by_role("row", name="Trust after")).to_contain_text("30%")
    expect(page.locator(".timeline")).to_have_count(5)
    expect(app.open("/Karma?trainee=Bo").locator(".headline")).to_have_text("0")


def test_a_cold_link_to_a_score_adds_up_and_takes_the_trainees_answer(app, session):
    app.serve()
    page = app.open(f"/Session_score?session={session.id}")
    total = page.locator(".total").inner_text()
    # The chart has SVG groups of the same class.
    shown = page.locator(".points:not(g)").all_inner_texts()
    points = [int(text.replace("\u2212", "-")) for text in shown]
    assert total == f"Total: {sum(points)} points"
    expect(page.locator(".js-plotly-plot")).to_contain_text("[S] 100")
    page.get_by_test_id("stRadio").get_by_text("No").click()
    page.get_by_role("combobox", name="What counts for too much?").click()
    page.get_by_role("option", name="Effort").click()
    press(page, "Save my answer")
    expect(page.get_by_text("Saved.")).to_be_visible()

    page = app.open("/Judge_traces")
    page.get_by_role("textbox", name="Search").fill("advice")
    page.keyboard.press("Enter")
    expect(page.locator(".list > div")).to_have_count(1)
    page.get_by_role("tab", name="Summary and weights").click()
    expect(page.get_by_text("0% of 1")).to_be_visible()
    press(page, "Adopt the suggestion")
    expect(page.get_by_role("button", name="Go back to the defaults")).to_be_attached()

    app.serve()
    page = app.open(f"/Judge_traces?session={session.id}")
    expect(page.get_by_role("row", name="Effort")).to_contain_text("0.18")
    for address, complaint in [
        ("/Session_score?session=gone", "no such session"),
        (f"/Judge_traces?session={session.id}&turn=99", "no turn 99"),
    ]:
        expect(app.open(address).get_by_role("alert")).to_contain_text(complaint)


def test_a_call_costs_one_click_and_is_graded(app):
    page = app.begin()
    say(page, "Hello.")
    page.get_by_text("Predict each reply").click()
    page.locator(".st-key-call").get_by_text("Opens up").click()
    page.wait_for_timeout(500)
    say(page, "Take all the time you need. I'm not going anywhere.")
    expect(page.locator(".verdict").last).to_contain_text(
        "Predicted: opens up. Happened: opens up."
    )
    expect(app.open("/Karma?count=Calls").locator(".headline")).to_have_text("+1.5")
    expect(app.open("/Session_score").get_by_text("has not ended yet")).to_be_visible()
