"""What every measurement is given: the served site, and browsers to open it in."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from attrs import frozen
from playwright.sync_api import BrowserContext, Page, Playwright

from gamenight.tools import chromium

PATIENCE_MS = 120_000


@frozen
class Rig:
    playwright: Playwright
    site: dict[str, bytes]
    home: str
    """The site's address on loopback."""
    quick: bool
    """Whether a rough figure will do."""

    @contextmanager
    def device(self) -> Iterator[BrowserContext]:
        """A new browser with an empty profile on disk, so that its caches are a player's."""
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
            self.playwright.chromium.launch_persistent_context(
                profile,
                executable_path=chromium.executable(),
                args=chromium.FLAGS,
                locale="en-GB",
                permissions=["microphone"],  # or WebRTC offers no candidate on loopback
            ) as context,
        ):
            context.set_default_timeout(PATIENCE_MS)
            yield context

    def open(self, device: BrowserContext, address: str) -> Page:
        """A new tab, once it takes input."""
        page = device.new_page()
        page.goto(self.home + address, wait_until="commit")
        page.wait_for_selector("html[data-ready]", state="attached")
        return page
