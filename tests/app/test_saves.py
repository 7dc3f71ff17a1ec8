import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.browser import assembly
from gamenight.engine.record import MAX_SEATS
from gamenight.engine.refusal import BadRecord
from gamenight.session.save import read_save
from tests.support.device import FakeStorage
from tests.support.fuzzing import JSON, quick
from tests.support.tab import Tab

SAMPLES = Path(__file__).parents[1] / "samples"
SAVE = (SAMPLES / "save-1.json").read_text(encoding="utf-8")
SEAT = '{"name": "", "bot": null, "team": null},'
SOLO = "?game=zoo&humans=1&seed=1"


def move(tab):
    """Make any move, as the first control that completes one."""
    before = tab.ply
    while tab.ply == before:
        tab.click(next(i for i in reversed(tab.having("data-move")) if not i.startswith("tile")))


def key(tab):
    return f"match:{tab.session.save.id}"


def holding(**items):
    return FakeStorage({f"match:{name}": text for name, text in items.items()})


def test_a_save_of_format_1_opens_whole():
    tab = Tab("?match=sample", storage=holding(sample=SAVE))
    assert [str(event) for event in tab.match.log] == json.loads(SAVE)["record"]["log"]
    assert json.loads(tab.session.save.write()) == json.loads(SAVE)


def test_preferences_of_format_1_open_whole():
    storage = FakeStorage()
    storage.items["preferences"] = (SAMPLES / "preferences-1.json").read_text(encoding="utf-8")
    chosen = Tab(storage=storage).app.preferences
    assert (chosen.name, chosen.muted, chosen.guided) == ("Алеся", True, False)
    assert chosen.cosmetics == {"hero": "penguin"}


@pytest.mark.parametrize("game", ["zoo&bots=random", "hunt&bots=easy", "activity&humans=4"])
def test_a_reload_at_every_event_shows_the_same_position(game):
    tab = Tab(f"?game={game}&hints=1&seed=2")
    reloads = 0
    while (gold := tab.next_hint()) is not None:
        before = tab.match
        tab.click(gold)
        if tab.match is not before:
            before, tab = tab.match, tab.reload()
            assert (tab.match.log, tab.match.state) == (before.log, before.state)
            reloads += 1
    assert reloads > 10


def test_looking_at_a_game_does_not_write_it():
    tab = Tab(SOLO)
    stored = dict(tab.device.storage.items)
    assert tab.reload().device.storage.items == stored


def test_the_home_screen_continues_views_and_deletes():
    tab = Tab(SOLO)
    move(tab)
    save, ply = tab.session.save, tab.ply
    tab.click("home", "continue")
    assert tab.ply == ply
    tab.click("menu", "resign", "confirm-yes", "leave")
    assert tab.has("finished") and not tab.has("unfinished")
    tab.click(f"open-{save.id}")
    assert tab.having("data-result")
    tab.click("leave", f"delete-{save.id}", "confirm-yes")
    assert tab.device.storage.keys("match:") == []


def test_a_downloaded_record_opens_as_a_game_of_its_own():
    tab = Tab(SOLO)
    move(tab)
    log = tab.match.log
    tab.click("menu", "download", "home")
    tab.fire("open-record", "file", *tab.device.downloads[0])
    assert (tab.match.log, tab.session.save.origin) == (log, "opened")


@pytest.mark.parametrize("content", [b"hello", SAVE.encode(), b'{"format":1}'])
def test_a_file_that_is_no_record_is_named(content):
    tab = Tab()
    tab.fire("open-record", "file", "notes.txt", content)
    assert "“notes.txt” cannot be opened" in tab.text
    assert tab.has("home-page")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAVE[:200], "not valid JSON"),
        ('{"format":2}', "newer version"),
        ("[]", "wrong form"),
        (SAVE.replace('"seats": [', '"seats": [' + SEAT * MAX_SEATS), "wrong form"),
    ],
    ids=range(4),
)
def test_a_damaged_save_is_kept_and_named(text, cause):
    tab = Tab("?match=broken", storage=holding(broken=text, sample=SAVE))
    assert tab.has("damaged") and tab.has("open-sample")
    assert "broken" in tab.text and cause in tab.text
    tab.click("download-broken")
    assert tab.device.downloads[0][1].decode() == tab.device.storage.items["match:broken"] == text


def test_a_save_whose_log_breaks_the_rules_is_kept_and_named():
    data = json.loads(SAVE)
    data["record"]["log"].append("0 take 1")
    tab = Tab("?match=sample", storage=holding(sample=json.dumps(data)))
    assert "The saved game sample cannot be opened" in tab.text
    assert json.loads(tab.device.storage.items["match:sample"]) == data


