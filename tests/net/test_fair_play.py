"""The host checks its guests, and they check the host."""

import json

import pytest

from gamenight.engine.match import RESIGN
from gamenight.net import hosted
from gamenight.net.connections import DisconnectReason
from gamenight.net.guest import Fault
from tests.net.party import Party


@pytest.fixture
def party():
    """A draft of the Zoo, in which the guest at seat 1 is to take a tile."""
    party = Party("zoo", awaited=2)
    party.join()
    party.join()
    party.play_until_turn_of(1)
    return party


def move(party, seat, text=None, **changes):
    match = party.match
    text = text or str(match.moves(1)[0])
    fields = {"seat": seat, "move": text, "decision": match.decisions[seat]}
    return {"type": "move", "match": party.host.hosted.id, **fields, **changes}


def from_host(party, message):
    connection, _ = next(party.host.connections.guests())
    connection.wire.send(message)
    party.wait()


def test_a_guest_cannot_lengthen_the_log_until_it_no_longer_opens(party, monkeypatch):
    monkeypatch.setattr(hosted, "GUEST_EVENTS", party.match.ply)
    before, guest = party.match, party.guests[0]
    guest.send(move(party, 1))
    assert party.match is before
    assert "too long" in guest.refusals[0]
    guest.send(move(party, 1, RESIGN))
    assert 1 in party.match.resigned


def test_a_guests_move_reaches_every_copy(party):
    before = party.match.ply
    party.move()
    assert party.match.ply == before + 1
    assert all(guest.source.match.log == party.match.log for guest in party.guests)


@pytest.mark.parametrize(
    ("sender", "seat", "text", "reason"),
    [
        (1, 1, None, "That seat is not yours."),
        (1, 1, RESIGN, "That seat is not yours."),
        (1, 2, None, "It is not your turn."),
        (0, 1, "undo", "There is no move that can be taken back."),
        (0, 1, "fly away", "fly away"),
    ],
)
def test_the_host_checks_seat_turn_and_legality(party, sender, seat, text, reason):
    before, guest = party.match, party.guests[sender]
    guest.send(move(party, seat, text))
    assert party.match is before
    assert reason in guest.refusals[0]
    assert guest.room.joined


def test_a_repeated_or_stale_move_changes_nothing(party):
    guest, message = party.guests[0], move(party, 1)
    guest.send({**message, "match": "0" * 16})
    guest.send(message)
    after = party.match
    guest.send(message)
    assert (party.match, after.log[-1].move, guest.refusals) == (after, message["move"], [])


@pytest.mark.parametrize(
    "messages",
    [
        [{"type": "move"}],
        [{"type": "remove", "member": 2}],
        [{"type": "chat", "text": "x" * 20_000}],
        [{"type": "ping", "sent": 0}] * 400,
    ],
    ids=["malformed", "unknown", "oversized", "flood"],
)
def test_bad_messages_drop_their_sender_and_nobody_else(party, messages):
    rogue, other = party.guests
    for message in messages:
        rogue.room.request(message)
    party.wait(30)
    assert rogue.room.ended is DisconnectReason.BREACH
    assert other.room.joined
    assert [member.online for member in other.room.roster.members] == [True, False, True]


def test_a_peer_of_another_version_and_its_host_are_both_told(party):
    stranger = party.stranger()
    stranger.greet(version="older")
    assert stranger.farewell == DisconnectReason.VERSION
    assert "Reload the page." in party.seat_of_host.refusals[0]


def test_a_channel_that_never_greets_learns_nothing_and_is_closed(party):
    stranger = party.stranger()
    for _ in range(20):
        party.wait(1)
        stranger.send({"type": "ping", "sent": 0})
    assert stranger.hung_up
    assert {message["type"] for message in stranger.messages} == {"pong"}


def test_nobody_else_can_take_an_absent_guests_seat(party):
    party.guests[0].crash()
    party.wait(20)
    stranger = party.stranger()
    stranger.greet(names=["Guest 1"], playing=True)
    stranger.send({"type": "claim", "seat": 1})
    assert party.host.roster.owner(1).id == 1
    assert party.guests[0].identity.key not in json.dumps(stranger.messages)


def test_a_guest_stops_following_a_host_that_breaks_the_rules(party):
    guest, events = party.guests[0], [f"1 {party.match.moves(1)[0]}", "1 take 9"]
    from_host(party, {"type": "play", "match": party.host.hosted.id, "events": events})
    assert guest.room.ended is Fault.ILLEGAL
    assert guest.source.match.log == party.match.log


def test_a_guest_keeps_its_copy_when_the_host_has_lost_a_move(party):
    guest, earlier = party.guests[0], party.match
    party.move()
    party.seat_of_host.saved = earlier
    party.seat_of_host.reload()
    party.wait(15)
    assert (guest.room.ended, guest.source.match.ply) == (Fault.DIVERGED, earlier.ply + 1)
    guest.room.try_again()
    party.wait()
    assert guest.source.match.log == earlier.log


def test_the_host_has_stored_a_move_before_any_guest_hears_of_it(party):
    connection, _ = next(party.host.connections.guests())
    stored, send = [], connection.wire.send
    connection.wire.send = lambda message: (stored.append(party.seat_of_host.saved), send(message))
    party.move()
    assert set(stored) == {party.match}
