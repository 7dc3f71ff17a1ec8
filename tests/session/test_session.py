"""A session with no page: nothing here imports the app."""

import json
from pathlib import Path

import pytest

from gamenight.engine.match import Match
from gamenight.engine.record import pack_record
from gamenight.games.registry import GAMES
from gamenight.session.bot_worker import BotWorker
from gamenight.session.bus import EventBus, on
from gamenight.session.local import LocalSession
from gamenight.session.save import Extras, Save, read_save, unpack_extras
from gamenight.session.session import (
    Changed,
    Ended,
    Moved,
    Restored,
    SessionServices,
    Started,
    TurnBegan,
)
from gamenight.session.store import SaveStore
from gamenight.session.table import Table
from tests.support.device import FakeDevice

SAMPLES = Path(__file__).parents[1] / "samples"


def opened(game, bots=("easy",), **fields):
    """A session of two seats, the kinds of event that were emitted, and the device."""
    entry, device, events, heard = GAMES[game], FakeDevice(), EventBus(), []
    kinds = (Started, Moved, TurnBegan, Ended, Restored, Changed)
    events.subscribe(*(on(kind, lambda event: heard.append(type(event))) for kind in kinds))
    think = BotWorker(device, events)
    match = Match.start(entry.game, entry.game.seating([""] * (2 - len(bots)), bots))
    mine = tuple(range(2 - len(bots)))
    save = Save(id="a", started=0, updated=0, record=pack_record(match), mine=mine, **fields)
    session = LocalSession(
        match,
        save,
        SessionServices(SaveStore(device.storage), think, device, events),
        lambda match, save: Table(match, entry.screens, device, think, notes=save.notes, seed=1),
        device.token,
    )
    session.run()
    return session, heard, device


@pytest.mark.parametrize("game", ["zoo", "hunt"])
def test_a_whole_match_is_played_by_its_hints_and_saved_at_every_move(game):
    session, heard, device = opened(game, guided=(0,), seed="1")
    while session.snapshot().result is None:
        if hint := session.hint(0):
            session.submit(0, str(hint.steps[0].move))
        else:
            assert device.clock.step()
        assert session.save.write() == device.storage.read("match:a")
    stored = read_save(device.storage.read("match:a"))
    assert stored.replay().result == stored.result == session.snapshot().result
    assert {event.actor for event in stored.replay().log} >= {0, 1}
    assert (heard[0], heard.count(Started), heard.count(Ended)) == (Started, 1, 1)
    assert heard[-3:] == [Moved, Ended, Changed] and TurnBegan in heard


def test_a_hint_that_is_asked_for_arrives_with_an_event_and_marks_the_save():
    session, heard, device = opened("zoo")
    device.clock.wait(5)
    assert session.hint(0) is None
    session.ask_hint(0, session.snapshot(0).decision)
    assert session.hint(0) is None
    heard.clear()
    device.clock.wait()
    assert heard == [Changed] and session.hint(0).steps[0].move in session.snapshot(0).moves
    assert read_save(device.storage.read("match:a")).hinted


def test_a_save_that_has_vanished_goes_on_as_a_copy():
    session, heard, device = opened("zoo")
    device.clock.wait(5)
    device.storage.remove("match:a")
    session.submit(0, str(session.snapshot(0).moves[0]))
    assert Restored in heard and device.storage.keys() == [f"match:{session.save.id}"]
    assert (session.save.id != "a", session.save.match_id) == (True, "a")


def test_a_closed_session_runs_no_bot():
    session, heard, device = opened("hunt")
    session.close()
    heard.clear()
    device.clock.wait(60)
    assert heard == []


def test_a_copy_of_a_copy_keeps_the_first_id():
    save = read_save((SAMPLES / "save-1.json").read_text("utf-8"))
    assert save.copy("b").copy("c").extras == Extras(copy_of=save.id)
    assert save.copy("b").copy(save.id) == save


@pytest.mark.parametrize(
    "stored",
    [
        {},
        {"room": "K7QM2X", "ratings": [None, [25.0, 8.3]], "seeded": False, "progress": True},
        {"embed": "?game=zoo&embed=1", "weakened": True, "copy of": "a", "progress": False},
        {"room": 7, "from a later version": {"x": [1]}, "embed": None},
    ],
)
def test_extras_are_stored_as_they_were_read(stored):
    assert unpack_extras(json.loads(json.dumps(stored))).pack() == stored


def test_a_listener_that_is_removed_during_an_event_does_not_hear_it():
    events, heard = EventBus(), []
    events.subscribe(on(str, lambda _: stop()))
    stop = events.subscribe(on(str, heard.append), on(int, heard.append))
    events.emit("gone")
    events.emit(1)
    assert heard == []


def at_the_end_of_a_turn(bots):
    session, _, device = opened("hunt", bots)
    while "end" not in map(str, session.snapshot(0).moves):
        seat = session.snapshot().actors[0]
        if seat in session.source.mine:
            session.submit(seat, str(session.snapshot(seat).moves[-1]))
        else:
            device.clock.step()
    return session, device


def test_an_end_is_held_until_the_next_person_releases_it_and_can_be_taken_back():
    session, device = at_the_end_of_a_turn(bots=())
    stored, ply = device.storage.read("match:a"), session.snapshot().ply
    assert session.hold(0, "end", None)
    session.drop_held()
    assert not session.held and session.hold(0, "end", None)
    device.clock.wait(60)
    assert device.storage.read("match:a") == stored
    session.submit_held()
    session.submit_held()
    assert [event.move.split()[0] for event in session.source.match.log[ply:]] == ["end", "roll"]
    assert not session.held


def test_an_end_that_a_bot_follows_is_not_held():
    session, _ = at_the_end_of_a_turn(bots=["easy"])
    assert not session.hold(0, "end", None)
