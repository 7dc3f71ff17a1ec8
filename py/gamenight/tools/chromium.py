"""Chromium under Playwright, for the browser tests and the benchmark."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--allow-loopback-in-peer-connection",
)


def executable() -> str | None:
    """The one that `GAMENIGHT_CHROMIUM` names, or one on the PATH. None means Playwright's own."""
    found = (shutil.which(name) for name in NAMES)
    return os.environ.get("GAMENIGHT_CHROMIUM") or next(filter(None, found), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=executable(), args=(*FLAGS, *flags))
