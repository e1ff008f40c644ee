"""The real app in a process of its own, and what a trainee does with it."""

import os
import shutil
import socket
import subprocess
import sys
import time

from playwright.sync_api import expect


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


class App:
    def __init__(self, browser, folder):
        self._context = browser.new_context(viewport={"width": 1280, "height": 900})
        self._context.set_default_timeout(60_000)
        self._context.route(lambda url: not url.startswith(self.url), self._refuse)
        self._process = None
        self.log = folder / "server.log"
        self.log.touch()
        self.foreign_requests = []
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}"

    def serve(self, **variables):
        """Starts the server, or kills it and starts it again."""
        self._stop()
        command = [sys.executable, "-m", "engine", "serve", "--port", str(self._port)]
        environment = os.environ | variables | {"STREAMLIT_SERVER_HEADLESS": "true"}
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self._port)) == 0:
                    return
            assert self._process.poll() is None, self.log.read_text("utf-8")
            time.sleep(0.1)
        raise TimeoutError("The server did not start.")

    def open(self, address=""):
        page = self._context.new_page()
        page.goto(self.url + address.removeprefix(self.url))
        return page

    def begin(self, **variables):
        self.serve(**variables)
        page = self.open()
        expect(text_box(page)).to_be_visible()
        return page

    def close(self):
        self._context.close()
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
