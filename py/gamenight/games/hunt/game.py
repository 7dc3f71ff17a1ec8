"""Treasure Hunt as the engine sees it."""

from collections.abc import Sequence
from random import Random
from types import MappingProxyType
from typing import TypeVar

from gamenight.engine.game import CHANCE, Game, Names, Options
from gamenight.engine.refusal import BadSetup, IllegalMove, bad_option, excerpt
from gamenight.engine.seats import Seat
from gamenight.engine.text import Text, say
from gamenight.games.hunt.rules import candle, layout, narration, setup, turn
from gamenight.games.hunt.rules.editions import (
    COLOURS,
    DICE,
    EDITIONS,
    NUMBERS,
    SEATS,
    SHAPES,
    Edition,
)
from gamenight.games.hunt.rules.geometry import distance
from gamenight.games.hunt.rules.moves import (
    Action,
    Arrange,
    EndTurn,
    Light,
    Move,
    PlaceHero,
    PlaceObstacle,
    PlaceTreasure,
    Roll,
    parse,
)
from gamenight.games.hunt.rules.state import (
    Acting,
    Arranging,
    BurntOut,
    Hero,
    Lighting,
    Opening,
    PlacingHero,
    PlacingObstacle,
    PlacingTreasure,
    Rolling,
    Settings,
    State,
    Won,
)

T = TypeVar("T")

_DUE: dict[type, tuple[Text, str]] = {
    Arranging: (say("The discs are to be laid out first."), "H4"),
    Opening: (say("The roll for first player comes first."), "H5"),
    PlacingTreasure: (say("The treasure is to be placed now."), "H6"),
    PlacingObstacle: (say("An obstacle is to be placed now."), "H7"),
    PlacingHero: (say("A hero is to be placed now."), "H8"),
    Lighting: (say("The candle is to be lit now."), "H15"),
    Rolling: (say("A turn starts with a roll of four dice."), "H10"),
    Acting: (say("Spend a die, or end the turn."), "H10"),
    Won: (say("The game is over."), "H14"),
    BurntOut: (say("The game is over."), "H15"),
}
"""What to say of a move that belongs to another phase."""


