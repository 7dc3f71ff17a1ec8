"""Each event of the log as a sentence."""

from gamenight.engine.game import Names
from gamenight.engine.text import Text, all_of, say, say_n
from gamenight.games.hunt.rules.moves import (
    Action,
    Arrange,
    Hop,
    Light,
    Move,
    PlaceHero,
    PlaceObstacle,
    PlaceTreasure,
    Relocate,
    Ride,
    Roll,
    StepTo,
    Swap,
)
from gamenight.games.hunt.rules.state import (
    Acting,
    BurntOut,
    Opening,
    PlacingHero,
    PlacingObstacle,
    PlacingTreasure,
    Rolling,
    State,
    Won,
)
from gamenight.games.hunt.rules.words import (
    HERO_NAMES,
    OBSTACLES_AS_OBJECT,
    POWER_NAMES,
    centimetres,
)


def describe(before: State, move: Move, after: State, names: Names) -> Text | None:
    match before.phase, move:
        case _, Arrange():
            return say("The discs are laid out in a triangle.")
        case Opening(), Roll(faces):
            if isinstance(after.phase, PlacingTreasure):
                return say(
                    "The dice show {dice}, so {name} is the first player.",
                    dice=all_of(faces),
                    name=names[after.phase.seat],
                )
            return say("The dice show {dice}, so the highest roll again.", dice=all_of(faces))
        case PlacingTreasure(seat), PlaceTreasure(centre):
            far = centimetres(before.table.distance_to(centre))
            if before.settings.quick:
                return say("The treasure lies {cm} cm away.", cm=far)
            return say("{name} places the treasure {cm} cm away.", name=names[seat], cm=far)
        case PlacingObstacle(seat), PlaceObstacle(obstacle) if not before.settings.quick:
            thing = OBSTACLES_AS_OBJECT[obstacle.kind]
            return say("{name} puts a {thing} on the table.", name=names[seat], thing=thing)
        case PlacingHero(seat), PlaceHero(colour, disc):
            return say(
                "{name} starts on disc {disc} as the {hero}.",
                name=names[seat],
                disc=disc,
                hero=HERO_NAMES[colour],
            )
        case _, Light(marks):
            return say_n(
                "The candle is lit. It lasts {n} round.",
                "The candle is lit. It lasts {n} rounds.",
                marks,
            )
        case Rolling(seat), Roll(faces):
            return say("{name} rolls {dice}.", name=names[seat], dice=faces)
        case Acting(seat), StepTo() | Relocate() | Hop() | Ride() | Swap():
            text = _action(before, seat, move, names)
            arrived = [walker for walker in before.walkers if after.is_home(walker)]
            if isinstance(after.phase, Won):
                arrived = [after.phase.seat]
            if arrived:
                return say(
                    "{action} {name} reaches the treasure!", action=text, name=names[arrived[0]]
                )
            return text
        case _ if isinstance(after.phase, BurntOut):
            return say("The candle has gone out.")
        case Acting(seat, dice), _ if not dice.spent:
            return say("{name} uses no dice.", name=names[seat])
    return None


def _action(state: State, seat: int, action: Action, names: Names) -> Text:
    name, disc, standing = names[seat], action.disc, state.seat_on(action.disc)
    match action:
        case Relocate(anchor=anchor):
            return say(
                "{name} lays disc {disc} against disc {anchor}.",
                name=name,
                disc=disc,
                anchor=anchor,
            )
        case Ride(anchor=anchor):
            return say(
                "{name} uses a Ride to carry disc {disc} to disc {anchor}, hero and all.",
                name=name,
                disc=disc,
                anchor=anchor,
            )
        case StepTo() if standing is not None:
            return say(
                "{name} steps to disc {disc}, and {other} goes to disc {start}.",
                name=name,
                disc=disc,
                other=names[standing],
                start=state.disc_of(seat),
            )
        case StepTo():
            return say("{name} steps to disc {disc}.", name=name, disc=disc)
        case Hop(start) | Swap(start):
            mover = state.seat_on(start)
            if standing is None or mover is None:
                return say("{name} hops to disc {disc}.", name=name, disc=disc)
            return say(
                "{name} uses a {power}, and {one} and {other} change places.",
                name=name,
                power=POWER_NAMES[type(action)],
                one=names[mover],
                other=names[standing],
            )
