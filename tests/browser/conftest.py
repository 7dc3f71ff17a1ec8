"""The built site in a real Chromium.

    def test_something(visit):
        page = visit("?game=zoo&bots=easy&pace=instant")  # returns once `html[data-ready]`

Each visit is another device, unless it is given the `context` of an earlier page. A test fails
if a page logs an error or asks another host for anything. A test that needs no start of its own,
and leaves the page as it was, takes `revisit` instead.
"""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from gamenight.games.registry import GAMES
from gamenight.tools import chromium
from gamenight.tools.builder import build, bundles
from gamenight.tools.site_files import the_site
from tests.support.revisits import Revisits
from tests.support.visits import PATIENCE_MS, SHORT_LIVED, Server, Visits

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site():
    """The site's files by path."""
    return the_site()


@pytest.fixture(scope="session")
def next_site():
    """A later build, in which the code of every game has changed."""
    code = bundles.gather()
    for game in GAMES:
        code.contents[f"gamenight.games.{game}"][f"gamenight/games/{game}/new.txt"] = b"new"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundles, "gather", lambda: code)
        return build.build()


@pytest.fixture(scope="package")
def playwright():
    """Not for the session: while its event loop lives, no other test can run one."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    with chromium.launch(playwright, SHORT_LIVED) as browser:
        yield browser


@pytest.fixture
def serve(site):
    """Start a server, as in `serve(settings={...})` or `serve(files={"a.html": b"..."})`."""
    with ExitStack() as servers:

        def start(app=None, **changes):
            server = Server(site, app, **changes)
            servers.callback(server.stop)
            return server

        yield start


@pytest.fixture
def server(serve):
    """The server that `visit` uses for an address without a host."""
    return serve()


@pytest.fixture
def visit(browser, server):
    with Visits(browser, server.url, painted=False) as visits:
        yield visits
    assert visits.faults == []


@pytest.fixture(scope="module")
def shared_pages(playwright, site):
    """They live long enough for optimised WebAssembly to pay, so their browser has no flag."""
    server = Server(site)
    with (
        chromium.launch(playwright) as browser,
        Visits(browser, server.url, painted=False) as visits,
    ):
        yield visits, Revisits(visits)
    server.stop()


@pytest.fixture
def revisit(shared_pages, request):
    visits, revisits = shared_pages
    failures = request.session.testsfailed
    yield revisits
    if request.session.testsfailed > failures:
        revisits.discard()
    revisits.go_home()
    assert visits.take_faults() == []
