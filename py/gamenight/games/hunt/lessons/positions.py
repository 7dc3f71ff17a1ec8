"""A lesson's position in a few words, and the questions that its goal asks of it."""

from collections.abc import Callable

from gamenight.engine.match import AnyMatch
from gamenight.engine.seats import Seat
from gamenight.game_api.exercise import Attempt, prepared
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.dice import Dice
from gamenight.games.hunt.rules.editions import (
    COLOURS,
    DEGREES,
    DIAMETER,
    EDITIONS,
    MM,
    NUMBERS,
    SHAPES,
)
from gamenight.games.hunt.rules.geometry import Obstacle, Point, toward
from gamenight.games.hunt.rules.state import Acting, Hero, Settings, State, Table, Won

_ORIGIN = (300 * MM, 560 * MM)


def table(*walks: str, dice: str, heroes: str = "1", powers: bool = True) -> Callable[[], AnyMatch]:
    """The learner has rolled these dice, and is the first of the heroes, listed by their discs.

    A walk such as `1 @30 4 @0 _ @345 chest` lays each piece against the one before, at that angle
    from straight ahead. `_` is an empty spot, and `@30/80` goes 80 mm instead of a disc's width.
    Each further walk starts from a piece that already lies there.
    """

    def build() -> AnyMatch:
        places = _walked(walks)
        obstacles = tuple(Obstacle(kind, places[kind]) for kind in SHAPES if kind in places)
        state = State(
            Settings(EDITIONS[0], True, "short", len(obstacles), powers),
            tuple(map(Hero, COLOURS, _numbers(heroes))),
            Table(tuple(places[str(disc)] for disc in NUMBERS), places["chest"], obstacles),
            Acting(0, Dice(_numbers(dice))),
            turns=1,
        )
        return prepared(GAME, state, [Seat()] * state.seats)

    return build


def won(attempt: Attempt) -> bool:
    return bool(attempt.state.phase == Won(0))


def lost(attempt: Attempt) -> bool:
    return isinstance(attempt.state.phase, Won) and not won(attempt)


def road_is_whole(attempt: Attempt) -> bool:
    """Whether touching discs lead from the learner's hero to the chest."""
    state: State = attempt.state
    road = [state.disc_of(0)]
    for disc in road:
        road += [other for other in state.table.neighbours(disc) if other not in road]
    return any(map(state.table.at_treasure, road))


def chest_is_bare(attempt: Attempt) -> bool:
    return not any(map(attempt.state.table.at_treasure, NUMBERS))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _walked(walks: tuple[str, ...]) -> dict[str, Point]:
    places: dict[str, Point] = {}
    for walk in walks:
        first, *rest = walk.split()
        point = places.setdefault(first, _ORIGIN)
        for stride, piece in zip(rest[::2], rest[1::2], strict=True):
            angle, _, length = stride.removeprefix("@").partition("/")
            point = toward(point, int(angle) // DEGREES, int(length) * MM if length else DIAMETER)
            places[piece] = point
    return places
