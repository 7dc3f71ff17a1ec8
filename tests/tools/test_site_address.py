"""Open Graph tags get the site's address from its owner, or from the request."""

import gzip
import re
from http.client import HTTPConnection
from ipaddress import ip_network
from urllib.parse import urlsplit

import brotli
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.tools import build
from gamenight.tools.cli import main
from gamenight.tools.layout import STAMP
from gamenight.tools.server import application, in_background
from gamenight.tools.server.policy import Policy
from gamenight.tools.site_address import page_at, read_address
from tests.support.fuzzing import quick

RULES = "rules/en/zoo.html"
PAGE = b'<meta property="og:image" content="../../previews/zoo.png">' + STAMP.encode()
SITE = {RULES: PAGE, f"{RULES}.gz": b"old", f"{RULES}.br": b"old", "settings.json": b"{}"}


def image(page):
    return re.search(rb'content="([^"]*)"', page)[1].decode()


def served(site=SITE, proxies=(), **headers):
    with in_background(application(site, policy=Policy(proxies=proxies))) as home:
        connection = HTTPConnection(urlsplit(home).netloc)
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET", f"/{RULES}", headers={"Accept-Encoding": "gzip", **named})
        body = connection.getresponse().read()
        connection.close()
    return image(gzip.decompress(body)) if body != b"old" else None


def test_the_server_names_itself_as_it_was_asked_for():
    assert served(Host="games.test:81") == "http://games.test:81/previews/zoo.png"
    assert served(Host='a"><script>') is None


def test_only_a_trusted_proxy_may_name_another_address():
    forwarded = {"Host": "inner", "X_Forwarded_Host": "games.test", "X_Forwarded_Proto": "https"}
    assert served(**forwarded) == "http://inner/previews/zoo.png"
    trusted = served(proxies=[ip_network("127.0.0.1")], **forwarded)
    assert trusted == "https://games.test/previews/zoo.png"


def test_the_settings_come_before_the_request():
    site = SITE | {"settings.json": b'{"address": "https://example.org/games"}'}
    assert served(site) == "https://example.org/games/previews/zoo.png"


@pytest.mark.parametrize("flag", [False, True])
def test_a_build_writes_the_address_into_a_page_and_its_copies(tmp_path, monkeypatch, flag):
    monkeypatch.setattr(build, "the_site", lambda _: SITE)
    (tmp_path / "settings.json").write_text('{"address": "https://kept.test/"}')
    main(["build", str(tmp_path), *(["--address", "https://given.test/"] if flag else [])])
    page = (tmp_path / RULES).read_bytes()
    assert image(page) == f"https://{'given' if flag else 'kept'}.test/previews/zoo.png"
    assert gzip.decompress((tmp_path / f"{RULES}.gz").read_bytes()) == page
    assert brotli.decompress((tmp_path / f"{RULES}.br").read_bytes()) == page


@pytest.mark.parametrize(
    "text", ["example.org", "javascript:1", "https://a/?b", "https://[:]/", "http://" + "a" * 300]
)
def test_what_is_no_plain_address_is_refused(text):
    assert read_address(text) is None


@quick
@given(st.text('a.:/[]"<>&%1 \n', max_size=12))
def test_an_address_stays_inside_its_attribute(text):
    if address := read_address(f"http://{text}"):
        assert page_at(address, RULES, PAGE).count(b'"') == PAGE.count(b'"')
