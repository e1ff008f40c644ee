"""The real app in a process of its own, and what a trainee does with it."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import expect

from tests.needs import ROOT, free_port, wait_for

EVERY_PAGE = ["/", *(f"/{file.stem.partition('_')[2]}" for file in sorted(ROOT.glob("pages/*.py")))]


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


class App:
    def __init__(self, browser, folder):
        self._browser = browser
        self._contexts = {}
        self._process = None
        self.command = [sys.executable, "-m", "engine"]
        self.log = folder / "server.log"
        self.log.touch()
        self.foreign_requests = []
        self._port = free_port()
        self.url = f"http://127.0.0.1:{self._port}"
        self.allowed = (self.url,)

    def serve(self, **variables):
        """Starts the server, or kills it and starts it again."""
        self._stop()
        command = [*self.command, "serve", "--port", str(self._port)]
        environment = os.environ | variables | {"STREAMLIT_SERVER_HEADLESS": "true"}
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        wait_for(self._port, self._process, self.log)

    def open(self, address="", person=""):
        """Each `person` has a browser, and so cookies, of their own."""
        if person not in self._contexts:
            context = self._browser.new_context(viewport={"width": 1280, "height": 900})
            context.set_default_timeout(60_000)
            context.route(lambda url: not url.startswith(self.allowed), self._refuse)
            self._contexts[person] = context
        page = self._contexts[person].new_page()
        page.goto(self.url + address.removeprefix(self.url))
        return page

    def begin(self, **variables):
        self.serve(**variables)
        page = self.open()
        expect(text_box(page)).to_be_visible()
        return page

    def close(self):
        for context in self._contexts.values():
            context.close()
        self._stop()

    def _stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    def _refuse(self, route):
        self.foreign_requests.append(route.request.url)
        route.abort()


def press(page, name):
    page.get_by_role("button", name=name).locator("visible=true").click()


def settled(page):
    """The page's text, once it has been drawn."""
    page.wait_for_selector("[data-testid=stMainBlockContainer] .ee")
    page.wait_for_selector("[data-test-script-state=notRunning]")
    return page.get_by_test_id("stMainBlockContainer").inner_text()


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_text("utf-8-sig")


def text_box(page):
    return page.get_by_test_id("stChatInputTextArea")


def send(page, text):
    page.wait_for_selector("[data-test-script-state=notRunning]")
    text_box(page).fill(text)
    text_box(page).press("Enter")


def say(page, text):
    """Sends, and waits for the answer."""
    send(page, text)
    expect(page.locator(".you:has(.verdict) .said", has_text=text).first).to_be_visible()


def follow_the_hint(page):
    """Sends the example line. Returns whether the conversation goes on."""
    for button in ("Hint", "Which skill?", "Show an example", "Use the example"):
        press(page, button)
    expect(text_box(page)).not_to_be_empty()
    say(page, text_box(page).input_value())
    page.wait_for_selector("[data-test-script-state=notRunning]")
    return not page.get_by_text("How it ended").count()
