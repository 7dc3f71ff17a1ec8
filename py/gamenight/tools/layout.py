"""The names in a built site that the builder, the server and the commands share."""

HASHED = "static/"
"""The folder of files whose names change with their content."""
INDEX, SERVICE_WORKER, SETTINGS = "index.html", "service-worker.js", "settings.json"
SETTINGS_LIMIT = 100_000
"""Bytes, as the page has it too."""
LICENCES = "licences.txt"
STAMP = "Game Night, build"
"""Comes before the version in each page and in the service worker."""
ENCODINGS = {"br": ".br", "gzip": ".gz"}
ARCHIVE = ".bin.txt"
"""Ends the name of each archive of code. It is no text, but hosts compress what seems to be."""
