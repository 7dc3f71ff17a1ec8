"""Z19, Z20 and Z23."""

import re

import pytest
from attrs import evolve

from gamenight.games.zoo.rules.editions import FIRST
from gamenight.games.zoo.rules.pieces import Food, Species
from gamenight.games.zoo.rules.scoring import leo_band, score, winners
from gamenight.games.zoo.rules.state import Origin
from gamenight.games.zoo.rules.words import VERDICTS, reward
from tests.games.zoo.positions import animal, board, play, position


def numbers_on_card(species):
    return [
        int(number) for number in re.findall(r"\d+", str(reward(species, FIRST.cards[species])))
    ]


def test_z19_the_worked_example_and_where_each_point_comes_from():
    state = position(
        *("wolf home", "wolf home", "sloth home", "sloth entrance", "butterfly a1"),
        hand="sand:star2",
        store=["rocks"],
        a1="sand:fish",
        a4="sand:meat",
        e2="sand:honey",
        c5="sand:apple",
    )
    points = score(play(state, "place hand d5", "place store1 e5").boards[0])
    assert points.stars == {Origin.TILE: 2, Origin.CELL: 2, Origin.PAIR: 5}
    assert points.home == {Species.WOLF: 16, Species.BUTTERFLY: 0, Species.SLOTH: 15}
    assert (points.on_the_way, points.food, points.total) == (2, 11, 53)


@pytest.mark.parametrize(
    ("species", "totals"),
    [
        ("penguin", [5, 10, 15]),
        ("cheetah", [6, 12, 18]),
        ("wolf", [7, 16, 27]),
        ("snake", [10, 20, 30]),
        ("butterfly", [3, 6, 9]),
        ("sloth", [15, 30, 45]),
    ],
)
def test_z17_points_at_home(species, totals):
    assert [score(board(*[f"{species} home"] * count)).total for count in (1, 2, 3)] == totals


def test_z17_pollen_scores_only_at_home():
    assert score(board(animal(1, "butterfly home", pollen=4))).total == 3 + 2 * 4
    assert score(board(animal(1, "butterfly entrance", pollen=4))).total == 1


@pytest.mark.parametrize("species", [Species.KANGAROO, Species.RACCOON, Species.CHAMELEON])
def test_z18_a_latecomer_at_home_is_paid_what_its_card_says(species):
    each = numbers_on_card(species)[0]
    totals = [score(board(*[f"{species} home"] * count)).total for count in (1, 2, 3)]
    assert totals == [each, 2 * each, 3 * each]


@pytest.mark.parametrize("kinds", [1, 2, 3])
def test_z18_a_raccoons_food_is_paid_as_its_card_says_and_only_at_home(kinds):
    points, per_kind, most = numbers_on_card(Species.RACCOON)
    foods = tuple(Food)[:kinds]
    assert most == 3
    assert score(board(animal(1, "raccoon home", foods=foods))).total == points + per_kind * kinds
    assert score(board(animal(1, "raccoon entrance", foods=foods))).total == 1


def test_z18_a_raccoons_food_scores_for_it_and_not_for_the_district():
    card = FIRST.cards[Species.RACCOON]
    points = score(board(animal(1, "raccoon home", foods=(Food.FISH, Food.MEAT))))
    assert (points.total, points.food) == (card.points[0] + 2 * card.per_token, 0)


@pytest.mark.parametrize(("kinds", "points"), list(enumerate([0, 0, 6, 8, 11, 16, 22, 30])))
def test_z19_food_scores_by_its_kinds(kinds, points):
    cells = ["a1", "b1", "c1", "d1", "e1", "a2", "b2"][:kinds]
    tiles = {cell: f"sand:{food}" for cell, food in zip(cells, Food, strict=False)}
    second_meat = {"e5": "rocks:meat"} if kinds else {}
    assert score(board(**tiles, **second_meat)).total == points


def test_z20_points_win_then_animals_at_home_then_the_win_is_shared():
    snake, penguins = board("snake home"), board("penguin home", "penguin home")
    assert winners([board("sloth home"), penguins], [0, 1]) == (0,)
    assert winners([snake, penguins], [0, 1]) == (1,)
    assert winners([penguins, snake, evolve(penguins)], [0, 1, 2]) == (0, 2)
    assert winners([snake, penguins], [0]) == (0,)


def test_z23_leo_has_five_verdicts_that_start_at_their_bands():
    assert (
        [leo_band(FIRST, points) for points in FIRST.leo_bands]
        == list(range(len(VERDICTS)))
        == [*range(5)]
    )
    assert [leo_band(FIRST, points - 1) for points in FIRST.leo_bands[1:]] == [0, 1, 2, 3]


def test_a_card_names_its_points():
    assert "scores 7, two score 16 and three 27" in str(
        reward(Species.WOLF, FIRST.cards[Species.WOLF])
    )
    assert "3 points, and 2 more" in str(reward(Species.BUTTERFLY, FIRST.cards[Species.BUTTERFLY]))
    assert "15 points" in str(reward(Species.SLOTH, FIRST.cards[Species.SLOTH]))