class Hunt(Game[State, Move, State]):
    id = "hunt"
    levels = ("gentle", "easy", "normal", "hard", "master")
    ply_cap = 2400
    house_rules = ("together", "heroes", "children")
    seat_options = ("children",)
    link_switches = ("together",)

    def __init__(self, editions: Sequence[Edition]) -> None:
        self.editions = editions
        usual = {"quick": True, "length": "medium", "obstacles": 3, "powers": True}
        off = {"together": False, "heroes": [], "children": []}
        self.defaults = MappingProxyType({"rules": len(editions), **usual, **off})

    def edition(self, options: Options) -> Edition:
        number: int = options["rules"]
        return self.editions[number - 1]

    def start(self, options: Options, seats: Sequence[Seat]) -> State:
        edition, length, obstacles = self.edition(options), options["length"], options["obstacles"]
        if len(seats) not in SEATS:
            raise BadSetup(say("Treasure Hunt is for two or three players."), "H1")
        if any(seat.team is not None for seat in seats):
            raise BadSetup(say("Treasure Hunt has no teams."), "H1")
        if length not in edition.bands:
            text = say(
                "There is no length “{length}”. Try {lengths}.",
                length=excerpt(length),
                lengths=tuple(edition.bands),
            )
            raise BadSetup(text, "H6")
        if not 0 <= obstacles <= len(SHAPES):
            raise BadSetup(say("There can be 0 to 6 obstacles."), "H7")
        settings = Settings(
            edition,
            options["quick"],
            length,
            obstacles,
            options["powers"],
            options["together"],
            heroes=_some_of(COLOURS, options, "heroes"),
            children=frozenset(_some_of(range(max(SEATS)), options, "children")),
        )
        return State(settings, heroes=(None,) * len(seats))

    def cooperative(self, options: Options) -> bool:
        return options.get("together") is True

    def has_turn(self, state: State) -> bool:
        return isinstance(state.phase, Acting)

    def actors(self, state: State) -> tuple[int, ...]:
        match state.phase:
            case Won() | BurntOut():
                return ()
            case Acting(seat):
                return (seat,)
            case PlacingTreasure(seat) | PlacingObstacle(seat) | PlacingHero(seat):
                # A quick start is the same set-up, with chance making everyone's moves (H9).
                return (CHANCE if state.settings.quick else seat,)
        return (CHANCE,)

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        if seat not in self.actors(state):
            return ()
        match state.phase:
            case PlacingTreasure():
                return layout.treasure_samples(state)
            case PlacingObstacle():
                return layout.obstacle_samples(state)
            case PlacingHero():
                return layout.hero_moves(state)
            case Acting() as acting:
                return [*turn.actions(state, acting), EndTurn()]
        return ()

    def draw(self, state: State, rng: Random) -> Move | None:
        match state.phase:
            case Arranging():
                return Arrange(tuple(rng.sample(NUMBERS, len(NUMBERS))))
            case Opening(contenders):
                return Roll(tuple(rng.choice(NUMBERS) for _ in contenders))
            case PlacingTreasure():
                return layout.some_treasure(state, rng)
            case PlacingObstacle():
                return layout.some_obstacle(state, rng)
            case PlacingHero(seat):
                return layout.some_hero(state, seat, rng)
            case Lighting():
                return Light(candle.fitting(state))
            case Rolling():
                return Roll(tuple(rng.choice(NUMBERS) for _ in range(DICE)))
        return None

    def apply(self, state: State, actor: int, move: Move) -> State:
        match state.phase, move:
            case Arranging(), Arrange(order):
                return setup.arrange(state, order)
            case Opening(contenders), Roll(faces):
                return setup.roll_for_first(state, contenders, faces)
            case PlacingTreasure(seat), PlaceTreasure(centre):
                return setup.place_treasure(state, seat, centre)
            case PlacingObstacle(seat), PlaceObstacle(obstacle):
                return setup.place_obstacle(state, seat, obstacle)
            case PlacingHero(seat), PlaceHero(colour, disc):
                return setup.place_hero(state, seat, Hero(colour, disc))
            case Lighting(seat), Light(marks):
                return candle.light(state, seat, marks)
            case Rolling(seat), Roll(faces):
                return turn.roll(state, seat, faces)
            case Acting() as acting, _ if isinstance(move, Action):
                return turn.act(state, acting, move)
            case Acting(seat), EndTurn():
                return turn.end(state, seat)
        raise IllegalMove(*_DUE[type(state.phase)])

    def parse(self, text: str) -> Move:
        return parse(text)

    def view(self, state: State, seat: int | None) -> State:
        return state

    def winners(self, state: State, among: Sequence[int]) -> tuple[int, ...]:
        """Whoever is nearest to the treasure, which at the end is the one who touches it."""
        table = state.table
        if state.settings.together:
            return tuple(among) if isinstance(state.phase, Won) else ()
        if table.treasure is None or not all(state.heroes):
            return tuple(among)
        far = {seat: distance(table.centre(state.disc_of(seat)), table.treasure) for seat in among}
        return tuple(seat for seat in among if far[seat] == min(far.values()))

    def describe(
        self, before: State, actor: int, move: Move, after: State, names: Names
    ) -> Text | None:
        return narration.describe(before, move, after, names)

    def undoable(self, state: State, move: Move) -> bool:
        return not isinstance(move, EndTurn)


def _some_of(known: Sequence[T], options: Options, name: str) -> tuple[T, ...]:
    """An option that lists known values, none of them twice. Raises BadSetup."""
    given = options[name]
    sound = all(type(item) is type(known[0]) and item in known for item in given)
    if not sound or len(set(given)) < len(given):
        raise bad_option(name, given)
    return tuple(given)


GAME = Hunt(EDITIONS)