@pytest.mark.parametrize("fault", [{"blocked": True}, {"capacity": 0}])
def test_without_storage_play_goes_on_and_the_record_is_offered(fault):
    storage = FakeStorage()
    vars(storage).update(fault)
    tab = Tab(SOLO, storage=storage)
    move(tab)
    ply = tab.ply
    assert "not being saved" in tab.text
    tab.click("rescue", "home")
    assert "Not saved" in tab.text
    tab.click("continue")
    assert len(json.loads(tab.device.downloads[0][1])["log"]) == tab.ply == ply
    assert "not being saved" in tab.text


def test_saving_resumes_when_there_is_room_again():
    tab = Tab(SOLO)
    tab.device.storage.capacity = 0
    move(tab)
    tab.device.storage.capacity = 10**6
    move(tab)
    assert not tab.has("unsaved")
    assert tab.reload().ply == tab.ply


def test_storage_cleared_mid_game_is_written_again_and_the_player_told():
    tab = Tab(SOLO)
    tab.device.storage.items.clear()
    move(tab)
    assert "had vanished" in tab.text
    assert tab.reload().ply == tab.ply


def test_what_a_newer_version_wrote_mid_game_is_not_overwritten():
    tab = Tab(SOLO)
    newer = tab.device.storage.items[key(tab)] = '{"format":2}'
    move(tab)
    move(tab)
    assert tab.device.storage.items[key(tab)] == newer
    assert "not being saved" in tab.text


def two_tabs(address=SOLO):
    first = Tab(address)
    device = first.device
    return first, Tab(device.history[-1], storage=device.storage, clock=device.clock)


def test_a_second_tab_follows_the_first_and_can_take_over():
    first, second = two_tabs()
    move(first)
    second.app.storage_changed()
    second.draw()
    assert second.match.log == first.match.log
    assert second.has("following")
    move(second)
    assert not second.has("following")
    assert second.reload().ply == first.ply + 1


def test_a_stale_tab_that_moves_follows_instead_of_overwriting():
    first, second = two_tabs()
    move(first)
    move(first)
    stored = first.device.storage.items[key(first)]
    move(second)
    assert first.device.storage.items[key(first)] == stored
    assert second.match.log == first.match.log


def test_a_following_tab_that_changes_its_hints_takes_over():
    first, second = two_tabs()
    move(first)
    second.app.storage_changed()
    second.draw()
    second.click("menu", "guided", "menu-dialog-close")
    assert not second.has("following")


def test_a_game_deleted_in_another_tab_goes_on_as_a_copy():
    first, second = two_tabs()
    deleted = first.session.save.id
    second.click("home", f"delete-{deleted}", "confirm-yes")
    move(first)
    assert first.device.storage.keys("match:") == [key(first)] != [f"match:{deleted}"]
    assert first.reload().ply == first.ply


def test_damaged_preferences_fall_back_to_the_defaults():
    storage = FakeStorage()
    storage.items["preferences"] = '{"muted":3,"cosmetics":{"table":["x"]}}'
    chosen = Tab(SOLO, storage=storage).app.preferences
    assert (chosen.muted, chosen.cosmetics) == (False, {})


def test_only_one_of_two_tabs_runs_the_bots():
    first, second = two_tabs("?game=zoo&humans=0&bots=random,random")
    first.wait(1000)
    second.app.storage_changed()
    assert first.match.result
    assert second.match.log == first.match.log


@settings(quick)
@given(st.sampled_from(list(json.loads(SAVE))), JSON)
def test_any_json_in_any_field_is_opened_or_refused(name, value):
    text = json.dumps({**json.loads(SAVE), name: value})
    with suppress(BadRecord):
        read_save(text)
    assert Tab("?match=sample", storage=holding(sample=text)).app.navigator.ready


def test_the_home_screen_loads_the_game_that_was_played_last(monkeypatch):
    def loaded_by(tab):
        asked = []
        monkeypatch.setattr(tab.device, "require", lambda names, _: asked.extend(names))
        assembly.load_latest_game(tab.app)
        monkeypatch.undo()
        return asked

    assert loaded_by(Tab()) == []
    playing = Tab("?game=hunt&bots=easy")
    assert loaded_by(playing) == []
    assert loaded_by(Tab(storage=playing.device.storage)) == ["gamenight.games.hunt.screens"]
