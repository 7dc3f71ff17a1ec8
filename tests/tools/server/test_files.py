"""The server gives the site's files, and nothing else."""

import json
from http.client import HTTPConnection
from urllib.parse import quote, urlsplit

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gamenight.tools.server import application, in_background
from tests.support.fuzzing import quick

SITE = {
    "index.html": b"page",
    "settings.json": b'{"peerKey": "k"}',
    "static/a.1.txt": b"text",
    "static/a.1.bin.txt": b"code",
    "static/a.1.wasm": b"plain",
    "static/a.1.wasm.br": b"brotli",
    "static/a.1.wasm.gz": b"gzip",
}
PIECES = (
    "/",
    "..",
    ".",
    "%2e%2e",
    "%2f",
    "%5c",
    "\\",
    "%00",
    "%ff",
    "%0a",
    "static",
    "LICENSE",
    "~",
)


@pytest.fixture(scope="module")
def get():
    with in_background(application(SITE)) as home:

        def send(path, **headers):
            connection = HTTPConnection(urlsplit(home).netloc)
            connection.request(
                "GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()}
            )
            response = connection.getresponse()
            response.body = response.read()
            connection.close()
            return response

        yield send


def test_an_overlong_link_reaches_the_page_which_names_the_limit(get):
    assert get("/?seed=" + "7" * 100_000).body == b"page"


@pytest.mark.parametrize(
    ("accepted", "body"),
    [("gzip, deflate, br", b"brotli"), ("gzip", b"gzip"), ("br;q=0", b"plain"), ("", b"plain")],
)
def test_a_hashed_file_comes_in_the_best_encoding_and_for_good(get, accepted, body):
    response = get("/static/a.1.wasm", Accept_Encoding=accepted)
    assert (response.body, response.headers["Content-Type"]) == (body, "application/wasm")
    assert "immutable" in response.headers["Cache-Control"]


def test_an_archive_that_is_named_as_text_is_not_sent_as_text(get):
    assert get("/static/a.1.txt").headers["Content-Type"].startswith("text/plain")
    assert get("/static/a.1.bin.txt").headers["Content-Type"] == "application/octet-stream"


def test_the_page_is_checked_at_every_visit(get):
    first = get("/?game=zoo")
    assert (first.body, first.headers["Cache-Control"]) == (b"page", "no-cache")
    assert get("/", If_None_Match=first.headers["ETag"]).status == 304


def test_the_settings_name_this_server_for_rooms(get):
    served = json.loads(get("/settings.json").body)
    assert (served["peerKey"], served["peerServer"]) == ("k", "./")


@quick
@given(st.lists(st.sampled_from(PIECES) | st.text(min_size=1).map(quote), min_size=1).map("".join))
@example("../../pyproject.toml")
@example("static/..%2f..%2fpyproject.toml")
@example(quote(__file__))
def test_odd_paths_find_nothing(get, path):
    assert get("/" + path).status in (400, 404)
