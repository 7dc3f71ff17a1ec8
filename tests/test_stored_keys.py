"""Whatever a key in storage holds, the screens that read it open, and a backup can be made."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.features.backup.erasure import SafariPlace
from gamenight.features.backup.file import read_backup
from tests.features.embed.test_bad_links import Learner
from tests.features.profile.players import save_of
from tests.support.cost import calls_in
from tests.support.device import FakeStorage
from tests.support.fuzzing import quick
from tests.support.matches import played
from tests.support.spoiling import spoiled
from tests.test_samples import sample

SAVE = save_of(played(moves=12).play(0, "resign"), "kept")
HUGE = "[" + "0," * 3_000_000 + "0]"
((DISCARDED, DELETION),) = json.loads(sample("discarded-deletion-1.json")).items()
KEYS = {
    "party:activity": (sample("activity-party-1.json"), "?game=activity"),
    "deck:sample": (sample("activity-deck-given-1.json"), "?game=activity"),
    "preferences": (sample("preferences-1.json"), "?profile=looks"),
    "told": (sample("told-1.json"), ""),
    "notes:kept": (sample("notes-1.json"), "?match=kept"),
    "learned:puzzle-zoo": (sample("learned-1.json"), "?game=zoo&puzzle=all"),
    "daily-master": (sample("daily-master-1.json"), ""),
    DISCARDED: (DELETION, "?profile=games"),
    "match:a": (sample("save-given-up-1.json"), "?profile=games"),
}
"""With a sound value, and the link that reads it."""


def opening(key, text):
    storage = FakeStorage({"match:kept": SAVE.write(), key: text})
    tab = Learner(KEYS[key][1], place=SafariPlace.TAB, storage=storage)
    if key == "notes:kept":
        tab.click("menu", "review")
    assert tab.app.navigator.ready
    return tab


@pytest.mark.parametrize("key", KEYS)
@settings(quick, max_examples=quick.max_examples // 10)
@given(data=st.data())
def test_a_spoilt_value_stops_neither_its_screen_nor_a_backup(key, data):
    tab = opening(key, json.dumps(data.draw(spoiled([json.loads(KEYS[key][0])]))))
    assert "kept" in read_backup(tab.export()).saves


@pytest.mark.parametrize("key", KEYS)
def test_a_huge_value_costs_no_more_than_a_damaged_one(key):
    opening(key, "{")
    assert calls_in(lambda: opening(key, HUGE)) < 1.1 * calls_in(lambda: opening(key, "{"))
