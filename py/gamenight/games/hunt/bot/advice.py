"""Why each step of a plan is made. Each figure is measured on the plan's own positions."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from gamenight.engine.bot import Step
from gamenight.engine.text import Text, say
from gamenight.games.hunt.bot.odds import ROLLS, roll_odds
from gamenight.games.hunt.bot.position import Position
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules import turn
from gamenight.games.hunt.rules.editions import MM
from gamenight.games.hunt.rules.moves import (
    Action,
    EndTurn,
    Hop,
    Move,
    PlaceHero,
    PlaceObstacle,
    PlaceTreasure,
    Relocate,
    Ride,
    StepTo,
    Swap,
)
from gamenight.games.hunt.rules.placing import expected_minutes
from gamenight.games.hunt.rules.state import Acting, State, Won
from gamenight.games.hunt.rules.words import HERO_NAMES, centimetres

_NOTICEABLE = 10 * MM
_NOTICEABLE_ODDS = ROLLS // 8
_RULES: dict[type, str] = {
    PlaceTreasure: "H6",
    PlaceObstacle: "H7",
    PlaceHero: "H8",
    EndTurn: "H10",
    StepTo: "H11",
    Relocate: "H12",
    Hop: "H13",
    Ride: "H13",
    Swap: "H13",
}


def explained(state: State, seat: int, moves: Sequence[Move]) -> Iterator[Step[Move]]:
    states = list(accumulate(moves, lambda now, move: GAME.apply(now, seat, move), initial=state))
    wins = states[-1].phase == Won(seat)
    for index, move in enumerate(moves):
        (before, after), later = states[index : index + 2], moves[index + 1 :]
        if wins and not later:
            yield Step(move, (say("Your hero reaches the treasure!"),), "H14")
        elif wins:
            yield Step(move, _toward_a_win(before, seat, move, after, later), _RULES[type(move)])
        else:
            yield Step(move, _reasons(before, seat, move, after, later), _RULES[type(move)])


def _toward_a_win(
    before: State, seat: int, move: Move, after: State, later: Sequence[Move]
) -> tuple[Text, ...]:
    """What the move does for later turns no longer matters."""
    assert isinstance(move, Action)
    was, now, laid = Position.of(before), Position.of(after), isinstance(move, Relocate)
    reasons = [*_preparation(move.disc, laid, was, now, seat, later), *_progress(was, now, seat)]
    if laid and not reasons and (anchored := _laid_against(move.disc, later)):
        reasons.append(
            say(
                "Move disc {disc} first, so that disc {other} can be laid against it.",
                disc=move.disc,
                other=anchored,
            )
        )
    purpose = reasons[0] if reasons else _shift(was, now, seat, move.disc, laid)
    return purpose, say("This roll can take your hero to the treasure.")


def _laid_against(anchor: int, later: Sequence[Move]) -> int | None:
    return next((m.disc for m in later if isinstance(m, Relocate) and m.anchor == anchor), None)


def _reasons(
    before: State, seat: int, move: Move, after: State, later: Sequence[Move]
) -> tuple[Text, ...]:
    match move:
        case PlaceTreasure(centre):
            far = before.table.distance_to(centre)
            least, most = expected_minutes(far)
            text = say(
                "With the treasure {cm} cm away, a game takes about {least}–{most} min.",
                cm=centimetres(far),
                least=least,
                most=most,
            )
            return (text,)
        case PlaceObstacle():
            return (say("An obstacle fits here, and leaves a way to the treasure."),)
        case PlaceHero(disc=disc):
            ahead = after.table.neighbours(disc)
            return (say("From here your hero can step to these discs: {discs}.", discs=ahead),)
        case StepTo() | Relocate() | Hop() | Ride() | Swap():
            was, now = Position.of(before), Position.of(after)
            laid = isinstance(move, Relocate)
            reasons = (
                *_progress(was, now, seat),
                *_preparation(move.disc, laid, was, now, seat, later),
                *_denial(before, was, now, seat),
                *(_placement(before, was, now, seat, move.disc) if laid else ()),
            )
            return reasons[:3] or (_shift(was, now, seat, move.disc, laid),)
    return (_ending(before),)


def _progress(was: Position, now: Position, seat: int) -> Iterator[Text]:
    if (gain := was.way_left(seat) - now.way_left(seat)) >= _NOTICEABLE:
        yield say("Your hero’s way to the treasure gets {cm} cm shorter.", cm=centimetres(gain))


def _preparation(
    disc: int, laid: bool, was: Position, now: Position, seat: int, later: Sequence[Move]
) -> Iterator[Text]:
    """What the move makes possible later in this turn."""
    left, own = was.heroes[seat], now.heroes[seat]
    match later:
        case [StepTo(to) | Hop(_, to), *_] if laid and to == disc and now.links[own] >> to & 1:
            yield say("Move disc {disc} first, and only then take your hero onto it.", disc=disc)
        case [Ride(ridden, anchor), *_] if laid and (ridden, anchor) == (own, disc):
            yield say("Move disc {disc} first, and then let your hero ride past it.", disc=disc)
        case [StepTo(to) | Hop(_, to), *_] if left != own and now.links[own] >> to & 1:
            if to not in (own, left) and not was.links[left] >> to & 1:
                yield say("From there your hero can go on to disc {disc}.", disc=to)
    freed = left not in now.heroes
    if freed and any(isinstance(move, Relocate) and move.disc == left for move in later):
        yield say("This frees disc {disc}, so that you can move it.", disc=left)


def _denial(state: State, was: Position, now: Position, seat: int) -> Iterator[Text]:
    """What the rivals lose."""
    for rival in _rivals(state, seat):
        if (loss := now.way_left(rival) - was.way_left(rival)) >= _NOTICEABLE:
            yield say(
                "A rival’s way gets {cm} cm longer: {hero}.",
                cm=centimetres(loss),
                hero=_hero(state, rival),
            )
    costs, mover = state.settings.costs, state.after(seat)
    if roll_odds(was, mover, costs).wins - roll_odds(now, mover, costs).wins >= _NOTICEABLE_ODDS:
        yield say("This leaves the next player fewer rolls that win at once.")


def _placement(state: State, was: Position, now: Position, seat: int, disc: int) -> Iterator[Text]:
    """What a relocated disc does for the turns to come."""
    for rival in _rivals(state, seat):
        theirs = was.heroes[rival]
        if was.links[disc] >> theirs & 1 and not now.links[disc] >> theirs & 1:
            hero = _hero(state, rival)
            yield say("This takes disc {disc} away from a rival: {hero}.", disc=disc, hero=hero)
    own = now.heroes[seat]
    if now.links[disc] >> own & 1 and (lead := now.far[own] - now.far[disc]) >= _NOTICEABLE:
        yield say(
            "Disc {disc} then touches yours, and is {cm} cm nearer to the treasure.",
            disc=disc,
            cm=centimetres(lead),
        )
    elif (loss := now.far[disc] - was.far[disc]) >= _NOTICEABLE:
        yield say(
            "Disc {disc} goes {cm} cm back, where it is less of a road for a rival.",
            disc=disc,
            cm=centimetres(loss),
        )


def _shift(was: Position, now: Position, seat: int, disc: int, laid: bool) -> Text:
    """The plain fact, for a move that neither gains nor costs anybody ground."""
    own = now.heroes[seat]
    if laid and now.links[disc] >> own & 1:
        return say("Disc {disc} then touches yours, for a later step.", disc=disc)
    if laid:
        return say("This moves disc {disc} out of the way.", disc=disc)
    if now.centre_of(seat) == was.centre_of(seat):
        return say("This leaves your rivals other discs to step to.")
    return say(
        "Your hero starts afresh from there, {cm} cm from the treasure.",
        cm=centimetres(now.way_left(seat)),
    )


def _ending(state: State) -> Text:
    assert isinstance(state.phase, Acting)
    if not state.phase.dice.left:
        return say("All four dice are spent.")
    if not any(turn.actions(state, state.phase)):
        return say("The unused dice can do nothing.")
    return say("The unused dice offer nothing worth doing.")


def _rivals(state: State, seat: int) -> list[int]:
    return [other for other in range(state.seats) if other != seat]


def _hero(state: State, seat: int) -> Text:
    hero = state.heroes[seat]
    assert hero is not None
    return HERO_NAMES[hero.colour]
