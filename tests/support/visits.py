"""Servers and watched pages for the browser tests. Run as a module, it takes a screenshot:

python -m tests.support.visits "?game=zoo&bots=easy" shot.png [--phone] [--click SELECTOR ...]
"""

import argparse
import json
import re
from contextlib import ExitStack, contextmanager
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import sync_playwright

from gamenight.tools import chromium
from gamenight.tools.server import application, in_background
from gamenight.tools.site_files import the_site

PHONE = {"width": 390, "height": 660}
LAPTOP = {"width": 1280, "height": 720}
PATIENCE_MS = 90_000
LOCAL = (None, "127.0.0.1", "localhost")
# A test's page is gone before optimising its WebAssembly would pay, and that doubles the cost.
SHORT_LIVED = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
BLOCK_STORAGE = """
const refuse = () => { throw new DOMException("Access is denied.", "SecurityError"); };
Object.defineProperty(window, "localStorage", { get: refuse });
IDBFactory.prototype.open = refuse;
"""
UNPAINTED = """if (window === top) {
  window.unpainted = new CSSStyleSheet();
  unpainted.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [unpainted];
}"""
"""The page is styled, laid out, animated and hit as ever. Only its pixels are not filled in, which
without a graphics card is a quarter of a click's cost."""
SETTLED = "html[data-ready], html[data-loader=crash], html[data-loader=network]"


class Server:
    """The site on a free loopback port. `files` may be changed while it runs."""

    def __init__(self, site, app=None, *, settings=None, files=None, rooms=True):
        self._rooms = rooms
        self.files = site | (files or {})
        if settings is not None:
            self.files["settings.json"] = json.dumps(settings).encode()
        self._running = ExitStack()
        self.url = self._running.enter_context(in_background(app or self._application()))
        self.port = urlsplit(self.url).port

    def stop(self):
        self._running.close()

    def restart(self):
        self.stop()
        self._running.enter_context(in_background(self._application(), self.port))

    def _application(self):
        return application(self.files, rooms=self._rooms)


class Visits(ExitStack):
    """Opens pages, and notes what goes wrong in them."""

    def __init__(self, browser, home, *, painted=True):
        super().__init__()
        self._painted = painted
        self.browser = browser
        self.home = home
        self._seen = []
        self._allowed = []

    def __call__(self, address="", *, context=None, ready=True, **options):
        """A new tab, on a new device unless `context` is given. Options are those of `device`."""
        page = (context or self.device(**options)).new_page()
        page.goto(urljoin(self.home, address), wait_until="commit")
        if ready:
            self.ready(page)
        return page

    def device(self, *, viewport=LAPTOP, offline_cache=False, storage=True, clock=False, **options):
        """A browser context with its own storage. With `clock`, the test can wind its time.

        Other options go to Playwright.
        """
        # On loopback, Chromium offers WebRTC candidates only with the microphone permission.
        options = {"locale": "en-GB", "permissions": ["microphone"], **options}
        context = self.enter_context(self.browser.new_context(viewport=viewport, **options))
        context.set_default_timeout(PATIENCE_MS)
        if not offline_cache:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        if not self._painted:
            context.add_init_script(UNPAINTED)
        if clock:
            context.clock.install()
        if not storage:
            context.add_init_script(BLOCK_STORAGE)
        context.on("console", self._note_message)
        context.on("weberror", lambda failure: self._seen.append(str(failure.error)))
        context.on("request", lambda request: self._note_address(request.url))
        context.on("page", lambda page: page.on("websocket", lambda s: self._note_address(s.url)))
        return context

    def ready(self, page):
        """Wait until a page or frame takes input, as after a reload."""
        root = page.wait_for_selector(SETTLED, state="attached")
        assert root.get_attribute("data-ready") is not None, "\n".join(self._seen)

    def allow(self, *patterns):
        """Faults that match one of these regular expressions are expected in this test."""
        self._allowed += patterns

    @property
    def faults(self):
        return [seen for seen in self._seen if not any(re.search(p, seen) for p in self._allowed)]

    def take_faults(self):
        """Those so far. They are then forgotten, as is what was allowed."""
        faults, self._seen[:], self._allowed = self.faults, [], []
        return faults

    def _note_message(self, message):
        if message.type == "error" or "Traceback" in message.text:
            self._seen.append(f"{message.text} ({message.location['url']})")

    def _note_address(self, url):
        if urlsplit(url).hostname not in LOCAL:
            self._seen.append(f"A request to another host: {url}")


@contextmanager
def painted(page):
    """For a screenshot, or a check of colours."""
    switch = "(on) => { if (window.unpainted) unpainted.disabled = on; }"
    page.evaluate(switch, True)
    yield
    page.evaluate(switch, False)


@contextmanager
def browsing():
    """The `visit` fixture, for a script. Prints the faults at the end."""
    with (
        in_background(application(the_site())) as home,
        sync_playwright() as playwright,
        chromium.launch(playwright, SHORT_LIVED) as browser,
        Visits(browser, home) as visit,
    ):
        try:
            yield visit
        finally:
            print(*visit.faults, sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Take a screenshot of the page.")
    parser.add_argument("address")
    parser.add_argument("picture")
    parser.add_argument("--phone", action="store_true")
    parser.add_argument("--click", action="append", default=[], metavar="SELECTOR")
    given = parser.parse_args()
    with browsing() as visit:
        page = visit(given.address, viewport=PHONE if given.phone else LAPTOP)
        for selector in given.click:
            page.click(selector)
        page.wait_for_load_state("networkidle")
        page.screenshot(path=given.picture, animations="disabled")
