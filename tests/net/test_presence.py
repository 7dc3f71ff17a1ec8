"""Sleeping, reloading and running out of time."""

import pytest

from gamenight.engine.match import RESIGN
from gamenight.engine.refusal import Refusal
from gamenight.net.connections import DisconnectReason
from gamenight.ports.peers import NetworkFault
from tests.net.party import Party, RoomDevice


@pytest.fixture
def party():
    party = Party("zoo", awaited=1)
    party.join()
    party.play_until_turn_of(1)
    return party


@pytest.fixture
def guest(party):
    return party.guests[0]


def test_after_two_minutes_a_bot_moves_until_the_player_takes_over(party, guest):
    before = party.match
    assert guest.room.deadlines == {1: party.clock.now() + 120}
    party.wait(119)
    assert party.match is before
    party.wait(3)
    assert party.match.log[before.ply].actor == 1
    assert guest.room.stand_ins == (1,)
    guest.room.take_seats_back()
    party.wait()
    assert guest.room.stand_ins == ()


def test_a_move_of_ones_own_takes_the_seat_back(party):
    party.host.hosted.hand_to_bots([1])
    party.move()
    assert not party.host.stand_ins


def test_a_room_where_everyone_is_away_does_not_play_itself_out(party):
    party.wait(600)
    assert party.match.actors
    assert len(party.host.stand_ins) == 1


def test_the_host_may_choose_no_limit(party, guest):
    party.host.set_limit(0)
    before = party.match
    party.wait(600)
    assert (party.match, guest.room.deadlines) == (before, {})


def test_a_guests_clock_may_differ_from_the_hosts(party, guest):
    guest.device.now = lambda: party.clock.now() + 3600
    guest.reload()
    assert guest.room.deadlines == {1: guest.device.now() + 120}
    assert guest.source.skew == -3600


def test_nobodys_time_runs_while_the_host_sleeps(party, guest):
    party.clock.time += 600
    party.wait(10)
    assert guest.room.joined
    assert guest.room.deadlines[1] - party.clock.now() > 100


def test_a_guest_that_comes_back_gets_its_seat_from_the_bot(party, guest):
    guest.crash()
    party.wait(125)
    assert not party.host.roster.members[1].online
    guest.boot()
    party.wait()
    assert (guest.source.mine, party.host.stand_ins) == ((1,), set())
    assert guest.source.match.log == party.match.log


def test_a_woken_guest_replaces_a_dead_channel_within_seconds(party, guest):
    guest.node.break_channels()
    guest.room.wake()
    party.wait(6)
    party.move()
    assert guest.source.match.log == party.match.log


def test_with_no_arbiter_a_guest_waits_for_its_host_and_keeps_trying(party, guest):
    party.network.arbiter = None
    party.seat_of_host.crash()
    party.wait(300)
    assert (guest.room.joined, guest.room.trouble) == (False, NetworkFault.ABSENT)
    with pytest.raises(Refusal, match="no connection"):
        guest.room.write("Anyone?")
    party.seat_of_host.boot()
    party.wait(7)
    assert (guest.room.joined, guest.room.trouble) == (True, None)


def test_a_second_channel_with_the_same_key_replaces_the_first(party, guest):
    twin = RoomDevice(party, guest.identity)
    party.wait(30)
    assert (guest.room.ended, twin.source.mine) == (DisconnectReason.REPLACED, (1,))
    assert party.host.roster.members[1].online


def test_a_late_hello_from_its_own_abandoned_call_does_not_send_a_guest_away(party, guest):
    ((connection, _),) = party.host.connections.guests()
    party.stranger().greet(key=guest.identity.key, page=connection.page)
    party.wait(3)
    assert (guest.room.ended, guest.room.joined) == (None, True)


@pytest.mark.parametrize("trouble", [NetworkFault.SERVER, NetworkFault.ABSENT, NetworkFault.ROUTE])
def test_what_failed_is_known_within_twenty_seconds(party, trouble):
    guest = party.join(wait=False)
    party.network.server_up = trouble is not NetworkFault.SERVER
    party.seat_of_host.node.cut = trouble is NetworkFault.ABSENT
    guest.node.firewalled = trouble is NetworkFault.ROUTE
    party.wait(17)
    assert guest.room.trouble is trouble


def test_a_guest_that_missed_the_end_gets_it_before_the_rematch(party, guest):
    first, guest.node.cut = guest.source, True
    party.host.hosted.submit(0, RESIGN, None)
    party.start()
    guest.node.cut = False
    party.wait(15)
    assert first.match.result.winners == (1,)
    assert guest.source.match_id == party.host.hosted.id != first.match_id


def test_a_removed_players_seat_goes_to_a_bot_and_then_to_a_watcher(party):
    watcher = party.join()
    party.host.remove(party.host.roster.members[1])
    assert party.host.stand_ins == {1}
    watcher.room.claim(1)
    party.wait()
    assert (watcher.source.mine, party.host.stand_ins) == ((1,), set())
