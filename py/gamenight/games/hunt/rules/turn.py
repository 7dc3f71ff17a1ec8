"""The rules of a turn (H10 to H15)."""

from collections.abc import Callable, Iterable, Iterator
from itertools import permutations

from attrs import evolve

from gamenight.engine.refusal import IllegalMove
from gamenight.engine.text import say, say_n
from gamenight.games.hunt.rules.dice import Dice
from gamenight.games.hunt.rules.editions import DICE, Costs
from gamenight.games.hunt.rules.geometry import toward
from gamenight.games.hunt.rules.moves import Action, Hop, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.placing import Fault, Spot, any_spot, disc_fault, spots
from gamenight.games.hunt.rules.state import Acting, BurntOut, Rolling, State, Table, Won

POWERS: tuple[type[Action], ...] = (Hop, Ride, Swap)


def cost_of(power: type[Action], costs: Costs) -> int:
    return costs[POWERS.index(power)]


def roll(state: State, seat: int, faces: tuple[int, ...]) -> State:
    if len(faces) != DICE:
        raise IllegalMove(say("A turn starts with a roll of four dice."), "H10")
    return evolve(state, phase=Acting(seat, Dice(faces)), turns=state.turns + 1)


def act(state: State, turn: Acting, action: Action) -> State:
    """Any action may end the game, also by bringing a rival to the treasure."""
    dice = spend(state, turn.dice, action)
    state = _carry_out(state, turn.seat, action)
    for seat in state.walkers:
        if state.table.at_treasure(state.disc_of(seat)):
            if state.settings.together:
                state = _come_home(state, seat)
            if not (state.settings.together and state.walkers):
                return evolve(state, phase=Won(seat))
    return evolve(state, phase=Acting(turn.seat, dice))


def end(state: State, seat: int) -> State:
    state = evolve(state, phase=Rolling(state.after(seat)))
    is_out = state.settings.together and not state.marks_left
    return evolve(state, phase=BurntOut(seat)) if is_out else state


def spend(state: State, dice: Dice, action: Action) -> Dice:
    """The dice after an action. Raises IllegalMove if they do not allow it."""
    if isinstance(action, StepTo | Relocate):
        if action.disc not in dice.usable:
            raise IllegalMove(say("No unused die shows {number}.", number=action.disc), "H10")
        return dice.without(action.disc)
    if not state.settings.powers:
        raise IllegalMove(say("Superpowers are switched off in this game."), "H13")
    needed = cost_of(type(action), state.settings.costs)
    if dice.most_alike < needed:
        raise too_few_alike(needed)
    return dice.without_alike(needed)


def too_few_alike(needed: int) -> IllegalMove:
    text = say_n(
        "That superpower takes {n} equal die.", "That superpower takes {n} equal dice.", needed
    )
    return IllegalMove(text, "H13")


def already_home() -> IllegalMove:
    return IllegalMove(say("Your hero is home. Move the discs to help the others."), "H15")


def actions(
    state: State, turn: Acting, spots: Callable[[Table, int], Iterable[Spot]] = spots
) -> Iterator[Action]:
    """Everything that the unused dice can do."""
    table, own = state.table, None if state.is_home(turn.seat) else state.disc_of(turn.seat)
    for disc in turn.dice.usable:
        if own and table.touch(own, disc):
            yield StepTo(disc)
        if state.seat_on(disc) is None:
            yield from (Relocate(disc, spot.anchor, spot.direction) for spot in spots(table, disc))
    alike, costs = turn.dice.most_alike, state.settings.costs
    taken = [state.disc_of(seat) for seat in state.walkers]
    if alike >= costs.hop:
        if own:
            yield from (Hop(own, disc) for disc in table.neighbours(own))
        yield from (Hop(a, b) for a, b in permutations(taken, 2) if a != own and table.touch(a, b))
    if alike >= costs.ride:
        for disc in taken:
            yield from (Ride(disc, spot.anchor, spot.direction) for spot in spots(table, disc))
    if alike >= costs.swap:
        yield from (Swap(a, b) for a, b in permutations(taken, 2))


def uses(state: State, turn: Acting) -> tuple[frozenset[type[Action]], ...]:
    """For each of the four dice, the kinds of action that it can still be spent on."""
    dice = turn.dice
    possible = {(type(action), action.disc) for action in actions(state, turn, any_spot)}

    def serves(face: int, kind: type[Action], disc: int) -> bool:
        if kind not in POWERS:
            return disc == face
        return dice.either_pair or dice.left.count(face) >= cost_of(kind, state.settings.costs)

    return tuple(
        frozenset(kind for kind, disc in possible if serves(face, kind, disc))
        if dice.either_pair or index not in dice.spent
        else frozenset()
        for index, face in enumerate(dice.faces)
    )


def _carry_out(state: State, seat: int, action: Action) -> State:
    match action:
        case StepTo(disc):
            if state.is_home(seat):
                raise already_home()
            _require_contact(state, state.disc_of(seat), disc, "H11")
            return _change_places(state, state.disc_of(seat), disc)
        case Relocate(disc):
            if state.seat_on(disc) is not None:
                raise IllegalMove(say("A hero stands on disc {number}.", number=disc), "H12")
            return _lay(state, action)
        case Hop(start, disc):
            _require_hero(state, start)
            if state.seat_on(start) != seat and state.seat_on(disc) is None:
                raise IllegalMove(say("A Hop cannot send a rival to a free disc."), "H13")
            _require_contact(state, start, disc, "H13")
            return _change_places(state, start, disc)
        case Ride(disc):
            _require_hero(state, disc)
            return _lay(state, action)
        case Swap(start, disc):
            _require_hero(state, start)
            _require_hero(state, disc)
            if start == disc:
                raise IllegalMove(say("A Swap takes two different heroes."), "H13")
            return _change_places(state, start, disc)


def _require_hero(state: State, disc: int) -> None:
    if state.seat_on(disc) is None:
        raise IllegalMove(say("No hero stands on disc {number}.", number=disc), "H13")


def _require_contact(state: State, start: int, disc: int, rule: str) -> None:
    if start == disc:
        raise IllegalMove(say("The hero already stands on disc {number}.", number=disc), rule)
    if not state.table.touch(start, disc):
        raise IllegalMove(
            say("Disc {one} does not touch disc {other}.", one=start, other=disc), rule
        )


def _change_places(state: State, one: int, other: int) -> State:
    """Whoever stands on either disc goes to the other."""
    across: dict[int | None, int] = {one: other, other: one}
    heroes = (hero and evolve(hero, disc=across.get(hero.disc, hero.disc)) for hero in state.heroes)
    return evolve(state, heroes=tuple(heroes))


def _come_home(state: State, seat: int) -> State:
    heroes = (h and (evolve(h, disc=None) if s == seat else h) for s, h in enumerate(state.heroes))
    return evolve(state, heroes=tuple(heroes))


def _lay(state: State, move: Relocate | Ride) -> State:
    if move.anchor == move.disc:
        raise Fault.NO_CONTACT.refusal()
    centre = toward(state.table.centre(move.anchor), move.direction)
    if fault := disc_fault(state.table, move.disc, centre):
        raise fault.refusal()
    return evolve(state, table=state.table.moved(move.disc, centre))
