"""True messages with one part replaced by anything: neither side may raise or be corrupted."""

import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.net.arbiter import Arbiter, digest, unpack_ruling
from gamenight.net.participant import PROTOCOL
from gamenight.net.wire import ProtocolError
from tests.net.party import CODE, Party
from tests.support.fuzzing import quick
from tests.support.spoiling import spoiled

GAMES = pytest.mark.parametrize("game", ["zoo", "activity"])


def under_way(game):
    party = Party(game, awaited=2)
    party.join()
    party.join()
    party.move()
    party.guests[0].send({"type": "chat", "text": "hello"})
    return party


@cache
def hosts_messages(game):
    heard = [json.loads(frame.partition(" ")[2]) for frame in under_way(game).guests[1].node.heard]
    return [
        *heard,
        {"type": "bye", "reason": "closed"},
        {"type": "recall"},
        {
            "type": "refused",
            "text": {"say": "No", "with": {}, "plural": None, "in": None},
            "rule": "",
        },
    ]


@GAMES
@quick
@given(data=st.data())
def test_a_host_survives_whatever_a_guest_sends(game, data):
    party = under_way(game)
    at_table = {"match": party.host.hosted.id, "seat": 1}
    hello = {
        "protocol": PROTOCOL,
        "version": "test",
        "key": "e" * 32,
        "names": ["A"],
        "playing": True,
    }
    requests = [
        {"type": "move", **at_table, "move": "take 1", "decision": party.match.decisions[1]},
        {"type": "signal", **at_table, "data": ["ink", 1]},
        {"type": "people", "names": ["A", "B"], "playing": True},
        {"type": "chat", "text": "hi"},
        {"type": "claim", "seat": 0},
        {"type": "team", "team": 1},
        {"type": "start"},
        {"type": "ping", "sent": 1.5},
    ]
    greeting = {
        "type": "hello",
        **hello,
        "page": "a",
        "match": None,
        "ratings": {game: [25.0, 8.0]},
    }
    party.stranger().send(data.draw(spoiled([greeting])))
    party.guests[0].send(data.draw(spoiled(requests)))
    party.wait(2)
    assert party.guests[1].room.joined
    assert party.guests[1].source.snapshot(None).ply == party.match.ply


@GAMES
@quick
@given(data=st.data())
def test_a_guest_survives_whatever_its_host_sends(game, data):
    party = under_way(game)
    guest = party.guests[1]
    messages = [
        {**message, "match": party.host.hosted.id} if message["type"] == "play" else message
        for message in hosts_messages(game)
    ]
    _, (connection, _) = party.host.connections.guests()
    connection.wire.send(data.draw(spoiled(messages)))
    party.wait(2)
    assert guest.room.joined or guest.room.ended
    if guest.source:
        assert all(guest.source.snapshot(seat).seats for seat in (None, *guest.source.mine))
        assert all(str(line) is not None for _, line in guest.source.lines())
    party.seat_of_host.crash()  # what it has been sent must also do to succeed with
    party.guests[0].crash()
    party.wait(60)


@GAMES
@quick
@given(data=st.data())
def test_a_successor_survives_whatever_a_player_hands_over(game, data):
    party = under_way(game)
    successor, other = party.guests
    handover, log = other.room.handover().pack(), successor.source.known.log
    handover["standby"]["state"]["revision"] += 1
    party.seat_of_host.crash()
    other.crash()
    party.wait(33)
    caller = party.stranger()
    caller.greet(key=other.identity.key)
    assert caller.messages == [{"type": "recall"}]
    caller.send(data.draw(spoiled([handover])))
    party.wait(22)
    if successor.hosts and successor.source:
        assert successor.source.match.log[: len(log)] == log
        other.boot()
        party.wait(2)


HOLD = {"type": "hold", "code": CODE, "token": "first", "term": 1, "mandate": [digest("old")]}
HOLD["successors"] = [digest("key")]
CLAIM = {"type": "claim", "code": CODE, "token": "second", "term": 1, "key": "key"}


@quick
@given(request=spoiled([{**HOLD, "token": "second"}, CLAIM, {**CLAIM, "type": "wait"}]))
def test_no_request_takes_the_code_from_a_host_that_is_there(request):
    arbiter = Arbiter()
    arbiter.answer(HOLD, 0)
    with suppress(ProtocolError):
        unpack_ruling(arbiter.answer(request, 1))
    assert arbiter.admits(CODE, "first", 2)


@quick
@given(data=st.data())
def test_host_and_guests_survive_whatever_the_arbiter_answers(data):
    party = under_way("zoo")
    ruling = {"term": 1, "yours": True, "mandate": [digest("old")], "successors": [digest("key")]}
    ruling["waiting"] = ruling["successors"]
    answer = data.draw(spoiled([ruling, {**ruling, "yours": False}]))
    party.network.arbitrate = lambda _: answer
    party.wait(6)
    party.seat_of_host.crash()
    party.wait(55)
    assert all(guest.source.known.ply for guest in party.guests)
