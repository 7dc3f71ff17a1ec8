"""The stored overview spares the profile reading the results, and never shows anything else."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.ports.clock import DAY
from gamenight.progress.career import Career
from gamenight.progress.catalogue import CATALOGUE
from gamenight.progress.overview_store import KEY, Stored, read_overview, write_overview
from gamenight.progress.result_store import PREFIX, ResultStore
from gamenight.progress.results import Ledger
from tests.features.profile.players import Player, save_of, zoo_match
from tests.progress.results import MONDAY, full_day, ledgers, result
from tests.support.device import FakeDevice
from tests.support.spoiling import spoiled

SAMPLE = Path(__file__).parents[2] / "samples" / "overview-1.json"
FINISHED = zoo_match()


def add_results(player, *results):
    ResultStore(player.storage, player.device.token).add(Ledger.of(results))


def veteran():
    """With a streak that ends today, today's chest and a replay. The profile has been open."""
    player = Player().shelve(save_of(FINISHED))
    today = int(player.device.now()) // DAY
    add_results(player, *(each for ago in range(4) for each in full_day(today - ago)))
    return player.go("?profile=today")


def derived_afresh(player, address):
    player.storage.remove(KEY)
    return player.another_tab(address).html


@pytest.mark.parametrize(("section", "days_later"), [("today", 0), ("today", 1), ("awards", 9)])
def test_the_profile_opens_the_same_without_reading_a_result(section, days_later, monkeypatch):
    player, address, asked = veteran(), f"?profile={section}", []
    player.wait(days_later * DAY)
    read = player.storage.read
    monkeypatch.setattr(player.storage, "read", lambda key: asked.append(key) or read(key))
    shown = player.another_tab(address).html
    assert KEY in asked
    assert not any(key.startswith(PREFIX) for key in asked)
    assert shown == derived_afresh(player, address)


CHANGES = {
    "a synced page": lambda player: add_results(player, result(day=MONDAY - 50)),
    "a lost page": lambda player: player.storage.remove(
        max(player.storage.keys(PREFIX), key=lambda key: len(player.storage.read(key)))
    ),
    "an uncounted game": lambda player: player.storage.write(
        "match:b", save_of(FINISHED, "b").write()
    ),
    "a puzzle": lambda player: player.storage.write(
        "learned:puzzle-zoo", json.dumps({"format": 1, "done": {"a": [1, False, None]}})
    ),
    "an import": lambda player: player.take(Player().shelve(save_of(FINISHED, "c")).export()),
}


@pytest.mark.parametrize("change", CHANGES)
def test_it_shows_what_has_changed_since_it_was_stored(change):
    player = veteran()
    before = player.xp
    CHANGES[change](player)
    opened = player.another_tab("?profile=today")
    assert opened.xp != before
    assert opened.html == derived_afresh(player, "?profile=today")


def test_another_build_derives_it_again(monkeypatch):
    player = veteran()
    monkeypatch.setattr(FakeDevice, "version", "with more for a quest")
    monkeypatch.setattr("gamenight.progress.career.QUEST_XP", 26)
    assert player.another_tab("?profile=today").xp == player.xp + 4 * 3


def test_the_history_still_opens_from_a_profile_that_has_read_no_result():
    opened = veteran().another_tab("?profile=today")
    opened.click("section-games", "history-zoo")
    assert opened.html.count('<li class="') >= 5


@given(ledgers, st.integers(MONDAY - 1, MONDAY + 6), st.integers(-2, 3), st.sampled_from([0, 600]))
def test_from_its_first_day_on_it_tells_what_the_career_does(ledger, since, later, offset):
    whole, storage, today = Career(ledger, CATALOGUE), FakeDevice().storage, since + later
    write_overview(storage, Stored(whole, frozenset()), "sources", since)
    stored = read_overview(storage, CATALOGUE, "sources", today)

    def told(overview):
        day, streaks = overview.day(today), overview.streaks
        streak = streaks.current(today, offset), today in streaks.lengths
        return overview.xp, overview.today(today * DAY, 0), day.done, day.treasure, streak

    assert stored is None if later < 0 else told(stored.overview) == told(whole)


def test_the_sample_reads_only_beside_its_sources():
    storage = FakeDevice().storage
    storage.write(KEY, SAMPLE.read_text())
    assert read_overview(storage, CATALOGUE, "sources", MONDAY).overview.chests == 1
    assert read_overview(storage, CATALOGUE, "others", MONDAY) is None


@given(spoiled([json.loads(SAMPLE.read_text())]))
def test_a_damaged_one_is_passed_over(data):
    storage = FakeDevice().storage
    storage.write(KEY, json.dumps(data))
    whole = data == json.loads(SAMPLE.read_text())
    assert whole or read_overview(storage, CATALOGUE, "sources", MONDAY) is None
