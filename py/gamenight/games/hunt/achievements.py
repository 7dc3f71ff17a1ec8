"""The Hunt's part in a player's progress."""

from collections import Counter
from collections.abc import Iterator

from gamenight.engine.match import RESIGN, AnyMatch
from gamenight.engine.text import say
from gamenight.game_api.achievements import Achievement, Facts, ProgressSpec, Quest, Rung, Statistic
from gamenight.games.hunt.rules.editions import SHAPES
from gamenight.games.hunt.rules.moves import Action, Hop, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.state import Acting, State, Won

_COUNTED_AS = {StepTo: "steps", Relocate: "laid", Hop: "hops", Ride: "rides", Swap: "swaps"}


def facts(match: AnyMatch, seat: int) -> Facts:
    state: State = match.state
    own = list(_actions_of(match, seat))
    kinds = Counter(_COUNTED_AS[type(move)] for _, move, _ in own)
    steps = [(before, move.disc) for before, move, _ in own if isinstance(move, StepTo)]
    powers = kinds["hops"] + kinds["rides"] + kinds["swaps"]
    racing = not state.settings.together
    reached = state.phase == Won(seat) if racing else isinstance(state.phase, Won)
    return {
        **kinds,
        "powers": powers,
        "shoves": racing and sum(before.seat_on(disc) is not None for before, disc in steps),
        "stride": max(Counter(before.turns for before, _ in steps).values(), default=0),
        "full_turns": sum(_out_of_dice(after) for *_, after in own),
        "treasures": racing and reached,
        "on_foot": reached and not powers,
        "far": reached and state.settings.length == "long",
        "cluttered": reached and len(state.table.obstacles) == len(SHAPES),
    }


def _actions_of(match: AnyMatch, seat: int) -> Iterator[tuple[State, Action, State]]:
    """The seat's actions that were not taken back, each between its two positions."""
    for moment in match.lasting():
        event, before = moment.event, moment.previous
        if event and before and event.actor == seat and event.move != RESIGN:
            move = match.game.parse(event.move)
            if isinstance(move, Action):
                yield before.state, move, moment.state


def _out_of_dice(state: State) -> bool:
    return isinstance(state.phase, Acting) and not state.phase.dice.left


STATISTICS = (
    Statistic(say("Steps taken"), "steps"),
    Statistic(say("Discs relocated"), "laid"),
    Statistic(say("Superpowers used"), "powers"),
    Statistic(say("Most steps in one turn"), "stride", best=True),
)

QUESTS = (
    Quest("steps", say("Take ten steps from disc to disc."), "steps", 10),
    Quest("treasure", say("Reach the treasure first."), "treasures"),
    Quest("laid", say("Relocate ten discs."), "laid", 10),
    Quest("powers", say("Use three superpowers."), "powers", 3),
    Quest("full-turns", say("Spend all four dice in three turns."), "full_turns", 3),
    Quest("shoves", say("Step onto a rival’s disc twice."), "shoves", 2),
    Quest("stride", say("Take two steps in one turn."), "stride", 2, at_once=True),
)

ACHIEVEMENTS = (
    Achievement(
        "treasures",
        say("Reach the treasure first in ten games."),
        "treasures",
        10,
        title=say("Sweet tooth"),
        picture="hunt/biscuit",
    ),
    Achievement(
        "stride",
        say("Take four steps in one turn."),
        "stride",
        4,
        at_once=True,
        title=say("Seven-league boots"),
        picture="hunt/boot",
    ),
    Achievement(
        "swap",
        say("Spend four alike on a Swap."),
        "swaps",
        title=say("Trading places"),
        picture="hunt/power-swap",
    ),
    Achievement(
        "rides",
        say("Use the Ride five times."),
        "rides",
        5,
        title=say("Flying saucer"),
        picture="hunt/power-ride",
    ),
    Achievement(
        "shoves",
        say("Step onto a rival’s disc five times in one game."),
        "shoves",
        5,
        at_once=True,
        title=say("Coming through"),
        picture="hunt/hero-green-cheer",
    ),
    Achievement(
        "on-foot",
        say("Reach the treasure without using a superpower."),
        "on_foot",
        title=say("On foot"),
        picture="hunt/footprints",
    ),
    Achievement(
        "far",
        say("Reach the treasure in a long game."),
        "far",
        title=say("Over the hills"),
        picture="hunt/map",
    ),
    Achievement(
        "cluttered",
        say("Reach the treasure past six obstacles."),
        "cluttered",
        title=say("Nobody tidied up"),
        picture="hunt/block",
    ),
    Achievement(
        "pathfinder",
        say("Beat a hard bot without hints."),
        "beat_hard",
        title=say("Pathfinder"),
        picture="hunt/chest-open",
    ),
)

LADDER = (
    Rung("easy", 50, 50),
    Rung("normal", 128, 200),
    Rung("hard", 233, 400),
    Rung("gentle", 67, 400, against="easy"),
    Rung("master", 540, 1000, against="hard"),
)
"""From `gamenight arena hunt --bots LEVEL,OTHER --games N --seed 1`."""

PROGRESS = ProgressSpec(facts, STATISTICS, QUESTS, ACHIEVEMENTS, LADDER)
