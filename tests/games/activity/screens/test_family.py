"""The house rules on the screens: at one device, and in a room."""

from pathlib import Path
from random import Random

import pytest

import gamenight
from gamenight.games.activity.rules.editions import Method
from gamenight.games.activity.words.children import read_children
from gamenight.games.activity.words.deck import Dealer, Entry
from gamenight.games.activity.words.stored import keep_list
from tests.games.activity.positions import drawn, pawns, start
from tests.games.activity.screens.playing import playing
from tests.support.rooms import Friends
from tests.support.tab import Tab

DECK = Path(__file__).parents[4] / "assets/decks/children/en.tsv"
CHILDRENS = {entry.text for entry in read_children(DECK.read_bytes())}
SET_UP = "?game=activity&seed=1&pace=instant"


def pictures(tab):
    return tab.html.count("task-picture")


def card_of(tab):
    return {task.text for task in tab.page.scene.view.secret}


def test_the_sand_is_not_turned_before_the_task_is_seen_alone_or_among_the_six():
    tab = playing(start())
    tab.click("pile-3", "take-pink", "go")
    assert "Look at the task first." in tab.text
    tab.click("peek", "go", "missed", "pile-3", "peek", "take-pink", "go", "missed")
    assert len(tab.match.state.board.turns) == 2


def test_a_turn_on_one_device_takes_three_taps_and_keeps_the_rivals_look():
    tab = playing(start(pawns=[1, 1]))
    tab.click("pile-3", "peek")
    assert "Show the task to the rivals only" in tab.text
    assert tab.has("countdown")
    tab.click("go", "guessed-by-team-0")
    assert pawns(tab.match) == (4, 1)


def test_on_one_device_a_red_task_is_announced_by_the_first_look():
    tab = playing(drawn(start(), red=True))
    assert "Open round" not in tab.text
    tab.click("peek", "peek")
    assert "Open round! Every team guesses, and nobody sees the task." in tab.text


@pytest.mark.parametrize("clicks", [["start"], []])
def test_a21_a_link_makes_a_family_game_whose_pictures_show_only_with_the_task(clicks):
    tab = Tab(SET_UP + "&family=1" + ("" if clicks else "&humans=4"))
    tab.click(*clicks, "pile-3")
    assert card_of(tab) <= CHILDRENS
    shown = [pictures(tab)]
    for step in ("peek", "take-pink", "peek", "go", "pause", "peek", "missed"):
        tab.click(step)
        shown.append(pictures(tab))
    assert shown == [0, 6, 0, 1, 0, 0, 1, 1]


def test_a21_the_link_overrules_the_last_game():
    tab = Tab(SET_UP)
    tab.click("family-False", "start")
    tab.close()
    tab = Tab(SET_UP + "&family=1", storage=tab.device.storage)
    tab.click("start")
    assert tab.match.options["family"]


def test_a21_only_a_marked_child_gets_pictures_and_never_an_own_word():
    tab = Tab(SET_UP)
    words = [Entry(f"own {n}", Method.DRAW, 3) for n in range(12)]
    tab.page.lineup.options["words"] = keep_list(tab.device.storage, "", words).id
    tab.click("child-1", "start", "pile-3", "peek")
    assert (pictures(tab), card_of(tab) & CHILDRENS) == (0, set())
    tab.click("take-pink", "go", "missed", "pile-5", "peek")
    assert (pictures(tab), len(card_of(tab) & CHILDRENS)) == (6, 6)


def test_a21_a_mark_leaves_with_its_player():
    tab = Tab(SET_UP)
    tab.click("child-0", "child-3", "fewer", "more", "start")
    assert tab.match.options["children"] == [0]


def test_a21_a_family_solo_says_that_its_tasks_are_the_usual_ones():
    assert "Alone, you get the usual tasks." in Tab(SET_UP + "&family=1&humans=1").text


def test_a21_the_api_deals_a_child_from_the_childrens_deck():
    match = gamenight.start(
        "activity", people=["Ann", "Bob", "Cat", "Dan"], options={"children": [0]}, seed=1
    )
    match.play(0, "pile 4")
    assert len(CHILDRENS & {*match.log[-1].split('"')[1::2]}) == 6


def test_a22_a_swap_covers_the_new_card_and_gives_ten_seconds_anew():
    tab = playing(start(pawns=[1, 1], swap=True))
    tab.click("pile-3", "peek")
    tab.wait(8)
    first = card_of(tab)
    tab.click("swap")
    assert card_of(tab) != first
    assert not (tab.has("task") or tab.has("swap"))
    tab.click("peek")
    tab.wait(9)
    assert tab.has("task")


