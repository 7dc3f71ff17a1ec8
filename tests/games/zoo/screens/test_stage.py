import re
from random import Random

import pytest
from attrs import evolve

from gamenight.engine.bot import Plan, Step
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.game_api.scene import still
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.pieces import BONUS_TILES, Action, Heading, Species, Terrain, Tile
from gamenight.games.zoo.rules.state import Animal
from gamenight.games.zoo.screens import SCREENS, art
from gamenight.games.zoo.screens.summary import score_sheet
from gamenight.ui.html import Locale, render
from tests.support.device import FakeDevice
from tests.support.tab import Tab

SPECIES = (
    ["penguin", "snake", "sloth"],
    ["cheetah", "wolf", "butterfly"],
    ["kangaroo", "raccoon", "chameleon"],
)


def holding(tile):
    """A solo in which the player has just taken this tile."""
    tab = Tab("?game=zoo&humans=1&seed=1")
    tab.click(tab.having("data-move")[0])
    table = tab.session.table
    board = evolve(table.match.state.boards[0], hand=tile)
    table.match = evolve(table.match, state=evolve(table.match.state, boards=(board,)))
    table.refresh()
    return tab


@pytest.mark.parametrize("seats", ["humans=1", "humans=2", "bots=easy,random,random"])
def test_the_gold_control_plays_a_whole_game(seats):
    tab = Tab(f"?game=zoo&{seats}&hints=1&seed=1")
    tab.follow_hints()
    assert f"Total {' '.join(map(str, tab.match.result.scores))}" in tab.text
    assert ("Leo " in tab.text) == (seats == "humans=1")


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
    assert "On b2 it fires: plus, arrow." in tab.text
    assert tab.ply == ply
    tab.click("cell-7")
    assert tab.match.event.move == "place hand b2"


def test_a_mouse_sees_it_by_hovering_and_commits_with_one_click():
    tab = holding(BONUS_TILES[Terrain.GRASS])
    tab.fire("cell-7", "hover", True)
    assert "On b2 it fires nothing." in tab.text
    tab.click("cell-7")
    assert tab.match.event.move == "place hand b2"


def test_a_pairs_bonus_never_lies_over_a_tile_and_then_asks_for_the_same_terrain():
    tab = holding(BONUS_TILES[Terrain.GRASS])
    assert tab.html.count('class="pair-bonus"') == 3
    tab.fire("cell-6", "hover", True)
    assert tab.html.count('class="pair-bonus"') == 2
    tab.click("cell-6")
    assert tab.html.count('class="pair-bonus"') == 2
    assert "a3: fires plus, plus, if the tile is grass." in tab.html


def test_the_tray_is_named_for_what_it_holds():
    tab = holding(Tile(Terrain.SAND, (Action.PLUS,)))
    assert "In hand" in tab.text
    tab.click("cell-0", "cell-0")
    assert "In hand" not in tab.text
    assert "Still to do" in tab.text


def test_the_score_sheet_marks_the_winners_column():
    state = Match.start(GAME, [Seat(), Seat()], {}).settle(1).state
    html = render(score_sheet(state, ("Red", "Blue"), (0, 1), winners=(1,)), Locale()).html
    assert re.findall(r'class="won"><bdi[^>]*>(\w+)', html) == ["Blue"]


def test_the_discard_button_says_who_would_move():
    tab = holding(BONUS_TILES[Terrain.GRASS])
    assert "Discard nobody moves" in tab.text
    tab = Tab("?game=zoo&lesson=1")
    tab.click("begin")
    while "nobody moves" in tab.text or not tab.has("discard"):
        tab.click(tab.next_hint())
    assert re.search(r"Discard Moves \d animals?: (penguin|wolf|sloth)", tab.text)


def test_undo_takes_back_a_placement():
    tab = holding(BONUS_TILES[Terrain.GRASS])
    before = tab.match.state
    tab.click("cell-0", "cell-0", "undo")
    assert tab.match.state == before


@pytest.mark.parametrize(
    ("animal", "shown", "spoken"),
    [
        (Animal(0, Species.SNAKE, 0, Heading.EAST), 'class="heading east"', "snake, facing east"),
        (Animal(0, Species.SLOTH, 0, asleep=True), 'data-text="zZ"', "sloth, asleep"),
        (Animal(0, Species.BUTTERFLY, 0, pollen=2), 'data-text="2"', "butterfly, 2 pollen"),
    ],
)
def test_a_figure_shows_and_says_its_state(animal, shown, spoken):
    assert shown in render(art.figure(animal), Locale()).html
    assert str(art.animal_name(animal)) == spoken


def test_the_moon_token_leos_card_and_the_leading_leftover_are_shown():
    tab = holding(BONUS_TILES[Terrain.GRASS])
    state = tab.match.state
    first, second = (place + 1 for place in state.leo.card)
    assert f"he takes tile {first} of the market, or tile {second}" in tab.html
    assert tab.html.count('class="moon-token"') == tab.html.count('class="piece leading"') == 1
    assert f"animals on {state.leftovers[0].terrain} move" in tab.text


def test_a_rivals_board_opens_in_full():
    tab = Tab("?game=zoo&bots=easy")
    tab.click("player-1")
    assert tab.html.count('aria-label="The district"') == 2


def test_the_set_up_refuses_too_few_moons_and_starts_with_what_is_picked():
    tab = Tab("?game=zoo")
    tab.click("species-penguin", "species-cheetah", "species-wolf", "start")
    assert "These have 5." in tab.text
    tab.click("latecomers", "species-cheetah", "species-chameleon")
    tab.click("add-bot", "level-2-hard", "start")
    assert set(tab.match.state.species) == {"penguin", "wolf", "chameleon"}
    assert [seat.bot for seat in tab.match.seats] == [None, "easy", "hard"]


def test_the_lesson_is_a_short_guided_game():
    tab = Tab("?game=zoo&lesson=1")
    assert "4 drafts are left" in tab.text
    tab.follow_hints(limit=80)
    assert tab.session.save.origin == "lesson"


def test_the_rules_page_has_every_rule():
    html = render(SCREENS.rules(), Locale()).html
    assert set(re.findall(r'id="(Z\d+)"', html)) == {f"Z{n}" for n in range(1, 24)}


def test_a_second_language_draws_the_whole_stage_again():
    scene = still(Match.start(GAME, [Seat()], {}).settle(1), 0)
    stage = SCREENS.stage(FakeDevice())
    first, second = (render(stage.render(scene), Locale()).html for _ in range(2))
    assert first == second and first.count("The entrance to") == 2 * 9
