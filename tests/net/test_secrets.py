"""A game with secrets: each device is sent its own views and notes, and the log at the end."""

import pytest

from tests.net.party import Party


@pytest.fixture
def party():
    """A shared screen that hosts, a phone with two players, two with one, and a watcher."""
    party = Party("activity", options={"cells": 6}, awaited=4)
    party.host.introduce(["Screen"], playing=False)
    party.join("Ann", "Bob")
    party.join("Cy")
    party.join("Di")
    party.join(playing=False)
    return party


def knowing(party, secret):
    return [any(secret in frame for frame in guest.node.heard) for guest in party.guests]


def test_a_task_goes_only_to_the_presenters_device(party):
    party.move()
    task = party.match.view(0).secret[0].text
    assert knowing(party, task) == [True, False, False, False]
    phone = party.guests[0].source
    assert [bool(phone.snapshot(seat).view.secret) for seat in (0, 1, None)] == [True, False, False]
    assert phone.match is None
    assert party.host.hosted.mine == ()


def test_everyone_reads_the_same_lines_and_gets_the_record_at_the_end(party):
    while party.match.actors:
        assert list(party.guests[3].source.lines()) == list(party.host.hosted.lines())
        party.move()
    assert all(guest.source.match.log == party.match.log for guest in party.guests)


def test_notes_go_to_those_who_may_see_them_and_to_whoever_rejoins(party):
    phone, cy, *_ = party.guests
    for note in (["seat 2", "for Cy"], ["ink", "x" * 15_000], ["old", 1], ["old", None]):
        phone.source.signal(0, note)
        party.wait()
    cy.reload()
    assert knowing(party, "for Cy") == [False, True, False, False]
    assert (sorted(phone.source.notes), sorted(cy.source.notes)) == (["ink"], ["ink", "seat 2"])
    assert sum("x" * 100 in frame for frame in phone.node.heard) == 1


def test_a_guest_can_neither_signal_for_another_seat_nor_make_the_referees_moves(party):
    phone = party.guests[0]
    phone.source.signal(2, ["ink", 1])
    for move in ("skip", "resign"):
        phone.source.submit(0, move, 0)
        party.wait()
    assert phone.refusals == ["That seat is not yours."] + ["Only the host may do that."] * 2
    assert (party.match.ply, party.host.hosted.table.notes) == (0, {})


def test_a_latecomer_is_given_a_seat_without_disturbing_the_game(party):
    party.move()
    before = party.match
    party.host.hosted.add_seats(party.host.roster.members[-1])
    party.wait()
    assert party.guests[3].source.mine == (4,)
    assert party.match.log == before.log
    assert len(party.guests[0].source.snapshot(0).seats) == 5


def test_there_is_no_clock(party):
    party.wait(200)
    assert (party.match.ply, party.guests[0].room.deadlines) == (0, {})


def test_sixteen_devices_play_a_game_to_its_end():
    party = Party("activity", options={"cells": 6}, awaited=15)
    for _ in range(15):
        party.join()
    while party.match.actors:
        party.move()
    assert {guest.source.match.result for guest in party.guests} == {party.match.result}
