import json
import zlib
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight import browser
from gamenight.features.backup.file import MAX_SIZE
from tests.features.profile.players import LATENCY, RATED, Player, save_of, zoo_match
from tests.support.device import FakeClock
from tests.support.fuzzing import JSON, quick
from tests.support.google import StandIn, discovery, error

MATCH = zoo_match()
RESIGNED = MATCH.at(10).play(0, "resign")

fewer = settings(quick, max_examples=quick.max_examples // 6)


@pytest.fixture
def google():
    yield (stand_in := StandIn())
    assert stand_in.complaints == []


def player(google, *names, **keywords):
    """Has resigned a game for each name, and so has five experience for each."""
    return Player("", google, **keywords).shelve(*(save_of(RESIGNED, name) for name in names))


def test_without_a_client_id_there_is_no_sign_in():
    assert not Player("?profile=backup").has("sign-in")


def test_two_devices_converge_and_then_write_nothing_more(google):
    one, other = player(google, "a").sign_in(), player(google, "b").sign_in()
    assert one.sync().xp == other.xp == 10
    assert one.export() == other.export()
    assert "Synced at" in one.text and len(google.files) == 1
    google.requests.clear()
    one.sync(), other.sync()
    assert google.requests == ["list", "list"]


def test_a_finished_game_is_sent_without_asking(google):
    one = player(google).sign_in().go(RATED).resign()
    one.wait(5)
    assert player(google).sign_in().xp == 5


def test_the_token_is_not_stored(google):
    one = player(google, "a").sign_in()
    assert "token-" not in json.dumps(one.storage.items) + one.html
    assert one.reload().has("sign-in")


def test_deletions_and_settings_travel(google):
    one = player(google, "a", "b")
    one.storage.write("deck:0f", '{"format":1,"name":"Ours","tasks":[]}')
    one.sign_in()
    other = player(google).sign_in()
    other.go("").click("delete-a", "confirm-yes")
    other.storage.remove("deck:0f")
    other.app.preferences.change(name="Ada")
    other.sync(), one.sync()
    assert (one.saves, one.xp, one.app.preferences.name) == (["b"], 10, "Ada")
    assert one.storage.read("deck:0f") is None


def test_dropped_replays_stay_in_drive_and_do_not_come_back(google):
    one = player(google, "a").sign_in()
    one.click("drop", "confirm-yes")
    assert one.sync().saves == []
    assert player(google).sign_in().saves == ["a"]


@fewer
@given(st.lists(st.integers(0, 5), min_size=3, max_size=3))
def test_devices_that_write_at_once_lose_nothing(delays):
    google, clock = StandIn(), FakeClock()
    google.page_size = 1
    player(google, "old").sign_in()
    devices = [player(google, name, clock=clock).go("?profile=backup") for name in "abc"]
    for device, delay in zip(devices, delays, strict=True):
        device.click("sign-in")
        clock.wait(delay * LATENCY)
    clock.wait(1)
    assert player(google).sign_in().saves == ["a", "b", "c", "old"]
    assert [device.sync().xp for device in devices] == [20] * 3
    assert (len(google.files), google.complaints) == (1, [])


def test_a_paged_list_is_read_to_its_end_though_a_page_token_is_rejected(google):
    for name in "abc":
        google.add(zlib.compress(player(None, name).export(), wbits=31))
    google.page_size, google.mishaps = 1, [None, error(400, "invalid")]
    assert player(google).sign_in().saves == ["a", "b", "c"]


@pytest.mark.parametrize("step", range(4), ids=["list", "get", "create", "delete"])
@pytest.mark.parametrize(
    ("mishaps", "told"),
    [
        ([error(401, "authError")], "Sign in again"),
        ([error(403, "insufficientPermissions")], "403 insufficientPermissions"),
        ([error(403, "storageQuotaExceeded")], "Drive is full"),
        ([error(429, "rateLimitExceeded")] * 5, "busy"),
        ([error(403, "userRateLimitExceeded"), error(429, ""), (503, b"<html>")], "Synced at"),
    ],
    ids=["expired", "refused", "full", "limited", "limited briefly"],
)
def test_a_failure_at_any_step_is_told_and_loses_nothing(google, step, mishaps, told):
    player(google, "a").sign_in()
    google.mishaps = [None] * step + mishaps
    one = player(google, "b").sign_in()
    one.wait(30)
    assert told in one.text
    assert "a" in player(google).sign_in().saves
    assert (one.sync() if one.has("sync") else one.sign_in()).xp == 10
    assert player(google).sign_in().saves == ["a", "b"]


def test_being_offline_loses_nothing(google):
    one = player(google).sign_in().go(RATED)
    one.device.online = False
    one.resign().wait(5)
    one.device.online = True
    assert "cannot be reached" in one.go("?profile=backup").text
    one.go("").wait(5)
    assert player(google).sign_in().xp == 5


@pytest.mark.parametrize(
    ("consent", "told"),
    [
        ({"error": "access_denied"}, "was not given"),
        ({"scope": "openid"}, "was not given"),
        ({"error": "popup_failed_to_open"}, "blocked the sign-in window"),
        ({"error": "invalid_client"}, "invalid_client"),
    ],
)
def test_a_sign_in_that_fails_says_why_and_asks_drive_for_nothing(google, consent, told):
    google.consent = consent
    assert told in player(google, "a").sign_in().text
    assert google.requests == []


def test_signing_out_stops_a_round(google):
    one = player(google, "a").go("?profile=backup")
    one.click("sign-in", "sign-out")
    one.wait(5)
    assert (google.files, one.has("sign-in")) == ({}, True)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"rubbish", "not a backup"),
        (zlib.compress(b'{"kind":"gamenight backup","format":2}', wbits=31), "newer version"),
        (zlib.compress(b" " * MAX_SIZE * 2, 1, wbits=31), "too large"),
    ],
    ids=["damaged", "newer", "bomb"],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(google, content, reason):
    odd = google.add(content)
    assert reason in player(google, "a").sign_in().text
    assert odd in google.files
    assert player(google).sign_in().saves == ["a"]


def test_a_device_with_no_room_still_sends_what_it_has(google):
    player(google, "a").sign_in()
    full = player(google, "b").go("?profile=backup")
    full.storage.capacity = 0
    assert "no room" in full.sign_in().text
    assert player(google).sign_in().saves == ["a", "b"]


@fewer
@given(st.dictionaries(st.sampled_from(["files", "id", "error"]), JSON), st.integers(0, 1))
def test_any_answer_ends_the_round(answer, step):
    google = StandIn()
    google.mishaps = [None] * step + [(200, json.dumps(answer).encode())]
    one = player(google, "a").sign_in()
    assert "Syncing" not in one.text and one.xp == 5


@pytest.mark.parametrize(
    ("method", "path", "query"),
    [
        ("GET", "drive/v2/files", {}),
        ("PUT", "drive/v3/files/x", {}),
        ("GET", "drive/v3/files", {"space": "appDataFolder"}),
        ("GET", "drive/v3/files", {"pageSize": 5000}),
        ("GET", "drive/v3/files", {"fields": "files(title)"}),
        ("DELETE", "drive/v3/files/x", {"alt": "media"}),
    ],
)
def test_the_stand_in_refuses_what_the_discovery_document_does_not_allow(method, path, query):
    google = StandIn()
    assert google.answer(method, f"{path}?{urlencode(query)}", "", None, b"")[0] == 400
    assert google.complaints


def test_the_client_is_aimed_at_the_discovery_documents_root():
    source = Path(browser.__file__).with_name("google.py").read_text("utf-8")
    assert f'API = "{discovery()["rootUrl"]}"' in source
