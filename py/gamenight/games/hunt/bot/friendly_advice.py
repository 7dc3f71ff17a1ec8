"""The reasons of a friendly plan, in words that a small child can follow by ear."""

from collections.abc import Iterator, Sequence

from gamenight.engine.bot import Step
from gamenight.engine.text import Text, say
from gamenight.games.hunt.bot.paths import paths_on
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.moves import Hop, Move, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.state import State


def explained(state: State, seat: int, moves: Sequence[Move]) -> Iterator[Step[Move]]:
    for index, move in enumerate(moves):
        after = GAME.apply(state, seat, move)
        match move:
            case StepTo(disc):
                yield Step(move, (_walk(state, seat, disc),), "H11")
            case Hop(disc=disc) | Swap(disc=disc):
                yield Step(move, (_walk(state, seat, disc),), "H13")
            case Relocate(disc):
                yield Step(move, (_road(after, seat, disc, moves[index + 1 : index + 2]),), "H12")
            case Ride(disc):
                yield Step(move, (_ride(state, after, seat, disc),), "H13")
            case _:
                yield Step(move, (say("That is all for this roll."),), "H10")
        state = after


def _walk(state: State, seat: int, disc: int) -> Text:
    if state.table.at_treasure(disc):
        return say("Go to disc {disc}, and you reach the treasure!", disc=disc)
    if _nearer(state, disc, than=state.disc_of(seat)):
        return say("Go to disc {disc}. It is nearer to the treasure.", disc=disc)
    return say("Go to disc {disc}. The road is better from there.", disc=disc)


def _road(after: State, seat: int, disc: int, following: Sequence[Move]) -> Text:
    match following:
        case [StepTo(to) | Hop(_, to)] if to == disc:
            return say("Drag disc {disc} next to your hero. Then you can go onto it.", disc=disc)
    served = [
        walker
        for walker in after.walkers
        if after.table.touch(disc, own := after.disc_of(walker)) and _nearer(after, disc, than=own)
    ]
    if seat in served:
        return say("Drag disc {disc} in front of your hero, to build the road.", disc=disc)
    if served and after.settings.together:
        return say("Drag disc {disc} in front of your friend, to build their road.", disc=disc)
    return say("Drag disc {disc} to the gold ring.", disc=disc)


def _ride(before: State, after: State, seat: int, disc: int) -> Text:
    own = before.seat_on(disc) == seat
    if after.table.at_treasure(disc):
        if own:
            return say("A Ride takes your hero to the treasure!")
        return say("A Ride takes your friend to the treasure!")
    if own:
        return say("Let your hero ride to the gold ring.")
    return say("Help your friend with a Ride to the gold ring.")


def _nearer(state: State, disc: int, than: int) -> bool:
    way, centre = paths_on(state).way, state.table.centre
    return way(centre(disc)).length < way(centre(than)).length
