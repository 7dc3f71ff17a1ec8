"""A party's lobby: the shared screen, the phones, and the invitation."""

import re

import pytest

from gamenight.ports.motion import Fly, Walk
from tests.support.rooms import Friends, invitation


@pytest.fixture
def friends():
    return Friends()


@pytest.fixture
def tv(friends):
    tab = friends.open()
    friends.click(tab, "tv-activity")
    return tab


def arrive(friends, tv, *names):
    phones = [friends.join(tv) for _ in names]
    for phone, name in zip(phones, names, strict=True):
        phone.type("name-0", name)
    friends.wait()
    return phones


def teams(tv):
    stalls = re.findall(r'id="stall-\d".*?</section>', tv.html)
    return [re.findall(r"<bdi[^>]*>(.*?)</bdi>", stall) for stall in stalls]


def test_each_phone_gives_a_name_and_drops_into_a_team(friends, tv):
    assert "Scan to play!" in tv.text
    assert teams(tv) == [[], [], [], []]
    phones = arrive(friends, tv, "Otter", "<i>Lynx", "Yak", "Seal")
    assert teams(tv) == [["Otter", "Yak"], ["&lt;i&gt;Lynx", "Seal"], [], []]
    assert "4 players. Room for 12 more" in tv.text
    assert "Team Whale What is your name?" in phones[1].text
    assert "Direct" not in phones[1].text
    moved = {(type(motion), motion.id) for motion in tv.device.motions}
    assert {(Walk, "tag-4-0"), (Fly, "tag-3-0")} <= moved

    friends.click(tv, "start")
    assert [bool(tab.having("data-move")) for tab in (tv, *phones[:2])] == [False, True, False]


def test_the_options_lie_behind_a_button_and_their_teams_show_on_the_screen(friends, tv):
    phones = arrive(friends, tv, *"ABCDEF")
    friends.click(tv, "tv-switch", "teams-3", "tv-switch")
    friends.wait(1)
    assert teams(tv) == [["A", "D"], ["B", "E"], ["C", "F"], []]
    assert "Team Frog What" in phones[2].text


def test_the_screen_is_a_screen_again_after_a_reload(friends, tv):
    arrive(friends, tv, "Otter")
    tv = friends.reload(tv)
    assert teams(tv)[0] == ["Otter"]


def test_the_screen_offers_the_language_of_the_cards_and_counts_own_words(friends, tv):
    phone, *_ = arrive(friends, tv, *"ABCD")
    phone.type("secret-word", "oak, elm")
    friends.click(phone, "add-secret-word")
    assert "The room has added 2 words." in tv.text
    friends.click(tv, "deck-ru", "tv-switch")
    assert not tv.has("in-sight")
    friends.click(tv, "start")
    assert tv.match.options["language"] == "ru"


def test_an_empty_room_does_not_start(friends, tv):
    friends.click(tv, "start")
    assert "Nobody has taken a seat yet." in tv.text


def test_the_invitation_uses_the_share_sheet_where_there_is_one(friends, tv):
    (phone,) = arrive(friends, tv, "Otter")
    assert not phone.has("share-invite")
    phone.device.can_share = True
    phone.click("copy-invite", "share-invite")
    assert phone.device.shared[1] == phone.device.clipboard == tv.device.home + invitation(tv)


def test_a_latecomer_is_asked_for_a_name_and_is_seated_under_it(friends, tv):
    arrive(friends, tv, *"ABCD")
    friends.click(tv, "start")
    late, watcher = friends.join(tv), friends.join(tv, "&watch=1")
    assert [tab.has("latecomer") for tab in (late, watcher, tv)] == [True, False, False]
    assert [tab.has("late-code") for tab in (late, tv)] == [False, True]
    late.click("give-name")
    late.type("name-0", "Sea ")
    friends.wait()
    assert 'value="Sea "' in late.html
    late.type("name-0", "Sea Otter")
    friends.wait()
    assert "Sea Otter has just come in." in tv.text
    friends.click(tv, "dismiss-latecomer")
    assert not tv.has("latecomer")
    friends.click(tv, "company", "seat-5")
    assert (tv.match.seats[4].name, late.has("name-0")) == ("Sea Otter", False)


def test_a_phone_picks_its_team_and_all_are_told_while_the_teams_are_uneven(friends, tv):
    phones = arrive(friends, tv, *"ABC")
    assert not phones[0].has("own-team-1")  # three play each for themselves
    phones += arrive(friends, tv, "D")
    friends.click(phones[1], "own-team-0")
    assert teams(tv)[:2] == [["A", "B", "C"], ["D"]]
    assert all("Teams must be even" in phone.text for phone in phones)
    friends.click(phones[2], "own-team-1")
    assert teams(tv)[:2] == [["A", "B"], ["C", "D"]]
    assert "Teams must be even" not in phones[0].text
    friends.click(tv, "start")
    assert [seat.team for seat in tv.match.seats] == [0, 0, 1, 1]


def test_chosen_teams_stay_as_people_come_and_go(friends, tv):
    phones = arrive(friends, tv, *"ABCD")
    friends.click(phones[1], "own-team-0")
    friends.click(phones[3], "own-team-0")
    phones += arrive(friends, tv, *"EFG")
    assert teams(tv)[:2] == [["A", "B", "C", "D"], ["E", "F", "G"]]
    friends.click(phones[0], "watch")
    assert teams(tv)[:2] == [["B", "C", "D"], ["E", "F", "G"]]


def test_the_first_phone_starts_the_game_once_it_has_company(friends, tv):
    (first,) = arrive(friends, tv, "A")
    assert not first.has("start")
    others = arrive(friends, tv, *"BCD")
    assert "4 players. Is everyone here?" in first.text
    assert not any(phone.has("start") for phone in others)
    friends.click(others[0], "own-team-0")
    friends.click(first, "start")
    assert tv.has("tv")
    friends.click(others[0], "own-team-1")
    friends.click(first, "start")
    assert [seat.name for seat in tv.match.seats] == [*"ABCD"]
