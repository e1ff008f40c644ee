"""In Chromium: from starting the app to a usable Practice page, and from a send to its reply."""

import shutil
import time
from statistics import median

import numpy as np
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.scripts import spoken_scripts
from benchmarks.server import Server, scratch_server

STARTS = 5
_BOX, _AT_REST = "[data-testid=stChatInputTextArea]", "[data-test-script-state=notRunning]"
# By the page's own clock: from the key going down, to the frame after the verdict is in place.
_STOPWATCH = """count => { window.took = new Promise(resolve => {
  let started;
  const start = () => started = performance.now();
  document.addEventListener('keydown', start, {once: true, capture: true});
  const look = () => requestAnimationFrame(() => {
    if (document.querySelectorAll('.you .verdict').length < count) look();
    else setTimeout(() => resolve(performance.now() - started));
  });
  look();
}) }"""


def say(page: Page, text: str, number: int) -> float:
    page.wait_for_selector(_AT_REST)
    page.fill(_BOX, text)
    page.evaluate(_STOPWATCH, number)
    page.press(_BOX, "Enter")
    return float(page.evaluate("window.took"))


def time_a_start(browser: Browser, server: Server) -> tuple[float, float]:
    """Seconds until the text box is there, and until the models are ready to answer too."""
    server.kill()
    with browser.new_context() as context:
        page, started = context.new_page(), time.monotonic()
        server.start()
        page.goto(server.url, wait_until="commit")
        page.wait_for_function(f"document.querySelector('{_BOX}')")
        can_type = time.monotonic() - started
        page.wait_for_function(f"document.querySelector('{_AT_REST}')")
        return can_type, time.monotonic() - started


def time_turns(browser: Browser, server: Server) -> list[float]:
    page, times = browser.new_page(), []
    for script in spoken_scripts():
        page.goto(server.url)
        page.wait_for_selector(_BOX)
        for number, text in enumerate(script, start=1):
            times.append(say(page, text, number))
            page.wait_for_selector(_AT_REST)
            if not page.locator(_BOX).count():
                break
    return times


def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    with sync_playwright() as playwright, scratch_server() as server:
        browser = playwright.chromium.launch(executable_path=chromium)
        # The first start after an install or an upgrade also fills the caches.
        time_a_start(browser, server)
        can_type, ready = zip(*(time_a_start(browser, server) for _ in range(STARTS)), strict=True)
        print(f"Start: can type in {median(can_type):.1f} s, ready in {median(ready):.1f} s")
        times = time_turns(browser, server)
    middle, p95 = np.percentile(times, [50, 95])
    print(f"{len(times)} sends: median {middle:.0f} ms, p95 {p95:.0f} ms")


if __name__ == "__main__":
    main()
