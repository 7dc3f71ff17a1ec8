"""No client holds more of the server than its share, or for longer than it is in use."""

import asyncio
import socket
import tracemalloc
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from ipaddress import ip_network
from urllib.parse import urlsplit

import pytest

from gamenight.tools.server.policy import Policy
from tests.support.sockets import awaited, no_server_errors, peer, serving, still_served

WASM = bytes(range(256)) * 40_000
SITE = {"index.html": b"page", "static/a.wasm": WASM}
ASK_FOR_WASM = b"GET /static/a.wasm HTTP/1.1\r\nHost: x\r\n\r\n"
ASK_FOR_PAGE = b"GET / HTTP/1.1\r\nHost: x\r\n\r\n"
PROXY = [ip_network("127.0.0.1")]


def connect(home, request=b""):
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(30)
    client.connect(("127.0.0.1", urlsplit(home).port))
    client.sendall(request)
    return client


def read_to_end(client):
    received = b""
    with suppress(ConnectionError):
        while piece := client.recv(1 << 20):
            received += piece
    return received


def get(home, path="/", method="GET", **headers):
    connection = HTTPConnection(urlsplit(home).netloc, timeout=30)
    try:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers["Content-Length"], response.read()
    except ConnectionError:
        return None
    finally:
        connection.close()


def via(*hops):
    return {"X-Forwarded-For": ", ".join(hops)}


def test_a_large_file_comes_whole():
    with serving(SITE) as home:
        assert get(home, "/static/a.wasm") == (200, str(len(WASM)), WASM)
        assert get(home, "/static/a.wasm", "HEAD") == (200, str(len(WASM)), b"")


def test_clients_that_never_read_a_file_cost_a_chunk_each():
    with no_server_errors(), serving(SITE) as home, ExitStack() as held:
        tracemalloc.start()
        held.callback(tracemalloc.stop)
        for _ in range(20):
            held.enter_context(connect(home, ASK_FOR_WASM)).recv(1, socket.MSG_PEEK)
        assert get(home)[0] == 200
        assert tracemalloc.get_traced_memory()[1] < 20 * 150_000


def test_a_download_that_is_not_read_is_closed():
    with no_server_errors(), serving(SITE, patience=0.3, per_address=1, proxies=PROXY) as home:
        request = ASK_FOR_WASM.replace(b"Host", b"X-Forwarded-For: 192.0.2.1\r\nHost")
        with connect(home, request) as first, connect(home, request) as second:
            assert first.recv(1) == second.recv(1) == b"H"
            while get(home, **via("192.0.2.1"))[0] == 429:
                pass
            with connect(home) as idle:
                read_to_end(idle)
            assert max(len(read_to_end(first)), len(read_to_end(second))) < len(WASM)


@pytest.mark.parametrize(
    "request_",
    [
        b"",
        b"GET / HTTP/1.1\r\nHo",
        ASK_FOR_PAGE,
        ASK_FOR_PAGE + b"GET",
        b"GET / HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\nhalf",
    ],
    ids=["silent", "half a head", "idle", "half a second request", "half a body"],
)
def test_a_connection_without_a_whole_request_is_closed(request_):
    with serving(SITE, patience=0.2) as home, connect(home, request_) as client:
        assert read_to_end(client).endswith(b"page") == (b"\r\n\r\n" in request_)


def test_a_request_that_drips_gets_no_more_time():
    with serving(SITE, patience=0.2) as home, connect(home, b"GET / HTTP/1.1\r\nA: ") as client:
        client.settimeout(0.05)
        with pytest.raises(ConnectionError):
            for _ in range(400):
                client.sendall(b"a")
                with suppress(TimeoutError):
                    client.recv(1)


@awaited
async def test_a_quiet_peer_is_no_stalled_request():
    with serving(patience=0.5) as home:
        async with peer(home, "quiet") as quiet:
            with connect(home) as idle:
                await asyncio.to_thread(read_to_end, idle)
            assert await still_served(quiet)


def test_an_address_has_only_so_many_connections():
    with serving(SITE, per_address=1) as home:
        with connect(home), connect(home):
            assert get(home) is None
        while get(home) is None:
            pass


@awaited
async def test_an_address_has_only_so_many_peers_whatever_it_claims_to_be():
    with serving(per_address=2) as home:
        third = peer(home, "c", answer="ERROR", headers=via("192.0.2.1"))
        async with peer(home, "a"), peer(home, "b"), third:
            pass


@awaited
async def test_behind_a_trusted_proxy_each_client_has_its_own_limit():
    with serving(per_address=1, proxies=PROXY) as home:
        async with (
            peer(home, "a", headers=via("192.0.2.1")),
            peer(home, "b", headers=via("192.0.2.2")),
            peer(home, "c", headers=via("192.0.2.3")),
            peer(home, "d", headers=via("192.0.2.9", "192.0.2.1"), answer="ERROR"),
        ):
            pass


@pytest.mark.parametrize(
    ("remote", "forwarded", "client"),
    [
        ("192.0.2.1", ["198.51.100.1"], "192.0.2.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["198.51.100.1, 192.0.2.1", "10.0.0.2"], "192.0.2.1"),
        ("10.0.0.1", ["192.0.2.1, <junk>"], "10.0.0.1"),
        ("10.0.0.1", ["192.0.2.1:4711"], "192.0.2.1"),
        ("10.0.0.1", ["[2001:db8::1]:4711"], "2001:db8::/64"),
        ("::ffff:10.0.0.1", ["2001:db8::1:2:3:4"], "2001:db8::/64"),
    ],
)
def test_a_client_is_the_last_hop_that_is_no_trusted_proxy(remote, forwarded, client):
    assert Policy(proxies=[ip_network("10.0.0.0/8")]).client(remote, forwarded) == client
