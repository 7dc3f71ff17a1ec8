import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given

from gamenight.engine.record import write_record
from gamenight.engine.refusal import Refusal
from gamenight.features.backup.file import MAX_SIZE, Backup, read_backup, write_backup
from gamenight.features.backup.items import Item
from gamenight.features.backup.space import HEADROOM
from gamenight.progress.keys import checksum
from tests.features.profile.players import RATED, Player, save_of, zoo_match
from tests.support.fuzzing import quick
from tests.support.spoiling import spoiled

SAMPLES = Path(__file__).parents[2] / "samples"
SAMPLE = (SAMPLES / "backup-1.json").read_bytes()
FINISHED = zoo_match()
DECK = json.dumps({"format": 1, "name": "Ours", "tasks": [["жолуд", "draw", 3]]})


def used(player):
    return sum(len(key) + len(text) for key, text in player.storage.items.items())


def with_replays(count):
    saves = [save_of(FINISHED, f"r{n}", 1_799_000_000 + n) for n in range(count)]
    return Player().shelve(*saves, save_of(FINISHED.at(30), "open", 1_700_000_000))


def test_one_file_carries_games_decks_progress_and_settings():
    old = Player(RATED).resign().go(RATED)
    old.app.preferences.change(name="Ада 🦊", muted=True, cosmetics={"avatar": "wolf"})
    old.app.theme.choose("light")
    old.storage.write("deck:0f", DECK)
    new = Player().take(old.export())
    assert "adds 1 result and 2 new or continued games." in new.text
    assert (new.saves, new.xp, new.rating()) == (old.saves, 5, old.rating())
    assert (new.app.preferences.name, new.device.muted) == ("Ада 🦊", True)
    assert new.app.theme.chosen == "light"
    assert json.loads(new.storage.read("deck:0f")) == json.loads(DECK)
    assert new.export() == old.export()


def test_an_import_merges_and_a_second_one_changes_nothing():
    one, other = Player(RATED).resign(), Player(RATED).resign()
    one.storage.write("seen:en", '{"format":1,"tasks":["a","b"]}')
    other.storage.write("seen:en", '{"format":1,"tasks":["b","c"]}')
    file = other.export()
    assert (one.take(file).xp, len(one.saves)) == (10, 2)
    assert json.loads(one.storage.read("seen:en"))["tasks"] == ["c", "a", "b"]
    before = dict(one.storage.items)
    assert one.take(file).storage.items == before


def test_a_deleted_game_does_not_come_back_but_a_removed_deck_does():
    player = Player().shelve(save_of(FINISHED))
    player.storage.write("deck:0f", DECK)
    file = player.export()
    player.storage.remove("deck:0f")
    player.go("").click("delete-a", "confirm-yes")
    assert player.take(file).saves == []
    assert "1 game is left out, because you had deleted it." in player.text
    assert player.storage.read("deck:0f")


def test_an_old_file_does_not_undo_a_later_setting():
    player = Player()
    player.app.preferences.change(name="Old")
    file = player.export()
    player.device.clock.time -= 1000
    player.app.preferences.change(name="")
    assert player.take(file).app.preferences.name == ""


