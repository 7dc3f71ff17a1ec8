"""The page's entry point."""

from gamenight.browser import start

start.main()
