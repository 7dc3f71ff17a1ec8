"""`gamenight bench`: the figures of the docs, measured in Chromium."""
