from playwright.sync_api import expect

from tests.browser.app import follow_the_hint, press, say, send, text_box

KIND, BLUNDER = "Take your time. There's no hurry.", "Cheer up. At least it's over now."
PRYING, ADVICE = "Did you ever kill anyone?", "You should see somebody about it."


def test_a_trainee_blunders_rewinds_repairs_and_compares(app):
    page = app.begin()
    say(page, KIND)
    say(page, BLUNDER)
    expect(page.locator("details.better")).to_contain_text("What you could have said instead")
    say(page, PRYING)
    say(page, ADVICE)
    expect(page.get_by_role("heading", name="James withdrew")).to_be_visible()
    page.get_by_role("tab", name="His side").click()
    expect(page.locator(".thought").first).to_contain_text("James thinks")
    expect(page.get_by_text("Cue missed, and it hurt")).to_be_visible()

    press(page, "Try turn 3 again")
    expect(page.locator(".divider")).to_contain_text("Take 2 starts here")
    expect(page.locator(".said")).to_have_text([KIND, BLUNDER])
    say(page, "I'm sorry. That was a thoughtless thing to say.")
    expect(page.locator(".verdict").last).to_contain_text("Landed")
    while follow_the_hint(page):
        expect(page.locator(".verdict").last).to_contain_text("Hinted")

    press(page, "Compare the takes")
    expect(page.locator(".pair h2")).to_have_text(["James withdrew", "A real connection"])
    expect(page.locator(".js-plotly-plot .scatterlayer .trace")).to_have_count(2)
    expect(page.get_by_text("The 2 turns that they share")).to_be_visible()
    parting = page.locator(".pair:has(.said)").first.locator(".said")
    expect(parting).to_contain_text([PRYING, "I'm sorry."])

    page = app.open("/Progress")
    expect(page.get_by_text("Sessions: 1. Practice takes: 1.")).to_be_visible()
    press(page, "Start a two-minute drill")
    expect(page.get_by_text("From one of your sessions")).to_be_visible()
    say(page, "That sounds really hard.")
    expect(page.get_by_text("One way:")).to_be_visible()
    page.reload()
    for number, button in enumerate(("Next moment", *["Skip this one"] * 3), 1):
        expect(page.get_by_text(f"Moment {number} of 4")).to_be_visible()
        press(page, button)
    expect(page.get_by_text("Moments met")).to_be_visible()


def test_an_assessment_shows_nothing_until_it_ends(app):
    app.serve()
    page = app.open("/?assessment=true")
    expect(text_box(page)).to_be_visible()
    send(page, BLUNDER)
    expect(page.locator(".strip")).to_contain_text("Turn 2 of 10")
    expect(page.locator(".verdict, .meter, .track, .better")).to_have_count(0)
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    score = app.open(page.url.replace("/?", "/Session_score?"))
    expect(score.get_by_text("hidden until it ends")).to_be_visible()
    send(page, "I have to go now. Goodbye.")
    expect(page.get_by_text("1 hurt").first).to_be_visible()


def test_a_presenter_plays_steps_and_takes_over_and_nothing_is_stored(app):
    app.serve()
    page = app.open("/Demo")
    press(page, "Play both")
    page.get_by_text("Fast").click()
    expect(page.locator(".stage .verdict")).to_have_count(2)
    press(page, "Pause")
    press(page, "Take over")
    send(page, BLUNDER)
    expect(page.locator(".stage .you").first).to_contain_text(f"{BLUNDER}\u25bc Hurt")
    expect(page.get_by_role("button", name="Step")).to_be_in_viewport()
    press(page, "Step")
    expect(page.locator(".stage .said")).to_have_count(2)
    expect(page.locator(".stage .verdict")).to_have_count(0)
    press(page, "Choose another")
    expect(page.get_by_text("Once somebody has had a conversation")).to_be_visible()
