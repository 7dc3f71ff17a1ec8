import json
from pathlib import Path

import pytest

from gamenight.games.activity.rules.editions import Method
from gamenight.games.activity.words.deck import Entry
from gamenight.games.activity.words.stored import Seen, keep_list, own_list, own_lists
from tests.support.device import FakeStorage

SAMPLES = Path(__file__).parents[3] / "samples"


def holding(key, text):
    return FakeStorage({key: text})


def test_a_list_that_does_not_say_what_was_given_keeps_its_methods():
    text = (SAMPLES / "activity-deck-1.json").read_text(encoding="utf-8")
    kept = own_list(holding("deck:1", text), "1")
    assert (kept.name, kept.entries[2]) == ("Family", Entry("ёжик", Method.MIME, 5))
    assert not kept.entries[2].fits(Method.DRAW)


def test_the_sample_list_is_read_and_written_the_same():
    text = (SAMPLES / "activity-deck-given-1.json").read_text(encoding="utf-8")
    kept = own_list(holding("deck:1", text), "1")
    assert [entry.fits(Method.DRAW) for entry in kept.entries[1:3]] == [True, False]
    storage = FakeStorage()
    keep_list(storage, kept.name, kept.entries)
    assert list(storage.items.values()) == [text.strip()]


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[" * 10_000,
        '{"format":2,"name":"x","tasks":[]}',
        '{"format":1,"name":"x","tasks":[["a","sing",3],[1],null,["b","draw",9]]}',
    ],
    ids=lambda text: text[:20],
)
def test_a_damaged_or_newer_list_is_passed_over(text):
    assert own_lists(holding("deck:1", text)) == []


def test_the_sample_of_seen_tasks_is_read_and_carried_on():
    storage = holding("seen:en", (SAMPLES / "activity-seen-1.json").read_text(encoding="utf-8"))
    Seen(storage, "en").add(["acorn", "zebra"])
    assert json.loads(storage.read("seen:en"))["tasks"] == ["ёжик", "waffle", "acorn", "zebra"]


def test_two_tabs_add_to_one_list_of_seen_tasks():
    storage = FakeStorage()
    one, other = Seen(storage, "en"), Seen(storage, "en")
    one.add(["a"])
    other.add(["b"])
    one.add(["c"])
    assert set(other.ages()) == {"a", "b", "c"}


def test_seen_tasks_are_remembered_for_the_game_when_storage_is_blocked_or_newer():
    newer = holding("seen:en", '{"format":2}')
    blocked = FakeStorage()
    blocked.blocked = True
    for storage in (newer, blocked):
        seen = Seen(storage, "en")
        seen.add(["a"])
        assert "a" in seen.ages()
    assert newer.read("seen:en") == '{"format":2}'
