"""The page's entry point."""

import gamenight.browser.packed  # noqa: F401
from gamenight.browser import start

start.main()
