from pathlib import Path

import pytest

from gamenight.game_api.screens import Lineup
from gamenight.games.activity.game import GAME
from gamenight.games.activity.rules.state import Mode
from gamenight.games.activity.screens import SCREENS
from gamenight.games.activity.words.wordlist import read_wordlist
from gamenight.ui.html import Locale, render
from tests.support.device import FakeDevice
from tests.support.tab import Tab

WORDS = [f"<own> {n}" for n in range(18)]


def setting_up():
    return Tab("?game=activity&seed=1")


def teams(tab):
    return [team.members for team in tab.match.state.board.teams]


@pytest.mark.parametrize(
    ("clicks", "mode", "sizes"),
    [
        ([], Mode.TEAMS, [2, 2]),
        (["fewer"], Mode.THREE, [1, 1, 1]),
        (["fewer"] * 2, Mode.TEAMS, [2, 1]),
        (["fewer"] * 3, Mode.SOLO, [1, 1]),
        (["fewer"] * 3 + ["more"] * 2, Mode.THREE, [1, 1, 1]),
        (["more"] * 12, Mode.TEAMS, [4, 4, 4, 4]),
        (["more"] * 2 + ["teams-3", "shuffle"], Mode.TEAMS, [2, 2, 2]),
        (["add-bot", "add-bot", "add-bot"], Mode.TEAMS, [4, 1, 1, 1]),
    ],
)
def test_a_head_count_is_enough(clicks, mode, sizes):
    tab = setting_up()
    tab.click(*clicks, "start")
    assert (tab.match.state.board.mode, [len(team) for team in teams(tab)]) == (mode, sizes)


def test_a1_five_people_who_ask_for_three_teams_are_told_why_not():
    tab = setting_up()
    tab.click("more", "teams-3")
    assert "3 teams need 6. You have 5." in tab.text


def test_teams_are_arranged_named_and_given_first_presenters():
    tab = setting_up()
    tab.type("name-1", "Ola")
    tab.click("move-1", "start")
    assert "Teams must be even" in tab.text
    tab.click("move-2", "first-1", "start")
    assert teams(tab) == [(1, 0), (2, 3)]
    assert "Ola · Pick pile" in tab.text


@pytest.mark.parametrize(
    ("clicks", "expected"),
    [
        (["more"], [(1, 4, 0), (2, 3)]),
        (["more", "more", "fewer", "fewer"], [(1, 0), (2, 3)]),
        (["add-bot"], [(1, 0), (2, 3), (4,)]),
        (["fewer"], [(0,), (1,), (2,)]),
    ],
)
def test_teams_made_by_hand_stay_for_as_long_as_they_can(clicks, expected):
    tab = setting_up()
    tab.click("move-1", "move-2", "first-1", *clicks, "start")
    assert teams(tab) == expected


def setting_up_again(tab):
    tab.close()
    return Tab("?game=activity", storage=tab.device.storage)


def test_the_party_and_the_word_list_are_remembered_after_a_game():
    tab = importing("\n".join(WORDS))
    tab.type("name-1", "Ola")
    tab.click("keep-words", "more", "move-4", "start")
    first, tab = tab.match, setting_up_again(tab)
    assert first_card(tab) <= set(WORDS)
    assert (tab.match.seats, tab.match.options) == (first.seats, first.options)

    tab.device.storage.remove("deck:" + first.options["words"])
    tab = setting_up_again(tab)
    tab.click("start")
    assert (tab.match.seats, tab.match.options["words"]) == (first.seats, "")


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        (("", ""), [(1, 0), (2, 3), (4,)]),
        (('"team":2', '"team":1'), [(0, 2), (1, 3)]),
        (("90", '"soon"'), [(0, 2), (1, 3)]),
        (('"Ada"', "7"), [(0, 2), (1, 3)]),
    ],
)
def test_a_stored_party_is_restored_unless_it_is_damaged(damage, expected):
    tab = Tab()
    text = (Path(__file__).parents[3] / "samples/activity-party-1.json").read_text()
    tab.device.storage.write("party:activity", text.replace(*damage))
    tab = setting_up_again(tab)
    tab.click("start")
    assert teams(tab) == expected


def test_the_options_reach_the_match():
    tab = setting_up()
    tab.click("customise", "cells-19", "seconds-90", "exact-True", "paper-True", "start")
    chosen = [tab.match.options[name] for name in ("cells", "seconds", "exact", "paper")]
    assert chosen == [19, 90, True, True]


@pytest.mark.parametrize("seed", range(3))
def test_random_clicks_in_the_set_up_raise_nothing(seed):
    tab = setting_up()
    tab.fumble(120, seed, avoid=("home", "start", "menu", "create-room"))
    assert tab.has("setup")


def test_a_lobbys_form_follows_seats_that_change_under_it():
    lineup = Lineup([*GAME.seating("ab", ())], fixed=True)
    form = SCREENS.setup(lineup, FakeDevice(), "en", lambda option, value: False)
    assert ("more", "click") not in render(form(), Locale()).handlers
    lineup.seats[:] = seats = GAME.seating("abcdefghi", ())
    assert render(form(), Locale()).html.count('class="booth ') == 3
    assert lineup.seats == [*seats]


def importing(text):
    tab = setting_up()
    tab.click("customise", "add-words")
    tab.type("pasted", text)
    return tab


def first_card(tab):
    tab.click("start", "pile-3")
    return {task.text for task in tab.match.state.phase.tasks}


def test_own_words_are_previewed_kept_and_played_alone():
    tab = importing("\n".join(WORDS))
    assert "18 tasks are read." in tab.text
    assert "<own>" not in tab.html
    tab.click("keep-words")
    tab = tab.reload()
    tab.click("customise")
    (use,) = [name for name, _ in tab.handlers if name.startswith("use-")]
    tab.click(use)
    assert first_card(tab) <= set(WORDS)


def test_own_words_are_mixed_in():
    tab = importing("\n".join(WORDS))
    tab.click("keep-words", "mixed")
    assert 0 < len(first_card(tab) & set(WORDS)) < 6


def test_an_opened_file_is_named_exported_and_deleted():
    tab = importing("")
    tab.fire("words-file", "file", "my/../words.txt", "\n".join(WORDS).encode("utf-16"))
    tab.wait()
    tab.click("keep-words")
    (key,) = tab.device.storage.keys("deck:")
    tab.click(f"export-{key[5:]}", f"delete-{key[5:]}", "delete-words")
    ((name, content),) = tab.device.downloads
    assert name == "my----words.csv"
    assert [entry.text for entry in read_wordlist(content).entries] == WORDS
    assert not tab.device.storage.keys("deck:")


def test_a_list_that_cannot_be_read_or_kept_says_why_and_is_not_lost():
    tab = importing("cat\ndog")
    assert "too short to play" in tab.text
    tab.type("pasted", "\n".join(WORDS))
    tab.device.storage.capacity = 0
    tab.click("keep-words")
    assert "storage is full" in tab.text
    assert WORDS[-1] in tab.text
