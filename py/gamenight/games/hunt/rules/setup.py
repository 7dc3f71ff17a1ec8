"""The rules of the set-up (H4 to H8)."""

from attrs import evolve

from gamenight.engine.refusal import IllegalMove
from gamenight.engine.text import say, say_n
from gamenight.games.hunt.rules.editions import COLOURS, FIRST_ROW, NUMBERS, SHAPES, TRIANGLE
from gamenight.games.hunt.rules.geometry import Obstacle, Point
from gamenight.games.hunt.rules.placing import obstacle_fault, treasure_fault
from gamenight.games.hunt.rules.state import (
    Hero,
    Lighting,
    Opening,
    PlacingHero,
    PlacingObstacle,
    PlacingTreasure,
    Rolling,
    State,
    Table,
)


def arrange(state: State, order: tuple[int, ...]) -> State:
    if tuple(sorted(order)) != NUMBERS:
        raise IllegalMove(say("The triangle holds each of the six discs once."), "H4")
    discs = tuple(TRIANGLE[order.index(number)] for number in NUMBERS)
    return evolve(state, table=Table(discs), phase=Opening(tuple(range(state.seats))))


def roll_for_first(state: State, contenders: tuple[int, ...], faces: tuple[int, ...]) -> State:
    """The best roll leads. A tie at the top is rolled off."""
    if len(faces) != len(contenders):
        text = say_n("This roll takes {n} die.", "This roll takes {n} dice.", len(contenders))
        raise IllegalMove(text, "H5")
    rolled = dict(zip(contenders, faces, strict=True))
    highest = tuple(seat for seat in contenders if rolled[seat] == max(faces))
    return evolve(
        state,
        openings=state.openings.then(tuple(rolled.get(seat) for seat in range(state.seats))),
        phase=Opening(highest) if len(highest) > 1 else PlacingTreasure(highest[0]),
    )


def place_treasure(state: State, seat: int, centre: Point) -> State:
    if fault := treasure_fault(state.table, state.settings.band, centre):
        raise fault.refusal()
    return _placed(state, seat, evolve(state.table, treasure=centre))


def place_obstacle(state: State, seat: int, obstacle: Obstacle) -> State:
    table = state.table
    if obstacle.kind not in spare_obstacles(state):
        raise IllegalMove(say("That obstacle is already on the table."), "H7")
    if fault := obstacle_fault(table, obstacle, state.settings.edition.way):
        raise fault.refusal()
    return _placed(state, seat, evolve(table, obstacles=(*table.obstacles, obstacle)))


def place_hero(state: State, seat: int, hero: Hero) -> State:
    """The seat that completes the line-up also rolls first."""
    if hero.colour not in spare_colours(state):
        raise IllegalMove(say("Another player has picked that hero."), "H8")
    if hero.disc not in starting_discs(state):
        raise IllegalMove(say("Pick one of the three nearest discs that is still free."), "H8")
    heroes = (*state.heroes[:seat], hero, *state.heroes[seat + 1 :])
    start = Lighting(seat) if state.settings.together else Rolling(seat)
    phase = start if all(heroes) else PlacingHero(state.after(seat))
    return evolve(state, heroes=heroes, phase=phase)


def spare_obstacles(state: State) -> list[str]:
    placed = {obstacle.kind for obstacle in state.table.obstacles}
    return [kind for kind in SHAPES if kind not in placed]


def spare_colours(state: State) -> list[str]:
    picked = {hero.colour for hero in state.heroes if hero}
    return [colour for colour in COLOURS if colour not in picked]


def offered_colours(state: State, seat: int) -> list[str]:
    """The spare ones without the others' picks. The seat's own pick, or its usual one, is first."""
    picks = state.settings.heroes[: state.seats]
    own = picks[seat] if seat < len(picks) else COLOURS[seat]
    spare = [c for c in spare_colours(state) if c not in (*picks[:seat], *picks[seat + 1 :])]
    return sorted(spare, key=own.__ne__)


def starting_discs(state: State) -> list[int]:
    """The triangle's base, from left to right, less the discs that heroes stand on."""
    row = (state.table.discs.index(centre) + 1 for centre in TRIANGLE[:FIRST_ROW])
    return [disc for disc in row if state.seat_on(disc) is None]


def _placed(state: State, seat: int, table: Table) -> State:
    """The next player places an obstacle while any is due, and then a hero."""
    due = len(table.obstacles) < state.settings.obstacles
    phase = PlacingObstacle(state.after(seat)) if due else PlacingHero(state.after(seat))
    return evolve(state, table=table, phase=phase)
