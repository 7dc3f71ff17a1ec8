import pytest

from gamenight.engine.refusal import BadSetup
from gamenight.games.registry import GAMES
from gamenight.net import seating
from gamenight.net.chat import CHAT_LIMIT, CHAT_LINES
from gamenight.net.connections import DisconnectReason
from gamenight.net.roster import MAX_MEMBERS
from tests.net.party import Party


def seats(party):
    return [seat.bot or seat.name for seat in party.host.roster.lineup.seats]


def test_each_game_takes_as_many_people_as_its_rules_allow():
    capacities = {name: seating.capacity(entry.game) for name, entry in GAMES.items()}
    assert capacities == {"zoo": 4, "hunt": 3, "activity": 16}


def test_bots_give_way_to_guests_and_whoever_finds_no_seat_watches():
    party = Party(bots=["easy", "hard"])
    party.join("Ann")
    assert seats(party) == ["Host", "Ann", "easy"]
    party.join("Bob")
    late = party.join("Cy")
    assert seats(party) == ["Host", "Ann", "Bob"]
    assert late.room.member.seats == ()
    late.send({"type": "people", "names": ["Cy"], "playing": True})
    assert late.refusals == ["There is no free seat."]


def test_the_game_starts_when_the_awaited_seats_are_taken():
    party = Party(awaited=2)
    party.join()
    party.join(playing=False)
    assert party.host.hosted is None
    last = party.join()
    assert last.source.mine == (2,)


@pytest.mark.parametrize(
    ("game", "awaited", "bots"), [("hunt", 0, 1), ("zoo", 3, 3), ("zoo", 0, 0)]
)
def test_bots_fill_the_seats_that_are_needed_or_were_awaited(game, awaited, bots):
    party = Party(game, awaited=awaited)
    party.start()
    assert [seat.bot for seat in party.match.seats] == [None] + ["normal"] * bots


def test_a_room_of_watchers_cannot_start():
    party = Party()
    party.host.introduce(["Host"], playing=False)
    with pytest.raises(BadSetup, match="Nobody has taken a seat"):
        party.start()


def test_a_new_name_keeps_the_teams_that_the_host_made():
    party = Party("activity")
    guest = party.join("Ann", "Bob", "Cy")
    lineup = party.host.roster.lineup
    lineup.seats[:] = [type(s)(s.name, None, n // 2) for n, s in enumerate(lineup.seats)]
    guest.send({"type": "people", "names": ["Anna", "Bob", "Cy"], "playing": True})
    assert [(s.name, s.team) for s in guest.room.roster.lineup.seats] == [
        ("Host", 0),
        ("Anna", 0),
        ("Bob", 1),
        ("Cy", 1),
    ]


def test_a_newcomer_joins_the_smaller_of_the_teams_that_the_host_made():
    party = Party("activity")
    party.join("Ann", "Bob", "Cy")
    lineup = party.host.roster.lineup
    lineup.seats[:] = [type(s)(s.name, None, n // 2) for n, s in enumerate(lineup.seats)]
    party.join("Di")
    party.join("Ed")
    assert [seat.team for seat in lineup.seats] == [0, 0, 1, 1, 0, 1]


def test_a_locked_room_takes_back_its_own_and_nobody_else():
    party = Party()
    member = party.join()
    party.host.roster.locked = True
    member.reload()
    assert member.room.member.seats == (1,)
    assert party.join().room.ended is DisconnectReason.LOCKED


def test_whoever_is_removed_stays_out_even_after_the_host_reloads():
    party = Party()
    guest = party.join()
    party.host.remove(party.host.roster.members[1])
    party.wait()
    assert (guest.room.ended, seats(party)) == (DisconnectReason.REMOVED, ["Host"])
    party.seat_of_host.reload()
    guest.reload()
    assert guest.room.ended is DisconnectReason.REMOVED


def test_in_a_full_room_only_an_absent_watcher_makes_way():
    party = Party()
    guests = [party.join() for _ in range(MAX_MEMBERS - 1)]
    assert party.join().room.ended is DisconnectReason.FULL
    guests[0].room.close()
    guests[-1].room.close()
    party.wait()
    assert party.join().room.joined
    assert party.join().room.ended is DisconnectReason.FULL


def test_the_lobby_and_its_chat_survive_the_hosts_reload():
    party = Party(bots=["hard"])
    guest = party.join("Ann")
    guest.send({"type": "chat", "text": "hello"})
    party.seat_of_host.reload()
    party.wait(15)
    assert guest.room.joined
    assert seats(party) == ["Host", "Ann", "hard"]
    assert [(line.name, line.text) for line in guest.room.chat] == [("Ann", "hello")]


def test_a_chat_line_is_one_short_line_and_only_the_latest_are_kept():
    party = Party()
    guest = party.join()
    for _ in range(CHAT_LINES + 5):
        party.wait(1)
        guest.send({"type": "chat", "text": "\u202ea\nb" + "c" * 10_000})
    assert len(party.host.chat) == len(guest.room.chat) == CHAT_LINES
    assert guest.room.chat[-1].text == "a b" + "c" * (CHAT_LIMIT - 3)


def test_fast_chat_is_refused_without_dropping_the_writer():
    party = Party()
    guest = party.join()
    for _ in range(9):
        guest.send({"type": "chat", "text": "hi"})
    assert guest.refusals == ["You are writing too fast. Wait a moment."]
    assert guest.room.joined


def around_a_screen():
    party = Party("activity")
    party.host.introduce(["Screen"], False)
    return party, party.join("Ann", "Bob"), party.join("Cy", "Di")


def test_only_the_first_guest_at_a_private_shared_screen_can_start():
    party, first, second = around_a_screen()
    second.send({"type": "start"})
    party.host.roster.listed = True
    first.send({"type": "start"})
    party.host.roster.listed = False
    party.host.introduce(["Host"], True)
    first.send({"type": "start"})
    assert party.host.hosted is None
    party.host.introduce(["Screen"], False)
    first.send({"type": "start"})
    begun = party.host.hosted.id
    first.send({"type": "start"})
    assert party.host.hosted.id == begun


def test_the_first_guest_at_a_shared_screen_starts_the_rematch_that_others_ask_for():
    party, first, second = around_a_screen()
    party.start()
    played = party.host.hosted
    while played.match.actors:
        party.move()
    second.room.ask_for_rematch()
    party.wait(1)
    assert party.host.hosted is played
    first.room.ask_for_rematch()
    party.wait(1)
    assert party.host.hosted.id != played.id


@pytest.mark.parametrize("team", [-1, 2, 10**9])
def test_a_guest_cannot_join_a_team_that_there_is_not(team):
    party, first, _ = around_a_screen()
    first.send({"type": "team", "team": team})
    assert [seat.team for seat in party.host.roster.lineup.seats] == [0, 1, 0, 1]
    assert first.refusals == ["You cannot join that team."]
