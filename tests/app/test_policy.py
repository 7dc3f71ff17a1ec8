"""The hosts that the settings open to the page."""

from hypothesis import given
from hypothesis import strategies as st

from gamenight.app.shell.content_policy import content_policy
from tests.support.fuzzing import quick

HOME = "https://games.example/night/"
ALWAYS = ["'self'", "wss://games.example", "wss://0.peerjs.com"]


def connects_to(named):
    return content_policy(named, HOME).split(";")[0].split()[1:]


def test_without_settings_only_the_site_and_the_public_peer_server_are_open():
    assert connects_to({}) == connects_to({"peerServer": "./", "google": {}}) == ALWAYS
    assert "script-src 'self' 'unsafe-eval';" in content_policy({}, HOME)


def test_named_servers_are_open_by_origin():
    named = {"peerServer": "http://peers.example:9000/a/", "roomList": "https://list.example/rooms"}
    assert connects_to(named) == [*ALWAYS, "ws://peers.example:9000", "https://list.example"]


def test_google_is_open_only_with_a_client_id():
    assert "https://www.googleapis.com/drive/v3/" in connects_to({"google": {"client_id": "1"}})


@quick
@given(st.none() | st.integers() | st.text() | st.text("[]:; '*/a1").map("https://{}".format))
def test_no_address_can_write_a_policy_of_its_own(address):
    policy = content_policy({"peerServer": address, "roomList": address}, HOME)
    assert policy.count(";") == content_policy({}, HOME).count(";")
    assert "*" not in policy
