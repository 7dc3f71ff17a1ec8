"""The reasons of a friendly plan, in words that a small child can follow by ear.

A language that has a familiar form of address uses it here.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from gamenight.engine.bot import Step
from gamenight.engine.text import Text, say, say_in
from gamenight.games.hunt.bot.advice import NOTICEABLE, RULES
from gamenight.games.hunt.bot.paths import paths_on
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.moves import Hop, Move, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.state import State

_Words: TypeAlias = tuple[Text, Text]
"""The move, and its reason."""
_ARRIVING = say_in("to a child", "You reach the treasure!")


def explained(state: State, seat: int, moves: Sequence[Move]) -> Iterator[Step[Move]]:
    for index, move in enumerate(moves):
        after = GAME.apply(state, seat, move)
        match move:
            case StepTo(disc) | Hop(disc=disc) | Swap(disc=disc):
                action, reason = say("Go to disc {disc}.", disc=disc), _walk(state, seat, disc)
            case Relocate(disc):
                action, reason = _road(state, after, seat, disc, moves[index + 1 : index + 2])
            case Ride(disc):
                action, reason = _ride(state, after, seat, disc)
            case _:
                action, reason = (
                    say_in("to a child", "End the turn."),
                    say("That is all for this roll."),
                )
        yield Step(move, (reason,), RULES[type(move)], action)
        state = after


def _walk(state: State, seat: int, disc: int) -> Text:
    if state.table.at_treasure(disc):
        return _ARRIVING
    if (
        not state.is_home(seat)
        and _far(state, state.disc_of(seat)) - _far(state, disc) >= NOTICEABLE
    ):
        return say("It is nearer to the treasure.")
    return say("The road is better from there.")


def _road(before: State, after: State, seat: int, disc: int, following: Sequence[Move]) -> _Words:
    match following:
        case [StepTo(to) | Hop(_, to)] if to == disc:
            action = say("Drag disc {disc} next to your hero.", disc=disc)
            return action, say("Then you can go onto it.")
    served = [
        walker
        for walker in after.walkers
        if after.table.touch(disc, own := after.disc_of(walker)) and _nearer(after, disc, than=own)
    ]
    if seat in served:
        action = say("Drag disc {disc} in front of your hero.", disc=disc)
        return action, say("That builds your road.")
    if served and after.settings.together:
        action = say("Drag disc {disc} in front of your friend.", disc=disc)
        return action, say("That builds their road.")
    return say("Drag disc {disc} to the gold ring.", disc=disc), _landing(before, after, disc)


def _ride(before: State, after: State, seat: int, disc: int) -> _Words:
    arrives = after.table.at_treasure(disc)
    if before.seat_on(disc) == seat:
        reason = _ARRIVING if arrives else _landing(before, after, disc)
        return say("Let your hero ride to the gold ring."), reason
    reason = say("Your friend reaches the treasure!") if arrives else _landing(before, after, disc)
    return say("Let your friend ride to the gold ring."), reason


def _landing(before: State, after: State, disc: int) -> Text:
    if _far(after, disc) < _far(before, disc):
        return say("That is nearer to the treasure.")
    return say("The road can go on from there.")


def _nearer(state: State, disc: int, than: int) -> bool:
    return _far(state, disc) < _far(state, than)


def _far(state: State, disc: int) -> int:
    return paths_on(state).way(state.table.centre(disc)).length
