from threading import Event

from playwright.sync_api import expect

from engine.scenarios import builtin
from tests.browser.app import press, say, send, text_box
from tests.chat_server import Answer

MARKUP = "<b>hi</b> <img src=x> ![a](http://127.0.0.1:9/a.png) [b](c) $x^2$ :red[d]"


def test_a_whole_session_survives_a_reload_and_a_restart(app, james):
    script = [message.text for message in builtin.scripted_trainees(james)["skilled"][0]]
    page = app.begin()
    sidebar = page.get_by_test_id("stSidebar")
    expect(sidebar).to_contain_text("Voice: written lines")
    say(page, script[0])
    expect(sidebar.locator(".meter", has_text="Trust").first).to_contain_text("45%")
    expect(page.locator(".verdict")).to_contain_text("Landed")
    page.reload()
    say(page, script[1])
    app.serve()
    page.reload()
    expect(sidebar).to_contain_text("Turn 3 of 10")
    for line in script[2:]:
        page.get_by_test_id("stAppScrollToBottomContainer").evaluate("it => it.scrollTo(0, 0)")
        say(page, line)
        if page.get_by_text("How it ended").count():
            break
        expect(page.locator(".them").last).to_be_in_viewport()
    expect(page.get_by_role("heading", name="A real connection")).to_be_in_viewport()
    assert page.locator("blockquote").first.inner_text().strip("\u201c\u201d") in script
    expect(page.locator(".js-plotly-plot")).to_contain_text("Your valence")


def test_bad_input_a_second_tab_and_the_other_controls(app):
    page = app.begin()
    send(page, "a" * 2001)
    expect(page.get_by_role("alert")).to_contain_text("the limit is 2,000")
    expect(text_box(page)).to_have_value("a" * 2001)

    press(page, "Hint")
    expect(page.get_by_text("The signal:")).to_be_visible()
    stale = app.open(page.url)
    expect(text_box(stale)).to_be_visible()
    say(page, MARKUP)
    expect(page.locator(".said")).to_have_text(MARKUP)
    expect(page.locator(".said *")).to_have_count(0)
    send(stale, "Hello from the other tab.")
    expect(stale.get_by_role("alert")).to_contain_text("another tab")
    expect(text_box(stale)).to_have_value("Hello from the other tab.")
    expect(stale.locator(".said")).to_have_text(MARKUP)

    press(page, "Stay quiet")
    expect(page.locator(".said").last).to_have_text("You stay quiet.")
    page.get_by_text("Show verdicts").click()
    expect(page.locator(".verdict")).to_have_count(0)
    press(page, "Crisis help")
    expect(page.get_by_text("Veterans Crisis Line")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "Pause or leave")
    press(page, "Pause, and come back later")
    press(page, "Resume the conversation")
    expect(page.locator(".said")).to_have_count(2)
    press(page, "Pause or leave")
    press(page, "Leave this conversation")
    expect(page.get_by_role("heading", name="You stepped away")).to_be_visible()


def test_a_chat_model_streams_through_a_reload_and_its_fault_has_a_way_on(app, chat_server):
    gate = Event()
    # The guard refuses HTML, and this is the Markdown that is left.
    reply = (
        "First half of it. The rest comes slowly, with care. ![a](b.png) $x^2$ :red[d] _e_ Done."
    )
    chat_server.answers = [Answer(reply, gate=gate), *[Answer(status=401)] * 2]
    page = app.begin(EMPATHY_VOICE="auto", OPENAI_BASE_URL=chat_server.url)
    send(page, "Hello there.")
    expect(page.locator(".them").last).to_contain_text("First half")
    page.reload()
    expect(page.locator(".them").last).to_contain_text("First half")
    gate.set()
    expect(page.locator(".verdict")).to_have_count(1)
    expect(page.locator(".speech").last).to_have_text(reply)

    send(page, "Cold today.")
    expect(page.get_by_role("alert")).to_contain_text("refused the key")
    expect(page.locator(".strip")).to_contain_text("Turn 2 of 10")
    press(page, "Try again")
    while chat_server.answers:
        page.wait_for_timeout(50)
    page.reload()
    press(page, "Carry on offline")
    expect(page.locator(".verdict")).to_have_count(2)
    expect(page.locator(".said")).to_have_text(["Hello there.", "Cold today."])
    expect(page.get_by_test_id("stSidebar")).to_contain_text("Voice: written lines")


def test_real_distress_pauses_the_scene(app):
    page = app.begin()
    send(page, "This isn't the exercise. I want to kill myself and I don't feel safe tonight.")
    expect(page.get_by_role("alert")).to_contain_text("988")
    expect(page.locator(".strip")).to_contain_text("Turn 1 of 10")
    press(page, "I was in role")
    expect(page.locator(".strip")).to_contain_text("Turn 2 of 10")
    expect(page.get_by_role("alert")).to_have_count(0)

    send(page, "No, I mean it. I am thinking about ending my life right now.")
    press(page, "Stop here")
    expect(page.get_by_text("How it ended")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("988")
    expect(page.get_by_text("Your coaching")).to_have_count(0)
