"""The page's entry point."""

import packs

packs.add_core()

from gamenight.browser import lazy_methods

lazy_methods.install()

from gamenight.browser import start

start.main()
