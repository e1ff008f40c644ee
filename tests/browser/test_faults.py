import zipfile
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.app import EVERY_PAGE, press, say, send, settled, text_box
from tests.chat_server import Answer
from tests.needs import free_port

SECRETS = {
    "OPENAI_API_KEY": "sk-chat-0123456789-NEVERSHOWN",
    "LANGSMITH_API_KEY": "lsv2-0123456789-NEVERSHOWN",
}


def test_while_postgresql_is_down_nothing_typed_is_lost(app, postgresql):
    page = app.begin(EMPATHY_DATABASE_URL=postgresql.new_database())
    for message in ("That was loud. Take your time.", "I'm here, there's no rush."):
        settled(page)
        with postgresql.stopped():
            send(page, message)
            expect(page.get_by_role("alert").last).to_contain_text("try again in a moment")
            settled(page)
        press(page, "Try again")
        expect(text_box(page)).to_have_value(message)
        say(page, message)
    expect(page.locator(".said")).to_have_count(2)

    with postgresql.stopped():
        press(page, "Hint")
        expect(page.get_by_role("dialog")).to_contain_text("is not answering")
        settled(page)
    page.keyboard.press("Escape")
    press(page, "Try again")
    expect(page.locator(".said")).to_have_count(2)


def test_no_key_reaches_a_page_a_log_an_export_or_the_database(
    app, chat_server, postgresql, empathy, monkeypatch
):
    variables = SECRETS | {
        "EMPATHY_VOICE": "api",
        "OPENAI_BASE_URL": chat_server.url,
        "EMPATHY_DATABASE_URL": postgresql.new_database().replace("@", ":NEVERSHOWN@"),
        "EMPATHY_TRACING": "langsmith",
        "EMPATHY_TRACE_TEXT": "true",
        "LANGSMITH_ENDPOINT": f"http://127.0.0.1:{free_port()}",
    }
    # The refusal quotes the key too.
    echo = Answer(f"Mm. Bearer {SECRETS['OPENAI_API_KEY']} is what I heard.")
    chat_server.answers = [echo, Answer(status=401)]
    page = app.begin(**variables)
    say(page, "That was loud. Take your time.")
    send(page, "Cold today.")
    expect(page.get_by_role("alert")).to_contain_text("refused the key")
    session = page.url.rpartition("=")[2]
    seen = [page.content()]
    for address in (*EVERY_PAGE, f"/Judge_traces?session={session}&turn=1"):
        page.goto(app.url + address)
        settled(page)
        seen.append(page.content())
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    seen += [empathy("export", "--format", form) for form in ("json", "csv")]
    chat_server.answers = [echo]
    seen += [empathy("doctor"), empathy("backup", "all.zip"), app.log.read_text("utf-8")]
    with zipfile.ZipFile(Path("all.zip")) as backup:
        seen.append(backup.read("empathy.db").decode("latin-1"))
    assert "Bearer [key]" in seen[-1]
    assert [text[:80] for text in seen if "NEVERSHOWN" in text] == []
