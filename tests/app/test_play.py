import re

import pytest

from gamenight.engine.seats import NAME_LIMIT, Seat, names_of
from gamenight.ports.motion import Celebrate
from tests.support.tab import Tab

SOLO = "?game=zoo&humans=1&seed=1"


def test_a_second_click_on_the_same_drawing_makes_no_second_move():
    tab = Tab(SOLO)
    one, other = (tab.handlers[name, "click"] for name in tab.having("data-move"))
    ply = tab.ply
    one()
    other()
    tab.draw()
    assert tab.ply == ply + 1
    assert not tab.has("toast")


def test_a_refusal_says_why_and_links_to_its_rule():
    tab = Tab(SOLO)
    tab.click("cell-0")
    assert "First take a tile from the market." in tab.text
    assert 'href="rules/en/zoo.html#Z6"' in tab.html


def test_the_tabs_title_says_whose_turn_it_is():
    tab = Tab(SOLO)
    assert tab.app.title == "▶ Your turn · Night at the Zoo · Game Night"
    tab.click("home")
    assert tab.app.title == "Game Night"


def test_first_time_mode_can_be_switched_at_any_time_and_is_saved():
    tab = Tab(SOLO)
    assert not tab.having("data-hint")
    tab.click("menu", "guided", "menu-dialog-close")
    tab = tab.reload()
    assert tab.next_hint()
    tab.click("menu", "guided", "menu-dialog-close")
    assert not tab.having("data-hint")
    assert tab.session.save.hinted


def test_hints_are_set_for_each_seat():
    tab = Tab("?game=zoo&humans=2")
    tab.click("menu", "guided", "menu-dialog-close")
    tab.click(tab.next_hint())
    tab.wait(1)
    assert not tab.having("data-hint")


def test_a_single_hint_lasts_for_one_decision():
    tab = Tab(SOLO)
    tab.click("hint")
    tab.click(tab.next_hint())
    tab.wait(1)
    assert not tab.having("data-hint")


def test_the_coach_says_what_a_poor_move_loses_until_it_is_undone():
    tab = Tab(SOLO + "&hints=1")
    for _ in range(60):
        gold = tab.next_hint()
        if gold.startswith("cell-"):
            tab.click("discard")
            if tab.has("remark"):
                break
            tab.click("undo")
            while not tab.next_hint().startswith("market-"):
                tab.click(tab.next_hint())
        else:
            tab.click(gold)
    assert re.search(r"that costs about \d+ points?\. (You could have|Another move)", tab.text)
    tab.click("undo")
    assert not tab.has("remark")


def test_if_the_worker_dies_the_easy_bot_plays_in_the_page():
    tab = Tab()
    tab.device.worker_alive = False
    tab.app.navigator.go(game="zoo", bots="hard", hints="1", pace="instant")
    tab.wait()
    tab.next_hint()
    assert "the easy bot plays" in tab.text
    tab.follow_hints()
    assert tab.match.result


def test_a_crash_gives_a_report_and_a_way_back_into_the_game():
    tab = Tab(SOLO)
    tab.click(tab.having("data-move")[0])
    ply = tab.ply
    tab.app.crash("ZeroDivisionError: <here>")
    tab.draw()
    tab.click("copy-report")
    assert "ZeroDivisionError: <here>" in tab.device.clipboard
    tab.click("reopen")
    assert tab.ply == ply


def test_a_rematch_is_a_new_game_of_the_same_seats():
    tab = Tab("?game=zoo&bots=hard")
    first = tab.session.save
    tab.click("menu", "resign", "confirm-yes")
    assert "Hard bot wins!" in tab.text
    tab.click("ending-close")
    assert not tab.has("rematch")
    tab.click("show-result", "rematch")
    assert tab.session.save.id != first.id
    assert list(tab.match.seats) == first.seats


