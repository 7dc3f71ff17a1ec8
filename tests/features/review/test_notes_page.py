"""Writing and reading notes on a replay, in the whole app."""

import json
from pathlib import Path

from gamenight.browser import assembly
from gamenight.features.share.notes import MAX_NOTES, pack_notes
from gamenight.ports.storage import StorageError
from gamenight.session.source import lines_of
from tests.features.profile.players import Player
from tests.features.review.replays import at, at_table, link_to, open_tab
from tests.support.matches import played

MATCH = played(moves=12)
NOTES = {4: "First", 9: "Second", 14: "Third"}
SAMPLE = Path(__file__).parents[2] / "samples/notes-1.json"


def noted(query="", notes=NOTES):
    return open_tab(link_to(MATCH, query, notes=pack_notes(notes)))


def note(tab):
    return tab.html.split('id="review-note"')[1].split("</p>")[0].rpartition(">")[2]


def write(tab, text):
    tab.click("note-write")
    tab.type("note-text", text)
    tab.click("note-done")
    tab.wait(1)


def test_a_note_is_written_edited_and_removed_and_a_reload_loses_nothing():
    tab = open_tab(link_to(MATCH, "&at=9"))
    tab.click("note-write")
    tab.type("note-text", "Half a  thou")
    tab = tab.reload()
    assert (at(tab), note(tab)) == (9, "Half a thou")
    write(tab, "A whole thought")
    tab = tab.reload()
    assert note(tab) == "A whole thought"
    tab.click("note-write", "note-remove")
    assert not tab.reload().has("review-note")


def test_typing_changes_the_address_seldom_and_keeps_the_keys():
    tab, writes = open_tab(link_to(MATCH, "&at=9")), []
    tab.device.set_address = lambda address, replace: writes.append(address)
    tab.click("note-write")
    for length in range(1, 11):
        tab.type("note-text", "a" * length)
        tab.wait(0.1)
    assert not tab.fire("review-page", "key", "Home")
    tab.wait(1)
    assert len(writes) <= 4
    assert note(open_tab(writes[-1])) == "a" * 10


def test_a_reader_starts_at_the_first_note_and_steps_from_note_to_note():
    tab, seen = noted("&embed=1"), []
    for _ in range(4):
        seen.append((at(tab), note(tab)))
        tab.click("note-next")
    assert seen == [*NOTES.items(), (4, "First")]
    tab.click("review-next")
    assert note(tab) == str(next(lines_of(MATCH.at(at(tab))))[1])
    tab.click("note-previous")
    assert at(tab) == 9
    tab.fire("review-page", "key", "]")
    assert at(tab) == 14
    assert not tab.has("note-write") and tab.device.storage.items == {}


def test_the_shared_link_carries_the_notes_as_text():
    tab = open_tab(link_to(MATCH, "&at=9"))
    write(tab, '<img src=x> "&#')
    tab.click("review-share", "copy-link")
    other = open_tab(tab.device.clipboard.removeprefix(tab.device.home))
    assert '<img src=x> "&#' in other.text and "<img" not in other.html


def test_bad_notes_get_one_line_and_the_game_still_opens():
    tab = noted("&embed=1", {4: "a" * 281})
    assert "The notes cannot be shown. One of them is over 280 characters long." in tab.text
    assert at(tab) == MATCH.ply


def test_a_note_on_a_moment_of_chance_shows_at_the_nearest_position():
    assert note(noted(notes={0: "Welcome.", 1: "Sit down."})) == "Welcome. Sit down."


def test_a_full_replay_says_so_and_takes_no_further_note():
    match = played()
    stops = [moment.ply for moment in match.backwards() if moment.actors and moment.actors[0] >= 0]
    tab = open_tab(
        link_to(match, f"&at={match.ply}", notes=pack_notes(dict.fromkeys(stops[:MAX_NOTES], "a")))
    )
    tab.click("note-write")
    assert "room for 100 notes" in tab.text and not tab.has("note-text")


def test_notes_stay_with_a_saved_match_as_it_goes_on_and_go_with_it():
    tab = at_table(MATCH)
    key = f"notes:{tab.session.save.id}"
    tab.click("menu", "review")
    write(tab, "Remember this")
    ply = at(tab)
    tab.click("review-back")
    tab.session.submit(0, "resign")
    tab.wait(5)
    tab.click("ending-review", "note-previous")
    assert (at(tab), note(tab)) == (ply, "Remember this")
    tab.click("home", key.replace("notes:", "delete-"), "confirm-yes")
    assert key not in tab.device.storage.items


def test_a_note_that_storage_refuses_says_so_until_one_is_kept():
    tab = at_table(MATCH)
    tab.click("menu", "review")
    tab.device.storage.blocked = True
    write(tab, "Remember this")
    assert note(tab) == "Remember this" and "Storage is full or blocked" in tab.html
    tab.device.storage.blocked = False
    write(tab, "And this")
    assert "Storage is full or blocked" not in tab.html


def test_notes_that_storage_refused_outlast_a_reload_until_newer_ones_are_stored(monkeypatch):
    def refuse(key, text):
        raise StorageError

    tab = at_table(MATCH)
    storage, key = tab.device.storage, f"notes:{tab.session.save.id}"
    tab.click("menu", "review")
    write(tab, "Old")
    with monkeypatch.context() as full:
        full.setattr(storage, "write", refuse)
        write(tab, "New")
        tab = tab.reload()
        assert note(tab) == "New" and "Storage is full" in tab.html and "Old" in storage.read(key)
    refused = tab.device.history[-1]
    tab = tab.reload()
    assert note(tab) == "New" and "New" in storage.read(key)
    write(tab, "Newest")
    tab.device.history.append(refused)
    assert note(tab.reload()) == "Newest"


def test_stored_notes_open_and_travel_in_a_backup():
    tab = at_table(MATCH)
    save_id = tab.session.save.id
    tab.device.storage.write(f"notes:{save_id}", SAMPLE.read_text(encoding="utf-8"))
    other = Player().take(Player(storage=tab.device.storage).export())
    other.app.install(*assembly.sharing(other.app))
    other.go(f"?match={save_id}").click("menu", "review", "note-next")
    assert note(other) == json.loads(SAMPLE.read_bytes())["lines"][0][1]


def test_a_game_played_on_leads_back_to_its_replay_and_notes_also_after_a_reload():
    tab = noted("&at=9&embed=1")
    tab.click("review-play")
    copy = tab.session.save.id
    tab = tab.reload()
    tab.click("to-replay")
    assert (at(tab), note(tab), tab.app.navigator.embedded) == (9, "Second", True)
    tab.click("review-back")
    assert tab.session.save.id == copy


def test_a_link_that_plays_on_at_once_has_a_way_to_its_replay_even_from_the_end_screen():
    tab = noted("&at=9&play=1&pace=instant")
    tab.click("menu", "resign", "confirm-yes", "ending-replay")
    assert note(tab) == "Second"
