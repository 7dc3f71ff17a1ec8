import re
from random import Random

import pytest
from attrs import evolve

from gamenight.engine.bot import Plan, Step
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.game_api.scene import still
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.pieces import BONUS_TILES, Action, Terrain, Tile
from gamenight.games.zoo.screens import SCREENS
from gamenight.games.zoo.screens.summary import score_sheet
from gamenight.ui.html import Locale, render
from tests.games.zoo.positions import board
from tests.games.zoo.screens.staging import holding, solo_on
from tests.support.device import FakeDevice
from tests.support.short_games import with_short_game
from tests.support.tab import Tab

SPECIES = (
    ["penguin", "snake", "sloth"],
    ["cheetah", "wolf", "butterfly"],
    ["kangaroo", "raccoon", "chameleon"],
)


@pytest.mark.parametrize("seats", ["humans=1", "humans=2", "bots=easy,random,random"])
def test_the_gold_control_plays_a_whole_game(seats):
    tab = Tab(f"?game=zoo&{seats}&hints=1&seed=1")
    tab.follow_hints()
    assert f"Total {' '.join(map(str, tab.match.result.scores))}" in tab.text
    assert ("Leo " in tab.text) == (seats == "humans=1")
    best = tab.match.state.boards[min(tab.match.result.winners, default=0)]
    at_the_gate = re.findall(r'class="guest".*?#(\w+)"', tab.html)
    assert sorted(at_the_gate) == sorted(animal.species for animal in best.animals if animal.home)


@pytest.mark.parametrize("species", SPECIES, ids="-".join)
def test_gold_leads_to_any_legal_move_from_any_selection(species):
    rng = Random(1)
    match = Match.start(GAME, [Seat()], {"species": species, "latecomers": True}).settle(1)
    while match.actors:
        moves = match.moves(0)
        by_kind = {type(move): move for move in rng.sample(moves, len(moves))}
        move, played = rng.choice(list(by_kind.values())), []
        scene = evolve(
            still(match, 0), mine=(0,), moves=moves, hint=Plan((Step(move),)), play=played.append
        )
        stage = SCREENS.stage(FakeDevice())
        for click in range(8):
            page = render(stage.render(scene), Locale())
            (gold,) = re.findall(r'id="([^"]*)"[^>]* data-move="" data-hint', page.html)
            if click < 3:
                page.handlers[
                    rng.choice(re.findall(r'id="([^"]*)"[^>]* data-move', page.html)), "click"
                ]()
                played.clear()
            elif not played:
                page.handlers[gold, "click"]()
        assert played == [move]
        match = match.play(0, str(move)).settle(1)


def test_a_finger_sees_what_a_placement_fires_before_a_second_tap_commits():
    tab = holding(Tile(Terrain.SAND, (Action.PLUS,)))
    ply = tab.ply
    tab.click("cell-7")
    assert "On b2 it gives you a plus and an arrow." in tab.text
    assert tab.ply == ply
    tab.click("cell-7")
    assert tab.match.event.move == "place hand b2"


def test_a_mouse_sees_it_by_hovering_and_commits_with_one_click():
    tab = holding(BONUS_TILES[Terrain.GRASS])
    tab.fire("cell-7", "hover", True)
    assert "On b2 it only makes a path." in tab.text
    tab.click("cell-7")
    assert tab.match.event.move == "place hand b2"


def test_the_lay_button_places_the_tile_on_the_tapped_cell():
    tab = holding(BONUS_TILES[Terrain.GRASS])
    assert not tab.has("lay")
    tab.click("cell-7")
    assert "Lay on b2" in tab.text
    tab.click("lay")
    assert tab.match.event.move == "place hand b2"


def test_what_a_placement_would_gain_shows_under_to_do_and_then_is_pending():
    tab = holding(Tile(Terrain.SAND, (Action.PLUS,)))
    tab.click("cell-0")
    assert tab.html.count("token coming") == 1 and "Pending" not in tab.html
    tab.click("cell-0")
    assert "token coming" not in tab.html and "You have yet to use a plus" in tab.html


@pytest.mark.parametrize("stored", [0, 1, 2])
def test_a_full_store_has_no_button_to_store(stored):
    tab = solo_on(store=(BONUS_TILES[Terrain.GRASS],) * stored)
    assert tab.has("store") == ("store" in tab.having("data-move")) == (stored < 2)
    assert ("Full store" in tab.text) == (stored == 2)


def test_the_stall_and_the_trays_buttons_are_guarded_against_a_repeated_tap():
    tab = Tab("?game=zoo&humans=1&seed=1")
    assert tab.having("data-final") == tab.having("data-move")
    tab.click("market-1")
    assert tab.having("data-final") == ["store", "discard"]
    tab.click("cell-0")
    assert {"half-arrow", "half-star2"} < set(tab.having("data-final"))
    assert not [name for name in tab.having("data-final") if name.startswith("cell-")]
    tab.click("store")
    assert tab.having("data-final") == ["end"]


