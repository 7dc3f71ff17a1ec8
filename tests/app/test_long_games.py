"""Games with very long logs, such as one that the first release stored and could not read."""

import json
from pathlib import Path

import pytest

from gamenight.browser import assembly
from gamenight.features.share import fragment
from tests.features.profile.players import Player
from tests.support.device import FakeStorage
from tests.support.tab import Tab

SAMPLE = Path(__file__).parents[1] / "samples/save-1.json"
EVENTS = 20_004


def storage_with_a_long_save(events=EVENTS):
    save = json.loads(SAMPLE.read_bytes()) | {"guided": []}
    save["record"]["log"][4:] = ["0 take 3", "0 undo"] * ((events - 4) // 2)
    storage = FakeStorage()
    storage.write("match:sample", json.dumps(save))
    return storage


def test_an_old_long_save_travels_in_a_backup_plays_on_and_its_record_opens():
    player = Player().take(Player(storage=storage_with_a_long_save()).export())
    player.go("?game=zoo&match=sample")
    assert player.match.ply == EVENTS
    player.session.source.submit(0, "take 1", None)
    player.draw()
    player.click("menu", "download")
    other = Tab()
    other.app.launcher.open_file("game.json", player.device.downloads[-1][1])
    other.wait()
    assert other.match.ply > EVENTS


def test_share_offers_no_link_that_would_not_open(monkeypatch):
    monkeypatch.setattr(fragment, "MAX_UNPACKED", 1000)
    tab = Tab(
        "?game=zoo&match=sample",
        lambda app: app.install(*assembly.sharing(app)),
        storage=storage_with_a_long_save(100),
    )
    tab.click("menu", "share")
    assert "too long for a link" in tab.text
    assert not tab.has("copy-link")
    tab.click("share-new")
    assert tab.has("copy-link")


@pytest.mark.parametrize("limit", range(14, 20))
@pytest.mark.parametrize("game", ["zoo&bots=easy", "hunt&humans=2", "activity&humans=4"])
def test_a_game_whose_log_fills_shows_its_result_also_after_a_reload(monkeypatch, game, limit):
    monkeypatch.setattr("gamenight.engine.match.MAX_EVENTS", limit)
    tab = Tab(f"?game={game}&hints=1&pace=instant&seed=1")
    tab.follow_hints()
    assert tab.match.ply == limit
    assert "data-result" in tab.reload().html
