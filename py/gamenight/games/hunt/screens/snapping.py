"""The legal place nearest to where a piece is dropped."""

from collections.abc import Callable
from math import dist

from attrs import evolve

from gamenight.games.hunt.rules.editions import (
    DIAMETER,
    DIRECTIONS,
    MM,
    RADIUS,
    TABLE_LENGTH,
    TABLE_WIDTH,
    Band,
)
from gamenight.games.hunt.rules.geometry import Obstacle, Point, distance, toward
from gamenight.games.hunt.rules.placing import (
    Fault,
    Spot,
    disc_fault,
    obstacle_fault,
    spots,
    treasure_fault,
)
from gamenight.games.hunt.rules.state import Table


def landing(table: Table, disc: int, point: Point) -> Spot | Fault:
    """The legal spot nearest to where a disc is dropped, or why none is within a disc’s width."""
    # `distance` rounds down, and is too slow for all spots at every move of a drag.
    near = [spot for spot in spots(table, disc) if dist(spot.centre, point) < DIAMETER + 1]
    if spot := min(near, key=lambda spot: distance(spot.centre, point), default=None):
        return spot
    return disc_fault(table, disc, point) or Fault.OVERLAP


def nearest_treasure_spot(table: Table, band: Band, point: Point) -> Point:
    """The point itself if the treasure may lie there, or else a legal one near it."""
    inside = (
        max(RADIUS, min(TABLE_WIDTH - RADIUS, point[0])),
        max(RADIUS, min(TABLE_LENGTH - RADIUS, point[1])),
    )
    found = _search(inside, TABLE_LENGTH, lambda at: treasure_fault(table, band, at) is None)
    assert found is not None, "every band has room on the table"
    return found


def nearest_obstacle_spot(table: Table, obstacle: Obstacle, way: int) -> Obstacle | Fault:
    """The obstacle where it is or nudged to where it fits, or why that is refused."""

    def fault(centre: Point) -> Fault | None:
        return obstacle_fault(table, evolve(obstacle, centre=centre), way)

    found = _search(obstacle.centre, 2 * DIAMETER, lambda at: fault(at) in (None, Fault.NO_WAY))
    centre = found or obstacle.centre
    return fault(centre) or evolve(obstacle, centre=centre)


def _search(point: Point, reach: int, fits: Callable[[Point], bool]) -> Point | None:
    """The first point that fits, on widening rings round this one."""
    rings = (
        toward(point, direction, radius)
        for radius in range(5 * MM, reach + 1, 5 * MM)
        for direction in range(len(DIRECTIONS))
    )
    return point if fits(point) else next(filter(fits, rings), None)