def test_a22_a_swap_brings_another_word_even_from_a_list_that_is_played_out():
    board, words = start(pawns=[1, 1]).state.board, [Entry(t, Method.DRAW, 3) for t in "abcdef"]
    dealer, seen = Dealer((), words), dict.fromkeys("bcdef", 1)
    (first,) = dealer.card(board, 3, seen, Random(1)).tasks
    (second,) = dealer.card(board, 3, seen, Random(1), [first]).tasks
    assert first.text == "a" != second.text


def test_a23_methods_are_left_out_but_for_the_last_and_the_next_set_up_says_so():
    tab = Tab(SET_UP)
    tab.click("customise", "method-draw", "method-mime", "method-explain", "start")
    assert tab.match.options["without"] == ["draw", "mime"]
    assert "Miming" not in tab.html
    tab.close()
    assert "You play with Explaining only." in Tab(SET_UP, storage=tab.device.storage).text


def test_the_length_is_said_and_kept_as_the_party_grows():
    tab = Tab(SET_UP)
    assert "49 cells takes about 60 minutes, if a whole turn takes 100 s." in tab.text
    tab.click("minutes-30")
    assert "24 cells takes about 30 minutes" in tab.text
    tab.click(*["more"] * 4, "teams-4")
    assert "14 cells takes about 30 minutes" in tab.text
    tab.click("minutes-0")
    assert "49 cells takes about 100 minutes" in tab.text
    tab.click("minutes-15", "customise", "cells-19", "start")
    assert tab.match.state.board.finish == 20


def test_a_length_beyond_the_whole_track_is_not_offered():
    tab = Tab(SET_UP)
    tab.click(*["fewer"] * 2)
    assert [tab.has(f"minutes-{n}") for n in (15, 30, 60, 0)] == [True, True, False, False]


def test_in_a_room_a_picture_is_as_secret_as_its_task():
    friends = Friends()
    screen = friends.open(SET_UP + "&humans=0&guests=4&family=1")
    ann, bob, cat, _ = (friends.join(screen) for _ in range(4))
    for step in ("pile-3", "take-pink", "swap", "take-sky", "peek", "ready"):
        friends.click(ann, step)
    (task,) = card_of(ann)
    friends.click(bob, "peek")
    assert [pictures(tab) for tab in (bob, cat, screen)] == [1, 0, 0]
    assert not (cat.has("peek") or screen.has("peek"))
    assert f'\\"{task}\\"' not in "".join(cat.node.heard)
    assert f'\\"{task}\\"' in "".join(bob.node.heard)


def lobby(guests):
    friends = Friends()
    host = friends.open(SET_UP)
    friends.click(host, "customise", "paper-True", "create-room")
    return friends, host, [friends.join(host) for _ in range(guests)]


def test_a23_a_room_asks_whether_the_players_see_each_other_and_a_new_host_keeps_the_answers():
    friends, host, guests = lobby(3)
    assert [tab.has("in-sight") for tab in (host, guests[0])] == [True, False]
    friends.click(host, "in-sight-True")
    friends.wait(2)
    assert not host.has("in-sight")
    assert "Can the players see each other?" in guests[0].text
    friends.click(host, "in-sight-False", "family-True", "child-2", "minutes-15", "start")
    options = host.match.options
    assert (options["without"], options["paper"], options["children"]) == (["mime"], False, [2])
    friends.shut(host)
    friends.wait(60)
    (heir,) = (guest for guest in guests if guest.session.source.host)
    assert heir.match.options == options
    friends.click(heir, "players", "skip")
    friends.click(guests[1], "pile-3")
    assert len(card_of(guests[1]) & CHILDRENS) == 6
    assert "without" not in host.device.storage.read("party:activity")


def test_a_host_who_waits_alone_is_not_told_a_solos_length():
    _, host, _ = lobby(0)
    assert host.has("minutes-60")
    assert "minutes" not in host.text


def test_a21_in_a_lobby_the_mark_stays_with_the_child_when_another_leaves():
    friends, host, guests = lobby(4)
    friends.click(host, "child-1", "child-3")
    friends.click(guests[0], "watch")
    friends.click(host, "start")
    assert host.match.options["children"] == [2]


def test_a21_a_named_child_is_still_marked_in_a_room_that_the_set_up_opens():
    friends = Friends()
    host = friends.open(SET_UP)
    host.type("name-3", "Ola")
    friends.click(host, "child-1", "child-3", "create-room")
    assert "Ola gets simple tasks with pictures." in host.text
