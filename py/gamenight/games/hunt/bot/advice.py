"""Why each step of a plan is made. Each figure is measured on the plan's own positions.

A reason shows some `discs`, or a step that a rival `wanted`, from their disc to another.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from gamenight.engine.bot import Highlight, Reason, Step
from gamenight.engine.text import Text, any_of, say
from gamenight.games.hunt.bot.odds import ROLLS, roll_odds
from gamenight.games.hunt.bot.position import MEMBERS, Position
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
from gamenight.games.hunt.rules.words import HERO_NAMES, OBSTACLES_AS_OBJECT, centimetres

MOST_REASONS = 4
NOTICEABLE = 10 * MM
_NOTICEABLE_ODDS = ROLLS // 8
RULES: dict[type, str] = {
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
    states = states_along(state, seat, moves)
    wins = states[-1].phase == Won(seat)
    for index, move in enumerate(moves):
        (before, after), later = states[index : index + 2], moves[index + 1 :]
        action = _action(before, seat, move, after)
        if wins and not later:
            yield Step(move, (say("You reach the treasure!"),), "H14", action)
            continue
        found = (_toward_a_win if wins else _reasons)(before, seat, move, after, later)
        yield Step.explained(move, action, found[:MOST_REASONS], RULES[type(move)])


def states_along(state: State, seat: int, moves: Sequence[Move]) -> list[State]:
    """The state before each move, and the one after the last."""
    return list(accumulate(moves, lambda now, move: GAME.apply(now, seat, move), initial=state))


def _action(before: State, seat: int, move: Move, after: State) -> Text:
    match move:
        case PlaceTreasure(centre):
            far = centimetres(before.table.distance_to(centre))
            return say("Put the treasure {cm} cm away.", cm=far)
        case PlaceObstacle(obstacle):
            thing = OBSTACLES_AS_OBJECT[obstacle.kind]
            return say("Put the {thing} on the gold spot.", thing=thing)
        case PlaceHero(disc=disc):
            return say("Start on disc {disc}.", disc=disc)
        case StepTo(disc):
            return say("Step onto disc {disc}.", disc=disc)
        case Hop(start, disc) if start == before.disc_of(seat):
            return say("Hop onto disc {disc}.", disc=disc)
        case Hop(start, disc):
            return say("Use a Hop to swap the heroes on {one} and {other}.", one=start, other=disc)
        case Swap(start, disc):
            return say("Use a Swap on the heroes on {one} and {other}.", one=start, other=disc)
        case Ride(disc, anchor) if disc == before.disc_of(seat):
            return say("Take a Ride to disc {anchor}.", anchor=anchor)
        case Ride(disc, anchor):
            return say(
                "Use a Ride to carry disc {disc} to disc {anchor}.", disc=disc, anchor=anchor
            )
        case Relocate():
            return _dragging(Position.of(before), Position.of(after), seat, move)
    return say("End the turn.")


def _dragging(was: Position, now: Position, seat: int, move: Relocate) -> Text:
    disc, own = move.disc, now.heroes[seat]
    if now.links[disc] >> own & 1 and now.far[own] - now.far[disc] >= NOTICEABLE:
        return say("Drag disc {disc} in front of you.", disc=disc)
    if move.anchor == own:
        return say("Drag disc {disc} next to you.", disc=disc)
    if now.far[disc] - was.far[disc] >= NOTICEABLE:
        return say("Drag disc {disc} back to disc {anchor}.", disc=disc, anchor=move.anchor)
    return say("Drag disc {disc} over to disc {anchor}.", disc=disc, anchor=move.anchor)


def _toward_a_win(
    before: State, seat: int, move: Move, after: State, later: Sequence[Move]
) -> list[Reason]:
    """What the move does for later turns no longer matters."""
    assert isinstance(move, Action)
    was, now = Position.of(before), Position.of(after)
    return [
        Reason(say("Then this roll takes you to the treasure!")),
        *_preparation(move, was, after, seat, later),
        *_progress(was, now, seat),
    ]


def _reasons(
    before: State, seat: int, move: Move, after: State, later: Sequence[Move]
) -> list[Reason]:
    match move:
        case PlaceTreasure(centre):
            least, most = expected_minutes(before.table.distance_to(centre))
            return [Reason(say("The game then takes {least}–{most} min.", least=least, most=most))]
        case PlaceObstacle():
            return [Reason(say("It leaves a way to the treasure."))]
        case PlaceHero(disc=disc):
            ahead = after.table.neighbours(disc)
            text = say("From there you can step onto {discs}.", discs=any_of(ahead))
            return [Reason(text, _discs(*ahead))]
        case StepTo() | Relocate() | Hop() | Ride() | Swap():
            was, now = Position.of(before), Position.of(after)
            laid = isinstance(move, Relocate)
            reasons = [
                *_progress(was, now, seat),
                *_preparation(move, was, after, seat, later),
                *(_taken_away(before, was, now, seat, move.disc) if laid else ()),
                *_denial(before, was, now, seat),
                *(_placement(was, now, seat, move.disc) if laid else ()),
            ]
            return reasons or [Reason(_shift(was, now, seat, move.disc, laid))]
    return [Reason(_ending(before))]


def _progress(was: Position, now: Position, seat: int) -> Iterator[Reason]:
    if (gain := was.way_left(seat) - now.way_left(seat)) >= NOTICEABLE:
        yield Reason(say("You get {cm} cm nearer the treasure.", cm=centimetres(gain)))


def _preparation(
    move: Action, was: Position, after: State, seat: int, later: Sequence[Move]
) -> Iterator[Reason]:
    """What the move makes possible later in this turn."""
    disc, laid, touch = move.disc, isinstance(move, Relocate), after.table.touch
    left, own = was.heroes[seat], after.disc_of(seat)
    walked = [m.disc for m in later if isinstance(m, StepTo | Hop)]
    match later:
        case [StepTo(to), *_] if laid and to == disc:
            yield Reason(say("Then your {disc} can step onto it.", disc=disc))
        case [Hop(start, to), *_] if laid and (start, to) == (own, disc):
            yield Reason(say("Then a Hop takes you onto it."))
        case [Ride(ridden, anchor), *_] if laid and (ridden, anchor) == (own, disc):
            yield Reason(say("Then a Ride takes you past it."))
        case _ if laid and disc in walked:
            yield Reason(say("You can get onto it later in this turn."))
        case [StepTo(to) | Hop(_, to), *_] if left != own and to != left and touch(own, to):
            if not was.links[left] >> to & 1:
                yield Reason(say("From there you can go on to disc {disc}.", disc=to), _discs(to))
    freed = after.seat_on(left) is None
    if freed and any(isinstance(m, Relocate) and m.disc == left for m in later):
        yield Reason(say("That frees disc {disc} for you to move.", disc=left), _discs(left))
    leaning = [m.disc for m in later if isinstance(m, Relocate | Ride) and m.anchor == disc]
    if laid and leaning and leaning[0] != own:
        text = say("Then disc {disc} can go next to it.", disc=leaning[0])
        yield Reason(text, _discs(leaning[0]))


def _taken_away(
    state: State, was: Position, now: Position, seat: int, disc: int
) -> Iterator[Reason]:
    for rival in rivals(state, seat):
        theirs, hero = was.heroes[rival], hero_name(state, rival)
        if disc in lost_steps(was, now, rival):
            text = say("The {hero} wanted to step onto it.", hero=hero)
            yield Reason(text, (Highlight("wanted", (theirs, disc)),))
        elif was.links[disc] >> theirs & 1 and not now.links[disc] >> theirs & 1:
            yield Reason(say("That puts it out of the {hero}’s reach.", hero=hero), _discs(theirs))


def lost_steps(was: Position, now: Position, seat: int) -> list[int]:
    """The discs toward the treasure that a hero touched, and no longer does."""
    own = was.heroes[seat]
    gone = was.links[own] & ~now.links[own] if own == now.heroes[seat] else 0
    return [disc for disc in MEMBERS[gone] if was.far[disc] < was.far[own]]


def _denial(state: State, was: Position, now: Position, seat: int) -> Iterator[Reason]:
    """What the rivals lose."""
    for rival in rivals(state, seat):
        if (loss := now.way_left(rival) - was.way_left(rival)) >= NOTICEABLE:
            hero = hero_name(state, rival)
            text = say("The {hero} falls {cm} cm back.", hero=hero, cm=centimetres(loss))
            yield Reason(text, _discs(was.heroes[rival]))
    costs, mover = state.settings.costs, state.after(seat)
    if roll_odds(was, mover, costs).wins - roll_odds(now, mover, costs).wins >= _NOTICEABLE_ODDS:
        text = say("The {hero} then has fewer winning rolls.", hero=hero_name(state, mover))
        yield Reason(text, _discs(was.heroes[mover]))


def _placement(was: Position, now: Position, seat: int, disc: int) -> Iterator[Reason]:
    """What a relocated disc does for the turns to come."""
    own = now.heroes[seat]
    if now.links[disc] >> own & 1 and (lead := now.far[own] - now.far[disc]) >= NOTICEABLE:
        yield Reason(say("A step onto it will gain you {cm} cm.", cm=centimetres(lead)))
    elif now.far[disc] - was.far[disc] >= NOTICEABLE:
        yield Reason(say("Back there it is less use to a rival."))
    elif was.far[disc] - now.far[disc] >= NOTICEABLE:
        yield Reason(say("That builds the road toward the treasure."))


def _shift(was: Position, now: Position, seat: int, disc: int, laid: bool) -> Text:
    """The plain fact, for a move that neither gains nor costs anybody ground."""
    if laid and now.links[disc] >> now.heroes[seat] & 1:
        return say("You can step onto it in a later turn.")
    if laid:
        return say("There it is out of the way.")
    if now.centre_of(seat) == was.centre_of(seat):
        return say("Your rivals then have other discs to step onto.")
    return say(
        "You start afresh from there, {cm} cm from the treasure.",
        cm=centimetres(now.way_left(seat)),
    )


def _ending(state: State) -> Text:
    assert isinstance(state.phase, Acting)
    if not state.phase.dice.left:
        return say("All four dice are spent.")
    if not any(turn.actions(state, state.phase)):
        return say("The unused dice can do nothing.")
    return say("The unused dice offer nothing worth doing.")


def _discs(*discs: int) -> tuple[Highlight]:
    return (Highlight("discs", discs),)


def rivals(state: State, seat: int) -> list[int]:
    return [other for other in range(state.seats) if other != seat]


def hero_name(state: State, seat: int) -> Text:
    hero = state.heroes[seat]
    assert hero is not None
    return HERO_NAMES[hero.colour]