def test_a_match_that_two_devices_finished_differently_is_kept_and_counted_twice_and_no_more():
    one = Player().shelve(save_of(FINISHED.at(20).play(0, "resign")))
    other = Player().shelve(save_of(FINISHED.at(30).play(0, "resign")))
    other.take(one.take(other.export()).export())
    assert one.saves == other.saves and len(one.saves) == 2
    for name in one.saves:
        assert one.go(f"?match={name}").xp == 10


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (b"", "not valid JSON"),
        (SAMPLE[:-40], "cut short"),
        (b"\x1f\x8b\x08\xff\xfe", "not valid JSON"),
        (b"[]", "not a backup"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (MAX_SIZE + 1), "too large"),
        (SAMPLE.replace(b"take", b"tale", 1), "damaged or changed"),
        (SAMPLE.replace(b'"format":1', b'"format":2', 1), "newer version"),
        (write_record(FINISHED).encode(), "record of one game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_or_damaged_file_changes_nothing_and_says_why(file, reason):
    player = Player().shelve(save_of(FINISHED.at(5))).go("?profile=backup")
    before = dict(player.storage.items)
    assert reason in player.take(file).text
    assert player.storage.items == before


def later_fields():
    def read(name):
        return json.loads((Path(__file__).parents[2] / "samples" / name).read_bytes())

    items = {"notes:a": "notes-1.json", "learned:puzzle-zoo": "learned-1.json"}
    content = read("backup-deletions-1.json")["content"]
    return content | {"items": {key: [1, read(name)] for key, name in items.items()}}


@quick
@given(spoiled([json.loads(SAMPLE)["content"], later_fields()]))
def test_any_content_is_refused_or_imported_and_shown(content):
    file = json.dumps(json.loads(SAMPLE) | {"content": content, "checksum": checksum(content)})
    with suppress(Refusal):
        read_backup(file.encode())
        player = Player().take(file.encode())
        player.go("?profile=games").go("")


def test_a_face_from_a_newer_version_is_kept_and_shown_as_the_usual_one():
    worn = {"avatar": "dragon", "hero": "dragon"}
    player = Player().take(write_backup(Backup(items={"setting:cosmetics": Item(1, worn)})))
    assert player.app.preferences.cosmetics == worn
    for screen in ("", "?profile=today", "?game=hunt&bots=easy"):
        assert "dragon" not in player.go(screen).html


def test_a_backup_given_to_open_a_record_is_imported_or_its_damage_is_named():
    player = Player()
    player.fire("open-record", "file", "cut.json", SAMPLE[:-40])
    assert "cannot be imported" in player.text and "cut short" in player.text
    player.fire("open-record", "file", "backup.json", SAMPLE + b" " * 3_000_000)
    assert "The import adds" in player.text
    assert len(player.saves) == 2 and all(player.has(f"open-{name}") for name in player.saves)


def test_a_record_that_only_names_a_backup_is_opened():
    record = json.loads(write_record(FINISHED)) | {"note": '"kind":"gamenight backup"'}
    player = Player()
    player.fire("open-record", "file", "game.json", json.dumps(record).encode())
    assert "cannot be imported" not in player.text and player.having("data-result")


def test_half_an_emoji_survives():
    backup = Backup(saves={"a": save_of(FINISHED, seed="\ud83e")})
    assert read_backup(write_backup(backup)) == backup


def test_an_import_that_does_not_fit_changes_nothing():
    file = Player().shelve(*(save_of(FINISHED.at(60), name) for name in "abc")).export()
    player = Player().shelve(save_of(FINISHED.at(30))).go("?profile=backup")
    player.storage.capacity = used(player) + 2500
    before = dict(player.storage.items)
    assert "no room" in player.take(file).text
    assert player.storage.items == before


def test_where_room_is_short_the_oldest_replays_are_left_out_and_nothing_else():
    old, new = with_replays(4), Player()
    new.storage.capacity = HEADROOM + len(save_of(FINISHED).write()) * 2 + 4000
    assert "no room for 2 old replays" in new.take(old.export()).text
    assert (new.saves, new.xp) == (["open", "r2", "r3"], old.xp)


def test_a_save_or_deck_from_a_newer_version_is_not_overwritten():
    old, new = Player().shelve(save_of(FINISHED)), Player()
    old.storage.write("deck:0f", DECK)
    new.storage.items |= {"match:a": '{"format":2}', "deck:0f": '{"format":2}'}
    new.take(old.export())
    assert new.storage.read("match:a") == new.storage.read("deck:0f") == '{"format":2}'


def test_before_room_runs_out_the_player_is_asked_and_only_old_replays_go():
    player = with_replays(4)
    file, xp = player.export(), player.xp
    player.storage.capacity = used(player) + HEADROOM - 100
    player = player.another_tab()
    player.wait(3)
    player.click("make-room", "drop", "confirm-yes")
    assert (player.saves, player.xp) == (["open", "r2", "r3"], xp)
    assert not player.go("").has("crowded")
    player.storage.capacity *= 2
    assert len(player.take(file).saves) == 5


def test_the_sample_backup_imports():
    player = Player().take(SAMPLE)
    assert (player.xp, player.app.preferences.name, len(player.saves)) == (5, "Ada", 2)
    assert player.go(f"?match={player.saves[0]}").ply > 0


def test_the_sample_of_storage_reads_and_its_day_keeps_its_quests():
    player = Player()
    for key, value in json.loads((SAMPLES / "progress-1.json").read_bytes()).items():
        player.storage.write(key, json.dumps(value))
    player = player.reload()
    assert "level 2" in player.html
    # A win, the day's bonus, two achievements, and two quests: to win, and to score 45.
    assert player.go("?profile=today").xp == 50 + 20 + 2 * 40 + 2 * 25
    assert read_backup(player.export()).items["setting:name"].changed == 1_800_000_000
