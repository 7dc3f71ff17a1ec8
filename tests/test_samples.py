"""Stored formats whose samples no feature's own tests open, and that none is left unopened."""

import gzip
import json
import re
from pathlib import Path

from gamenight.games.activity.referee.notes import strokes_in
from gamenight.progress.result_store import ResultStore
from gamenight.progress.results import End
from tests.features.profile.players import Player
from tests.support.device import FakeStorage
from tests.support.google import StandIn
from tests.support.tab import Tab

TESTS = Path(__file__).parent
SAMPLES = TESTS / "samples"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def test_a_stored_language_is_spoken():
    assert (
        Tab(storage=FakeStorage({"language": sample("language.txt")})).app.language.locale.code
        == "be"
    )


def test_a_save_of_activity_keeps_its_sand_and_its_drawings():
    text = sample("activity-save-1.json")
    tab = Tab("?match=sample", storage=FakeStorage({"match:sample": text}))
    assert 'class="digits lettered">40<' in tab.html
    assert "The sand is paused." in tab.text
    assert len(strokes_in(tab.session.save.notes)) == 1
    assert json.loads(tab.session.save.write()) == json.loads(text)


def test_pending_deletions_are_entered_and_a_rated_one_is_a_loss():
    pending = json.loads(sample("discarded-1.json"))
    player = Player(storage=FakeStorage(pending))
    assert player.rating() < 1500
    ledger = ResultStore(player.storage, player.device.token).ledger
    assert [result.end for result in ledger.in_order()] == [End.DELETED]
    assert {f"discarded:{name}" for name in ledger.deleted} == pending.keys()


def test_a_gzipped_backup_in_drive_is_found_by_its_name():
    google = StandIn()
    google.add(gzip.compress(sample("backup-1.json").encode()), "gamenight-backup.json.gz")
    player = Player("", google).sign_in()
    assert (player.xp, player.app.preferences.name, len(player.saves)) == (5, "Ada", 2)


def test_every_sample_is_documented_and_named_by_a_test():
    page = (TESTS.parent / "docs/formats.md").read_text(encoding="utf-8")
    documented = set(re.findall(r"`([\w-]+\.(?:json|txt))`", page))
    story = {"zoo-record.txt"}  # the wording of a golden record, which is never stored
    assert documented == {path.name for path in SAMPLES.iterdir()} - story
    code = "".join(path.read_text(encoding="utf-8") for path in TESTS.rglob("test_*.py"))
    assert [name for name in documented if name not in code] == []
