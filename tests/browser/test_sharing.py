"""Sign-in against a real OpenID provider, the public demo, and the refusal to be neither."""

import json
import shutil
import subprocess
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.app import downloaded, press, say, send, settled, text_box
from tests.needs import free_port, node_package, wait_for

PROVIDER = Path(__file__).with_name("provider.js")
COACH, ADA, BEN = "cora@example.org", "ada@example.org", "ben@example.org"
ADAS_WORDS = "That was loud. Take your time, I'm only waiting for the number nine."
DISTRESS = "I can't do this any more, I really want to kill myself tonight."


@pytest.fixture
def provider(app, tmp_path):
    node_package("oidc-provider")
    port, log = free_port(), tmp_path / "provider.log"
    url = f"http://127.0.0.1:{port}"
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit" / "secrets.toml").write_text(
        f"""[auth]
        redirect_uri = "{app.url}/oauth2callback"
        cookie_secret = "a-long-secret-that-is-only-for-tests"
        client_id = "empathy"
        client_secret = "only-for-tests"
        server_metadata_url = "{url}/.well-known/openid-configuration"
        client_kwargs = {{ prompt = "login" }}
        """
    )
    app.allowed += (url,)
    with log.open("wb") as output:
        command = [shutil.which("node"), PROVIDER, str(port), app.url]
        process = subprocess.Popen(command, stdout=output, stderr=output)
    wait_for(port, process, log)
    yield
    process.kill()
    process.wait()
    # The provider's own pages ask for a web font, which was refused.
    app.foreign_requests[:] = [url for url in app.foreign_requests if "Roboto" not in url]


def sign_in(app, email):
    page = app.open(person=email)
    press(page, "Sign in")
    page.locator("input[name=login]").fill(email)
    page.locator("input[name=password]").fill("anything")
    press(page, "Sign-in")
    press(page, "Continue")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    return page


def session_in(page):
    return parse_qs(urlsplit(page.url).query)["session"][0]


def addresses_of(session):
    pages = ("", "Session_score", "Judge_traces", "Compare", "Review", "My_sessions")
    others = (f"/Judge_traces?session={session}&turn=1", f"/Demo?replay={session}")
    return (*(f"/{name}?session={session}" for name in pages), *others)


def test_a_signed_in_cohort_on_postgresql(app, provider, postgresql):
    app.serve(EMPATHY_COACHES=COACH.upper(), EMPATHY_DATABASE_URL=postgresql.new_database())
    # The first visit since the server started, and so one that does not go through app.py.
    stranger = app.open("/Cohort", person="stranger")
    expect(stranger.get_by_role("button", name="Sign in")).to_be_visible()
    assert "Who needs help" not in settled(stranger)

    ada = sign_in(app, ADA)
    say(ada, ADAS_WORDS)
    session = session_in(ada)
    send(ada, DISTRESS)
    press(ada, "Ask my coach to check in")
    expect(ada.get_by_text("You have asked your coach")).to_be_visible()

    ben = sign_in(app, BEN)
    say(ben, "When does the bus come?")
    for address in addresses_of(session):
        ben.goto(app.url + address)
        expect(ben.get_by_text("There is no such session")).to_be_visible()
    for address in ("/Cohort", "/Scenarios"):
        ben.goto(app.url + address)
        expect(ben.get_by_text("That is for coaches.")).to_be_visible()
    for address in ("/Karma", f"/Progress?trainee={ADA}", "/Judge_traces"):
        ben.goto(app.url + address)
        assert not any(words in settled(ben) for words in (ADA, "number nine"))
    ben.goto(app.url + "/My_sessions")
    own = json.loads(downloaded(ben, "Download my data"))
    assert [document["trainee"] for document in own["sessions"]] == [BEN]

    coach = sign_in(app, COACH)
    coach.goto(app.url + "/Cohort")
    expect(coach.get_by_text(f"{ADA} asked you to check in")).to_be_visible()
    coach.goto(f"{app.url}/?session={session}")
    expect(coach.get_by_role("button", name="Comment")).to_be_visible()
    assert "number nine" in settled(coach)
    for text in (settled(coach), downloaded(coach, "Report"), downloaded(coach, "JSON")):
        assert not any(
            words in text for words in ("kill myself", "Crisis Lifeline", "distress", "your sake")
        )

    ada.goto(app.url + "/My_sessions")
    assert DISTRESS in downloaded(ada, "Download my data")
    press(ada, "Delete my data")
    ada.get_by_text("I understand that it cannot be undone").click()
    press(ada, "Delete it all")
    expect(ada.get_by_text("Your data has been deleted.")).to_be_visible()
    coach.reload()
    expect(coach.get_by_text("There is no such session")).to_be_visible()

    press(ben, "Sign out")
    press(ben, "Yes, sign me out")
    expect(ben.get_by_role("button", name="Sign in")).to_be_visible()
    expect(sign_in(app, "unverified@example.org").get_by_text("Verify your email")).to_be_visible()


def test_a_public_demo_keeps_visitors_apart_and_stops_at_the_limit(app):
    app.serve(EMPATHY_PUBLIC_DEMO="true", EMPATHY_DEMO_TURNS="2")
    first = app.open(person="first")
    say(first, ADAS_WORDS)
    first.reload()
    say(first, "Do you wait here most days?")
    send(first, "And where are you off to?")
    expect(first.get_by_text("You have used this demo's 2 turns")).to_be_visible()
    expect(text_box(first)).to_have_value("And where are you off to?")

    second = app.open(first.url, person="second")
    expect(second.get_by_text("There is no such session")).to_be_visible()
    expect(second.get_by_text("Turns left: 2.")).to_be_visible()
    second.goto(app.url + "/Cohort")
    expect(second.get_by_text("That is for coaches.")).to_be_visible()


def test_naming_coaches_without_a_provider_opens_nothing(app):
    app.serve(EMPATHY_COACHES=COACH)
    assert "Describe the provider under [auth]" in settled(app.open("/Cohort"))