@pytest.mark.parametrize(("rival", "won"), [("bots=hard", False), ("humans=2", True)])
def test_only_a_win_at_this_device_is_celebrated(rival, won):
    tab = Tab(f"?game=zoo&{rival}")
    tab.click("menu", "resign", "confirm-yes")
    assert ("loss" in tab.device.sounds) == (not won)
    assert ("win" in tab.device.sounds, 'class="dialog paper won"' in tab.html) == (won, won)
    assert tab.device.motions.count(Celebrate()) == won
    assert Celebrate() not in tab.reload().device.motions


def test_the_log_marks_ones_own_moves_and_keeps_its_direction_after_any_name():
    tab = Tab("?game=zoo&seed=1")
    tab.type("name-0", "שלום")
    tab.click("start")
    tab.click(tab.next_hint(), "log")
    [(attributes, line)] = re.findall(r'<li ([^>]*class="own"[^>]*)>([^<]*)', tab.html)
    assert line.startswith("שלום") and "dir=" not in attributes


def test_a_name_stays_text_within_its_limit():
    tab = Tab("?game=zoo")
    tab.type("name-0", '<img src=x>"' + "я" * 10_000)
    tab.click("start", "log")
    assert len(tab.match.seats[0].name) == NAME_LIMIT
    assert "<img" not in tab.html and "<img src=x>" in tab.text


def test_the_mute_switch_is_remembered():
    tab = Tab(SOLO)
    tab.click("menu", "sound")
    tab = tab.reload()
    tab.click("cell-0")
    assert tab.device.sounds == []


def test_a_reload_shows_the_board_of_the_same_person_as_before():
    tab = Tab("?game=zoo&humans=3&hints=1&seed=1&pace=instant")
    shown = set()
    for _ in range(25):
        tab.click(tab.next_hint())
        me, tab = tab.page.me, tab.reload()
        assert tab.page.me == me
        shown.add(me)
    assert len(shown) > 1


def test_people_with_the_same_name_are_told_apart():
    seats = [Seat("Ann"), Seat("Bo"), Seat("ann"), Seat(), Seat(bot="easy")]
    assert list(map(str, names_of(seats))) == ["Ann 1", "Bo", "ann 2", "Player 4", "Easy bot"]


def test_a_resignation_is_told_and_the_bot_that_plays_on_is_marked():
    tab = Tab("?game=zoo&humans=3&seed=1")
    first = tab.page.me + 1
    tab.click("menu", "resign", "confirm-yes")
    assert f"Player {first} resigns, and a bot plays on." in tab.text
    assert f"Player {first} (bot)" in tab.text
    second = tab.page.me + 1
    tab.click("menu", "resign", "confirm-yes")
    assert tab.having("data-result") and not tab.has("toast")
    ending = tab.html.partition('id="ending"')[2]
    assert f"Player {first} resigns." in ending and f"Player {second} resigns." in ending


def test_the_log_is_numbered_without_a_reversed_list():
    tab = Tab(SOLO)
    tab.click(tab.having("data-move")[0], "log")
    numbers = [int(number) for number in re.findall(r'data-number="(\d+)"', tab.html)]
    assert numbers == list(range(len(numbers), 0, -1)) and len(numbers) > 1
    assert "reversed" not in tab.html


@pytest.mark.parametrize(
    "game, seats", [("zoo", "bots=easy"), ("hunt", "humans=2"), ("activity", "humans=4")]
)
def test_every_control_that_makes_a_lasting_move_is_marked_as_final(game, seats):
    tab = Tab(f"?game={game}&{seats}&hints=1&seed=1&pace=instant")
    unmarked = set()
    while gold := tab.next_hint():
        before, final = tab.match, gold in tab.having("data-final")
        tab.handlers[gold, "click"]()
        tab.device.redraw()
        made = tab.match.at(before.ply + 1)
        lasting = made is not before and not tab.match.can_undo(made.event.actor)
        if lasting and not final and tab.match.actors:
            unmarked.add(made.event.move)
    assert unmarked == set()