def test_a_piece_that_has_just_been_selected_is_guarded_against_a_repeated_tap():
    tab = solo_on(store=(BONUS_TILES[Terrain.GRASS],))
    tab.click("tile-store1")
    assert "tile-store1" in tab.having("data-final")
    tab = solo_on(board("wolf c1", "wolf a1", c1="sand", b1="sand", a1="sand", pending=["arrow"]))
    assert "animal-0" not in tab.having("data-final")
    tab.click("animal-0")
    assert "animal-0" in tab.having("data-final")


def test_a_rivals_move_builds_none_of_the_players_own_controls():
    tab = Tab("?game=zoo&bots=easy&seed=1")
    while not tab.has("discard"):
        tab.click(*tab.having("data-move")[:1])
        tab.wait(0.1)
    shown, ply = tab.app.render(), tab.ply
    tab.wait(1)
    html = tab.app.render(shown).html
    assert tab.ply > ply
    assert all(
        f'id="{name}" data-same' in html for name in ("district", "tray", "stall", "takings")
    )


def test_the_market_shows_who_took_what_until_the_pick_is_undone():
    def buyers():
        return re.findall(r'id="market-(\d)"[^>]*piece sold.*?<bdi[^>]*>([^<]*)', tab.html)

    tab = Tab("?game=zoo&humans=3&seed=1")
    first, second = (str(tab.page.scene.names[(tab.match.actors[0] + n) % 3]) for n in (0, 1))
    tab.click("market-2")
    assert buyers() == [("2", first)]
    tab.click("market-0")
    assert buyers() == [("0", second), ("2", first)]
    tab.session.submit(tab.match.event.actor, "undo", None)
    assert buyers() == [("2", first)]


def test_the_docked_log_has_the_latest_lines_with_their_pieces():
    tab = Tab("?game=zoo&humans=1&seed=1")
    tab.click("market-1", "store")
    newest = re.search(r"<li.*?</li>", tab.html[tab.html.index("docked-log") :])[0]
    assert re.search(r'Player</bdi> stores a <span><svg[^>]*class="tile"', newest)


def test_the_docked_log_keeps_its_plurals():
    tab = holding(Tile(Terrain.SAND, (Action.STAR1,)))
    tab.click("cell-24", "cell-24")
    assert "gets 3 points and" in tab.html[tab.html.index("docked-log") :].split("</ol>")[0]


def test_the_score_sheet_marks_the_winners_column():
    state = Match.start(GAME, [Seat(), Seat()], {}).settle(1).state
    html = render(score_sheet(state, ("Red", "Blue"), (0, 1), winners=(1,)), Locale()).html
    assert re.findall(r'<th[^>]*class="victor">.*?<bdi[^>]*>(\w+)', html) == ["Blue"]


def test_the_discard_button_says_who_would_move():
    tab = holding(BONUS_TILES[Terrain.GRASS])
    assert "Discard nobody moves" in tab.text
    tab = Tab(**with_short_game("zoo"))
    while "nobody moves" in tab.text or not tab.has("discard"):
        tab.click(tab.next_hint())
    assert re.search(r"Discard That moves your (penguin|wolf|sloth)", tab.text)


def test_undo_takes_back_a_placement():
    tab = holding(BONUS_TILES[Terrain.GRASS])
    before = tab.match.state
    tab.click("cell-0", "cell-0", "undo")
    assert tab.match.state == before


def test_the_moon_token_leos_card_and_the_leading_leftover_are_shown():
    tab = holding(BONUS_TILES[Terrain.GRASS])
    state = tab.match.state
    first, second = (place + 1 for place in state.leo.card)
    assert f"he takes tile {first} of the market, or tile {second}" in tab.html
    assert tab.html.count('class="moon-token"') == tab.html.count('class="piece leading"') == 1
    assert f"Animals on {state.leftovers[0].terrain} move" in tab.text


def test_the_set_up_refuses_too_few_moons_and_starts_with_what_is_picked():
    tab = Tab("?game=zoo")
    tab.click("species-penguin", "species-cheetah", "species-wolf", "start")
    assert "These have 5." in tab.text
    tab.click("latecomers", "species-cheetah", "species-chameleon")
    tab.click("add-bot", "level-2-hard", "start")
    assert set(tab.match.state.species) == {"penguin", "wolf", "chameleon"}
    assert [seat.bot for seat in tab.match.seats] == [None, "easy", "hard"]


def test_only_a_stage_with_no_seat_at_this_device_is_laid_out_for_looking_on():
    scene = still(Match.start(GAME, [Seat()], {}).settle(1), 0)
    stage = SCREENS.stage(FakeDevice())
    pages = (render(stage.render(evolve(scene, mine=mine)), Locale()) for mine in ((), (0,)))
    assert ["onlooking" in page.html for page in pages] == [True, False]


def test_the_rules_page_has_every_rule():
    html = render(SCREENS.rules(), Locale()).html
    assert set(re.findall(r'id="(Z\d+)"', html)) == {f"Z{n}" for n in range(1, 24)}


def test_a_second_language_draws_the_whole_stage_again():
    scene = still(Match.start(GAME, [Seat()], {}).settle(1), 0)
    stage = SCREENS.stage(FakeDevice())
    first, second = (render(stage.render(scene), Locale()).html for _ in range(2))
    assert first == second and first.count("The entrance to") == 2 * 9
