"""A guest succeeds a host that is gone."""

import pytest

from gamenight.net.connections import DisconnectReason
from gamenight.ports.peers import NetworkFault
from tests.net.party import Party


def seated(game="hunt", **roster):
    party = Party(game, awaited=2, **roster)
    party.join("Ann")
    party.join("Bob")
    party.wait(2)
    return party


@pytest.fixture
def party():
    return seated()


def hosts(party):
    return [device.hosts for device in party.devices]


def test_after_thirty_seconds_a_guest_hosts_the_same_room():
    party = seated("zoo", limit=300, locked=False, title="Friday")
    party.play_until_turn_of(2)
    party.guests[1].room.write("Hello")
    party.host.roster.locked = True
    party.wait(100)
    log, match_id = party.match.log, party.host.hosted.id
    party.seat_of_host.crash()
    party.wait(28)
    assert party.host is None
    party.wait(8)
    roster = party.host.roster
    assert (party.match.log, roster.match, party.host.state.term) == (log, match_id, 1)
    assert (roster.limit, roster.locked, roster.title) == (300, True, "Friday")
    assert [(m.names, m.online) for m in roster.members] == [
        (["Host"], False),
        (["Ann"], True),
        (["Bob"], True),
    ]
    for guest in party.guests:
        assert [line.text for line in guest.room.chat] == ["Hello"]
        assert guest.room.deadlines[2] - party.clock.now() == pytest.approx(200, abs=6)


def test_the_old_hosts_seat_goes_to_a_bot_in_time_and_back_to_it_as_a_guest(party):
    party.play_until_turn_of(0)
    old = party.seat_of_host
    old.crash()
    party.wait(60)
    assert not party.host.stand_ins
    party.wait(100)
    assert party.host.stand_ins == {0}
    old.boot()
    party.wait(3)
    assert (old.hosts, old.source.mine, party.host.stand_ins) == (False, (0,), set())
    assert old.source.match.log == party.match.log


def test_the_successor_adopts_the_longer_log_of_another_player(party):
    ann, bob = party.guests
    party.play_until_turn_of(2)
    ann.node.cut = True
    party.move()
    log = party.match.log
    party.seat_of_host.crash()
    ann.node.cut, bob.node.cut = False, True
    party.wait(36)
    assert ann.room.succeeding
    assert ann.source.match.log != log
    bob.node.cut = False
    party.wait(8)
    assert (ann.hosts, party.match.log, bob.room.joined) == (True, log, True)


def test_a_player_that_vanished_with_the_host_is_awaited_for_twenty_seconds(party):
    party.seat_of_host.crash()
    party.guests[0].crash()
    party.wait(53)
    assert hosts(party) == [False, False, True]


def test_a_player_that_reaches_the_server_but_not_yet_the_successor_is_awaited_longer(party):
    ann, bob = party.guests
    bob.node.firewalled = True
    party.seat_of_host.crash()
    party.wait(70)
    assert ann.room.succeeding
    party.wait(25)
    assert ann.hosts


def test_a_guest_that_alone_has_lost_the_host_does_not_succeed(party):
    party.guests[0].node.firewalled = True
    party.guests[0].node.break_channels()
    party.wait(200)
    assert hosts(party) == [True, False, False]


def test_guests_that_still_hear_the_host_play_on_without_the_server(party):
    party.seat_of_host.node.serverless = True
    party.wait(100)
    party.play_until_turn_of(2)
    assert hosts(party) == [True, False, False]


def test_a_host_that_lost_the_server_and_a_player_lets_the_others_go_in_time(party):
    ann, bob = party.guests
    old = party.host
    party.seat_of_host.node.serverless = True
    ann.node.break_channels()
    party.wait(27)
    assert not any(guest.online for guest in old.roster.guests)
    party.wait(15)
    assert (ann.hosts, bob.room.joined, bob.room.roster.host) == (True, True, 1)


