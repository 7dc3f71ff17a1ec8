"""Set-up moves: samples of those too many to list, and sensible ones by chance (H9)."""

from itertools import product
from math import isqrt
from random import Random

from gamenight.games.hunt.rules.editions import (
    DIAMETER,
    DIRECTIONS,
    MM,
    TABLE_LENGTH,
    TABLE_WIDTH,
    TRIANGLE,
)
from gamenight.games.hunt.rules.geometry import Obstacle, Point
from gamenight.games.hunt.rules.moves import PlaceHero, PlaceObstacle, PlaceTreasure
from gamenight.games.hunt.rules.placing import obstacle_fault
from gamenight.games.hunt.rules.setup import (
    offered_colours,
    spare_colours,
    spare_obstacles,
    starting_discs,
)
from gamenight.games.hunt.rules.state import State

SIDEWAYS = 150 * MM
"""How far from the middle line a treasure is laid."""
WIDE_WAY = 80 * MM
"""Chance and bots leave a way of this width, and as much room round the discs and the treasure."""
_ATTEMPTS = 60
_GRID = 100 * MM


def treasure_samples(state: State) -> list[PlaceTreasure]:
    return [PlaceTreasure(_usual_spot(state, aside)) for aside in (0, -SIDEWAYS, SIDEWAYS)]


def obstacle_samples(state: State) -> list[PlaceObstacle]:
    kinds, way = spare_obstacles(state), state.settings.edition.way
    grid = product(range(_GRID, TABLE_WIDTH, _GRID), range(_GRID, TABLE_LENGTH, _GRID))
    obstacles = (
        Obstacle(kinds[index % len(kinds)], centre, index % len(DIRECTIONS))
        for index, centre in enumerate(grid)
    )
    return [PlaceObstacle(one) for one in obstacles if not obstacle_fault(state.table, one, way)]


def hero_moves(state: State) -> list[PlaceHero]:
    return [PlaceHero(*pick) for pick in product(spare_colours(state), starting_discs(state))]


def some_treasure(state: State, rng: Random) -> PlaceTreasure:
    """The treasure at exactly the usual distance for the agreed length."""
    return PlaceTreasure(_usual_spot(state, rng.randint(-SIDEWAYS, SIDEWAYS)))


def some_obstacle(state: State, rng: Random) -> PlaceObstacle:
    """An obstacle near the line to the treasure, or farther off when that gets crowded."""
    table = state.table
    assert table.treasure is not None
    (x, y), (far_x, far_y) = TRIANGLE[-1], table.treasure
    for attempt in range(_ATTEMPTS):
        share, spread = rng.randint(15, 85), 100 * MM + attempt * 5 * MM
        centre = (
            x + (far_x - x) * share // 100 + rng.randint(-spread, spread),
            y + (far_y - y) * share // 100 + rng.randint(-spread, spread) // 2,
        )
        kind = rng.choice(spare_obstacles(state))
        obstacle = Obstacle(kind, centre, rng.randrange(len(DIRECTIONS)))
        roomy = all(obstacle.clearance(at) > WIDE_WAY for at in (*table.discs, table.treasure))
        if roomy and obstacle_fault(table, obstacle, WIDE_WAY) is None:
            return PlaceObstacle(obstacle)
    # People may already have narrowed the way, so that no placement leaves a wide one.
    return rng.choice(obstacle_samples(state))


def some_hero(state: State, seat: int, rng: Random) -> PlaceHero:
    return PlaceHero(offered_colours(state, seat)[0], rng.choice(starting_discs(state)))


def _usual_spot(state: State, aside: int) -> Point:
    x, y = TRIANGLE[-1]
    between_centres = state.settings.band.usual + DIAMETER
    return x + aside, y - isqrt(between_centres**2 - aside**2 - 1) - 1
