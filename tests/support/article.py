"""The example article on an origin of its own, beside a site that counts what it is asked for."""

import gzip
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from aiohttp import web

from gamenight.tools.server import application, in_background

DOCS = Path(__file__).parents[2] / "docs"
MORE_POSTERS = '<game-night game="hunt" bots="easy" poster></game-night>' * 7
"""With the article's own three, ten embeds could run."""


class Requests(Counter):
    @property
    def interpreter(self):
        """How often the most wanted of its files has been asked for."""
        return max((count for path, count in self.items() if "/pyodide" in path), default=0)


@contextmanager
def published(site):
    """Gives the article's address and the site's `Requests`. All is instant, and has hints."""
    requests = Requests()

    @web.middleware
    async def count(request, handler):
        requests[request.path] += 1
        return await handler(request)

    # As any host should. Uncompressed, it is too large for a private window's cache.
    wasm = {f"{path}.gz": gzip.compress(site[path], 1) for path in site if path.endswith(".wasm")}
    app = application(wasm | site)
    app.middlewares.append(count)
    with in_background(app) as home:
        html = (DOCS / "example-article.html").read_text("utf-8") + MORE_POSTERS
        html = html.replace("http://localhost:8000/", home).replace(" solve ", " solve hints ")
        html = html.replace("<game-night ", '<game-night pace="instant" ')
        html = html.replace("embed=1", "embed=1&amp;pace=instant&amp;seed=1")
        picture = "example-picture.svg"
        files = {"index.html": html.encode(), picture: (DOCS / picture).read_bytes()}
        with in_background(application(files, rooms=False)) as other:
            yield other.replace("127.0.0.1", "localhost"), requests