def test_a_watcher_never_succeeds_and_follows_whoever_does(party):
    watcher = party.join()
    for device in party.devices[:3]:
        device.crash()
    party.wait(200)
    assert (party.host, watcher.room.standby.state.keys) == (None, {})
    party.guests[0].boot()
    party.wait(60)
    assert (party.guests[0].hosts, watcher.room.joined) == (True, True)


@pytest.mark.parametrize("server_is_told", [True, False])
def test_one_who_was_removed_while_away_neither_succeeds_nor_gets_in(party, server_is_told):
    ann, bob = party.guests
    ann.node.cut = True
    party.seat_of_host.node.serverless = not server_is_told
    party.wait(5)
    party.host.remove(party.host.roster.members[1])
    party.wait(5)
    party.seat_of_host.crash()
    party.wait(15)
    ann.node.cut = False
    party.wait(90)
    assert (bob.hosts, ann.room.ended) == (True, DisconnectReason.REMOVED)


def test_no_key_is_sent_to_another_guest(party):
    heard = "".join(party.guests[0].node.heard)
    assert not [device for device in party.devices if device.identity.key in heard]


def test_a_room_that_its_host_closed_is_not_carried_on_by_one_who_missed_that(party):
    party.guests[0].node.break_channels()
    party.host.close(DisconnectReason.CLOSED)
    party.wait(100)
    assert not party.guests[0].hosts


def test_a_lobby_outlives_its_host_and_a_reload_of_its_guest():
    party = Party("hunt", options={"length": "short"}, bots=["easy"])
    guest = party.join()
    party.seat_of_host.crash()
    guest.reload()
    party.wait(35)
    party.start()
    assert party.match.options["length"] == "short"
    assert [seat.bot for seat in party.match.seats] == [None, None, "easy"]


def test_a_host_that_returns_first_to_a_restarted_server_gives_way(party):
    party.seat_of_host.crash()
    party.wait(40)
    party.network.restart_server()
    party.seat_of_host.boot()
    party.wait(20)
    assert hosts(party) == [False, True, False]
    assert all(member.online for member in party.host.roster.members)


def test_in_activity_the_unfinished_turn_starts_again_and_secret_words_are_given_again():
    party = Party("activity", options={"cells": 20})
    guests = [party.join() for _ in range(3)]
    for number, guest in enumerate(guests):
        guest.room.contribute([f"word {number}"])
    party.wait()
    party.start()
    while not party.match.state.board.turns:
        party.move()
    verdict = party.match.log
    party.move()
    assert [guest.source.known.log for guest in guests] == [verdict] * 3
    party.seat_of_host.crash()
    party.wait(40)
    assert party.match.log == verdict
    assert {guest.source.snapshot(None).ply for guest in guests} == {len(verdict)}
    assert sorted(party.host.state.contributions.values()) == [["word 0"], ["word 1"], ["word 2"]]


@pytest.mark.parametrize("arbiter", [True, False])
@pytest.mark.parametrize("left", [3, 25])
def test_no_bot_takes_a_turn_while_the_host_is_silently_offline(arbiter, left):
    party = Party("zoo", awaited=1, limit=30)
    party.network.arbiter = party.network.arbiter if arbiter else None
    guest = party.join()
    party.play_until_turn_of(1)
    host, log = party.host, party.match.log
    party.wait(30 - left)
    party.seat_of_host.node.cut = guest.node.cut = True
    party.wait(200)
    assert (host.hosted.match.log, host.stand_ins) == (log, set())
    assert (host.trouble, host.cut_off) == (NetworkFault.SERVER, True)
    assert host.deadlines[1] - party.clock.now() == pytest.approx(left, abs=3)


def test_with_no_arbiter_a_host_that_is_online_still_times_an_absent_guest_out():
    party = Party("zoo", awaited=1, limit=30)
    party.network.arbiter = None
    party.join()
    party.play_until_turn_of(1)
    party.guests[0].crash()
    party.wait(33)
    assert party.host.stand_ins == {1}
