"""A served site to measure, and browsers to open it in."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import frozen
from playwright.sync_api import BrowserContext, Page, Playwright

from gamenight.tools import chromium

TIMEOUT_MS = 120_000
DEVICE: dict[str, Any] = {"locale": "en-GB", "permissions": ["microphone"]}
"""Without that permission, WebRTC offers no candidate on loopback."""
READY, OFFLINE_READY = "html[data-ready]", "html[data-offline-ready]"
STOPWATCH = """
new MutationObserver((_, observer) => {
  if (!document.querySelector("%s")) return;
  observer.disconnect();
  // A task queued by a frame runs once that frame is painted.
  requestAnimationFrame(() => setTimeout(() => (window.painted = performance.now())));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });
"""


@frozen
class Target:
    source: Path
    """The checkout that the site was built from."""
    site: dict[str, bytes]
    home: str
    """The site's address on loopback."""
    playwright: Playwright
    quick: bool
    """Whether a rough figure will do."""
    compared: bool

    @contextmanager
    def device(self) -> Iterator[BrowserContext]:
        """A new browser with an empty profile on disk, so that its caches are a player's."""
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
            self.playwright.chromium.launch_persistent_context(
                profile, executable_path=chromium.executable(), args=chromium.FLAGS, **DEVICE
            ) as context,
        ):
            context.set_default_timeout(TIMEOUT_MS)
            yield context

    def open(self, device: BrowserContext, address: str, until: str = READY) -> Page:
        """A new tab, once the selector matches."""
        page = device.new_page()
        page.goto(self.home + address, wait_until="commit")
        page.wait_for_selector(until, state="attached")
        return page

    def seconds_to_show(self, page: Page, address: str, selector: str) -> float:
        """From navigation until the first frame in which the selector matches."""
        page.add_init_script(STOPWATCH % selector)
        page.goto(self.home + address, wait_until="commit")
        painted: float = page.wait_for_function("() => window.painted", polling=250).json_value()
        return painted / 1000
