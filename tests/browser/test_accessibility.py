import re

import pytest
from playwright.sync_api import expect

from engine.samples import add_sample_cohort
from tests.browser.app import EVERY_PAGE, press, say, settled, text_box
from tests.needs import node_package

PHONE, DESK = {"width": 390, "height": 844}, {"width": 1280, "height": 900}
VIEWS = ("Skills", "Queue", "Judge", "Assignments", "Import", "Export")
BLUNDER = "You really need to get over it, it was only a truck."
AXE = """async () => (await axe.run()).violations.flatMap(rule => rule.nodes.map(node => ({
  rule: rule.id, html: node.html.slice(0, 200), why: node.failureSummary,
  ours: Boolean(document.querySelector(node.target[0]).closest('.ee')),
})))"""
TOO_WIDE = """() => [...document.querySelectorAll('.stMain')]
  .some(main => main.scrollWidth > main.clientWidth)"""
# In the markup of Streamlit's file uploader, which an app cannot change.
STREAMLITS = {"presentation-role-conflict"}


def faults(page):
    settled(page)
    page.wait_for_timeout(600)
    page.evaluate((node_package("axe-core") / "axe.min.js").read_text("utf-8"))
    found = [item for item in page.evaluate(AXE) if item["ours"] or item["rule"] not in STREAMLITS]
    return [(page.url, item) for item in (*found, *["too wide"] * page.evaluate(TOO_WIDE))]


@pytest.mark.parametrize(("size", "scheme"), [(DESK, "light"), (PHONE, "dark")])
def test_axe_finds_nothing_of_ours_on_any_page(app, make_practice, judge, james, size, scheme):
    practice = make_practice(judge)
    add_sample_cohort(practice)
    stored = next(s for s in practice.store.all() if s.went_well).id
    own = practice.library.copy("ruth").id
    page = app.begin()
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    found = []
    for address in (
        *EVERY_PAGE,
        *(f"/Cohort?view={view}" for view in VIEWS),
        *(f"/{name}?session={stored}" for name in ("", "Review", "Judge_traces", "My_sessions")),
        f"/Judge_traces?session={stored}&turn=1",
        f"/Scenarios?edit={own}",
        "/Demo?approach=skilled&approach=clumsy",
    ):
        page.goto(app.url + address)
        found += faults(page)
    page.goto(app.url)
    say(page, BLUNDER)
    press(page, "Hint")
    found += faults(page)
    press(page, "Rewind, and try that again")
    expect(page.get_by_text("Take 2 starts here")).to_be_visible()
    say(page, "That was loud. Take your time.")
    page.goto(page.url.replace("/?", "/Compare?"))
    found += faults(page)
    page.goto(f"{app.url}/Drill")
    press(page, "Start the drill")
    expect(text_box(page)).to_be_visible()
    found += faults(page)
    assert found == []


def test_the_keyboard_keeps_its_place(app):
    page = app.begin()
    settled(page)
    text_box(page).focus()
    page.keyboard.type(BLUNDER)
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_have_count(1)
    expect(text_box(page)).to_be_focused()
    page.get_by_role("button", name="Hint").focus()
    for step in ("Which skill?", "Show an example", "Use the example"):
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name=step)).to_be_focused()
    page.keyboard.press("Enter")
    expect(text_box(page)).not_to_be_empty()
    page.get_by_role("button", name="Rewind, and try that again").press("Enter")
    expect(text_box(page)).to_be_focused()
    expect(text_box(page)).to_be_empty()
    page.get_by_role("button", name="Pause or leave").press("Enter")
    expect(page.get_by_role("button", name="Pause, and come back later")).to_be_focused()


def test_a_phone_opens_on_the_briefing_and_the_menu_gets_out_of_the_way(app):
    page = app.begin()
    page.set_viewport_size(PHONE)
    page.goto(f"{app.url}/?scenario=priya")
    expect(text_box(page)).to_be_in_viewport()
    settled(page)
    page.wait_for_timeout(1000)
    expect(page.get_by_role("heading", name=re.compile("Priya"))).to_be_in_viewport(ratio=1)
    page.get_by_test_id("stExpandSidebarButton").click()
    page.get_by_role("link", name="Drill").click()
    expect(page.get_by_role("link", name="Drill")).not_to_be_in_viewport()
    press(page, "Start the drill")
    expect(text_box(page)).to_be_visible()
