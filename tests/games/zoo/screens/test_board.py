from itertools import combinations
from math import dist

import pytest
from attrs import evolve

from gamenight.engine.bot import Plan, Step
from gamenight.game_api.scene import still
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.pieces import Action, Heading, Species, cell_name
from gamenight.games.zoo.rules.state import Animal
from gamenight.games.zoo.screens import SCREENS, art, ground, labels
from gamenight.games.zoo.screens.geometry import middle, stance
from gamenight.ui.html import Locale, render
from tests.games.zoo.positions import CELLS, board, position, started, tile
from tests.games.zoo.screens.staging import holding, solo_on
from tests.support.device import FakeDevice


def test_a_path_leads_to_neighbouring_tiles_the_zoo_and_an_entrance():
    laid = board(c1="sand", c2="grass", b2="rocks", e5="sand")
    exits = {name: set(ground.exits(laid, CELLS[name])) for name in ("c1", "c2", "e5")}
    assert exits == {"c1": {"north", "south"}, "c2": {"north", "south", "west"}, "e5": set()}


def test_only_tiles_that_are_joined_to_the_zoo_point_home():
    laid = board(c1="sand", c2="grass", b2="rocks", e5="sand")
    found = {cell_name(cell): way for cell, way in ground.ways_home(laid).items()}
    assert found == {"c1": "south", "c2": "south", "b2": "east"}


def test_a_print_is_lit_if_the_held_tile_would_fire_it():
    def lit(name):
        return holding(tile(name)).html.count('class="plot lit"')

    # Five cells fire with any tile, one with sand, and four with binoculars.
    assert (lit("sand"), lit("sand:binoculars")) == (5 + 1, 5 + 1 + 4)


def test_a_pairs_seal_gives_way_to_a_tile_and_the_other_cell_asks_for_its_terrain():
    tab = holding(tile("grass"))
    assert tab.html.count('class="seal"') == 3
    for _ in ("preview", "lay"):
        tab.click("cell-6")
        assert tab.html.count('class="seal"') == 2
    assert "A grass tile on a3 gives you 2 pluses." in tab.html


@pytest.mark.parametrize("count", range(1, 10))
def test_animals_that_share_a_cell_stand_apart_on_it(count):
    crowded = board(*["wolf c2"] * count, c2="sand")
    points = [stance(crowded, animal)[0] for animal in crowded.animals[:count]]
    assert all(dist(one, other) >= 38 for one, other in combinations(points, 2))
    assert all(abs(a - b) < 50 for p in points for a, b in zip(p, middle(CELLS["c2"]), strict=True))


def test_a_hint_shows_its_tile_in_place_the_walk_home_that_follows_and_the_gain():
    state, played = position("sloth c2", c2="sand", hand="sand:arrow"), []
    steps = (Step(GAME.parse(move)) for move in ("place hand a1", "move 1 c3 arrow", "end"))
    scene = evolve(still(started(), 0), view=state, moves=GAME.moves(state, 0), play=played.append)
    stage, signs = SCREENS.stage(FakeDevice()), ('class="tried"', 'class="layer route"', ">+14<")
    plain = render(stage.render(scene), Locale())
    hinted = render(stage.render(evolve(scene, hint=Plan(tuple(steps)))), Locale())
    assert all(sign in hinted.html and sign not in plain.html for sign in signs)
    hinted.handlers["cell-0", "click"]()
    assert list(map(str, played)) == ["place hand a1"]


@pytest.mark.parametrize(
    ("animal", "shown", "spoken"),
    [
        (Animal(0, Species.SNAKE, 0, Heading.EAST), "rotate(90 ", "snake, facing east"),
        (Animal(0, Species.SLOTH, 0, asleep=True), "#sloth-asleep", "sloth, asleep"),
        (Animal(0, Species.BUTTERFLY, 0, pollen=2), "#pollen", "butterfly, 2 pollen"),
    ],
)
def test_a_figure_shows_and_says_its_state(animal, shown, spoken):
    assert render(art.figure(animal), Locale()).html.count(shown) == max(1, animal.pollen)
    assert str(labels.animal_name(animal)) == spoken


@pytest.mark.parametrize("half", ["arrow", "star2"])
def test_a_half_can_be_picked_where_it_is_drawn_but_not_by_a_repeated_tap(half):
    tab = holding(tile("sand:arrow/star2"))
    assert not tab.has(f"side-{half}")
    tab.click("cell-0")
    sides = [name for name in tab.having("data-final") if name.startswith("side-")]
    assert sides == ["side-arrow", "side-star2"]
    tab.click(f"side-{half}")
    assert tab.match.event.move == f"place hand a1 {half}"


@pytest.mark.parametrize(
    ("laid", "words"),
    [("sand:fish", "adds a new kind of food"), ("sand:apple", "only makes a path")],
)
def test_a_preview_tells_whether_its_food_is_new(laid, words):
    tab = solo_on(board(e4=laid), hand=tile("grass:apple"))
    tab.click("cell-0")
    assert f"On a1 it {words}." in tab.text


@pytest.mark.parametrize(
    ("action", "words"),
    [(Action.DOUBLE, "Go to c2 first"), (Action.ARROW, "cannot move like that")],
)
def test_a_tap_two_steps_ahead_names_the_first_step_if_there_are_two_to_spend(action, words):
    tab = solo_on(board("wolf c1", c1="sand", c2="sand"), hand=None, pending=(action,))
    ply = tab.ply
    tab.click(f"cell-{CELLS['c3']}")
    assert words in tab.text and tab.ply == ply
