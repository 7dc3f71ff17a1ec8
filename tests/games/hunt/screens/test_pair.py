"""Parent and child: the set-up by pictures, and what a child is shown."""

import re

import pytest

from gamenight.engine.seats import Seat
from gamenight.game_api.screens import Lineup
from gamenight.games.hunt.rules.candle import MARKS
from gamenight.games.hunt.rules.editions import MM
from gamenight.games.hunt.rules.geometry import toward
from gamenight.games.hunt.screens import SCREENS
from tests.games.hunt.screens.gestures import drag
from tests.games.hunt.screens.tables import last_move, laying, opened, rolled
from tests.support.tab import Tab

PAIR = "?game=hunt&pair=1&pace=instant"


def colours(tab):
    return [hero.colour for hero in tab.match.state.heroes]


def test_each_picks_a_hero_and_a_name_and_only_the_child_gets_hints_also_in_a_rematch():
    tab = Tab("?pace=instant")
    tab.click("pair-hunt", "child-orange", "parent-purple")
    tab.type("child-name", "Bee")
    tab.click("start")
    for _ in range(2):
        assert tab.match.seats == (Seat("Parent"), Seat("Bee"))
        assert colours(tab) == ["purple", "orange"]
        assert tab.session.save.guided == (1,)
        tab.click("menu", "resign", "confirm-yes", "rematch")


def test_picking_the_others_hero_trades_the_two():
    tab = Tab(PAIR)
    tab.click("child-blue", "start")
    assert colours(tab) == ["red", "blue"]


def test_a_child_alone_plays_with_the_gentle_bot():
    tab = Tab(PAIR + "&together=1")
    tab.click("child-blue", "alone-True", "powers", "start")
    assert tab.match.seats == (Seat(), Seat(bot="gentle"))
    assert colours(tab) == ["blue", "red"]
    assert tab.match.state.candle == MARKS[2, False]["short"]
    tab.follow_hints()


def test_the_table_can_be_laid_out_by_hand_with_the_picked_heroes():
    tab = Tab(PAIR)
    tab.click("child-pink", "parent-hints", "quick-False", "start")
    assert tab.has("place")
    while not tab.match.state.turns:
        tab.click(tab.next_hint())
    assert colours(tab) == ["blue", "pink"]


def test_the_usual_set_up_gives_a_seat_a_childs_hints():
    tab = Tab("?game=hunt&hints=0")
    tab.click("child-0", "start")
    assert tab.match.options["children"] == [0]
    assert tab.session.save.guided == (0,)


def test_a_childs_mark_follows_the_child_when_a_seat_is_removed():
    tab = Tab("?game=hunt&hints=0")
    tab.click("add-person", "child-0", "child-2", "remove-0", "start")
    assert [seat.bot for seat in tab.match.seats] == ["easy", None]
    assert tab.match.options["children"] == [1]


def test_a_childs_hint_takes_any_legal_place_for_the_treasure():
    tab = opened(laying(children=[0]))
    assert tab.next_hint() == "place"
    drag(tab, (3000, 2334), (1500, 3000))
    assert tab.next_hint() == "place"


def test_a_hand_shows_what_to_drag_and_a_drop_near_the_ring_lands_in_it():
    tab = opened(rolled("6 6 3 3", children=[0]))
    tab.next_hint()
    move, table = tab.page.scene.advised, tab.match.state.table
    start, (x, y) = table.centre(6), toward(table.centre(move.anchor), move.direction)
    assert re.search(rf'id="show-6".*--to-x:{x - start[0]}px;--to-y:{y - start[1]}px', tab.html)
    assert "Drag disc 6 next to your hero." in tab.text
    drag(tab, start, (x - 20 * MM, y + 20 * MM))
    assert last_move(tab) == str(move)


def test_players_without_a_name_are_called_what_their_boxes_showed():
    tab = Tab(PAIR)
    tab.type("child-name", "  ")
    tab.click("start")
    assert tab.match.seats == (Seat("Parent"), Seat("Child"))


@pytest.mark.parametrize("company", ["alone-False", "alone-True"])
def test_the_next_set_up_starts_from_the_last_pairs_even_after_another_game(company):
    tab = Tab(PAIR)
    tab.type("child-name", "Bee")
    tab.click("child-blue", company, "together-True", "powers", "child-hints", "start")
    first = tab.match
    tab.click("home", "play-hunt")
    tab.click("home", "pair-hunt", "start")
    assert (tab.match.seats, tab.match.options) == (first.seats, first.options)


def test_a_link_overrules_the_last_set_up():
    tab = Tab(PAIR)
    tab.click("child-pink", "start")
    tab = Tab(PAIR + "&together=1", storage=tab.device.storage)
    tab.click("start")
    assert tab.match.options["together"] and colours(tab) == ["blue", "pink"]


@pytest.mark.parametrize("damage", [{"heroes": 2}, {"heroes": ["red", 7]}, {"length": None}])
def test_a_damaged_save_is_not_recalled(damage):
    lineup = Lineup([Seat()])
    last = Lineup([Seat("Ann"), Seat("Bee")], {"heroes": ["green", "pink"], **damage})
    SCREENS.pair_setup(lineup, [last], str)
    assert lineup.options["heroes"] == ["blue", "red"]


@pytest.mark.parametrize(("children", "linked"), [([], True), ([0], False)])
def test_a_child_is_told_why_a_tap_does_nothing_without_a_link(children, linked):
    tab = opened(rolled("6 6 3 3", children=children))
    tab.click("disc-5")
    assert "No unused die shows 5." in tab.text
    assert ("Rule H10" in tab.text) == linked


@pytest.mark.parametrize(("together", "offer"), [(0, "Rematch"), (1, "Play again")])
def test_only_rivals_are_offered_a_rematch(together, offer):
    tab = Tab(f"{PAIR}&together={together}")
    tab.click("start", "menu", "resign", "confirm-yes")
    assert re.search(f'id="rematch"[^>]*>{offer}<', tab.html)
