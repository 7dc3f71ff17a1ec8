"""The shortest win the slow way, and crowded tables near the treasure."""

from contextlib import suppress

from attrs import evolve

from gamenight.engine.refusal import IllegalMove
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules import turn
from gamenight.games.hunt.rules.editions import CONTACT, NUMBERS, SHAPES
from gamenight.games.hunt.rules.geometry import Obstacle, on_table, overlapping, touching, toward
from gamenight.games.hunt.rules.moves import Relocate, StepTo
from gamenight.games.hunt.rules.state import Acting, Won
from tests.games.hunt.positions import play, position


def fewest_actions(state, most):
    """Of a win, by trying every legal action. None if `most` of them do not suffice."""
    seat, states = state.phase.seat, {state}
    for length in range(1, most + 1):
        states = {
            GAME.apply(before, seat, action)
            for before in states
            if isinstance(before.phase, Acting)
            for action in turn.actions(before, before.phase)
            if length < most or not isinstance(action, Relocate)  # which moves no hero
        }
        if any(after.phase == Won(seat) for after in states):
            return length
    return None


def planted_win(rng):
    """A roll and a random line, and then a treasure that only the line's last spot touches."""
    while True:
        start = some_table(rng, rng.choices(rng.sample(NUMBERS, rng.choice((2, 3, 4, 4))), k=4))
        start = state = with_treasure(start, (3000, 300))
        line = []
        while actions := list(turn.actions(state, state.phase)):
            kinds = sorted({type(action) for action in actions}, key=str)
            if len(state.phase.dice.left) == 1 and StepTo in kinds:
                kinds = [StepTo]
            kind = rng.choice([*kinds, *[Relocate] * 2 * (Relocate in kinds)])
            line.append(rng.choice([action for action in actions if type(action) is kind]))
            state = play(state, line[-1])
        last_spot = state.table.centre(state.disc_of(0))
        for direction in rng.sample(range(24), 24):
            treasure = toward(last_spot, direction, CONTACT - 2)
            state = with_treasure(start, treasure)
            if on_table(treasure) and _is_unwon(state):
                with suppress(IllegalMove, IndexError):  # it is in the way, or ends the game early
                    if play(state, *line).phase == Won(0):
                        return state, line


def with_treasure(state, treasure):
    return evolve(state, table=evolve(state.table, treasure=treasure))


def _is_unwon(state):
    table = state.table
    return not any(overlapping(table.treasure, centre) for centre in table.discs) and not any(
        table.at_treasure(hero.disc) for hero in state.heroes
    )


def some_table(rng, roll):
    """A cluster of discs, with the treasure and obstacles close by, and no hero at it yet."""
    discs = [(rng.choice((300, 3000)), 4000)]
    while len(discs) < len(NUMBERS):
        centre = toward(rng.choice(discs), rng.randrange(24), rng.choice((500, 500, 600)))
        if on_table(centre) and not any(overlapping(centre, other) for other in discs):
            discs.append(centre)
    rng.shuffle(discs)
    heroes = rng.sample(NUMBERS, rng.choice((2, 3)))

    def near(point, least, most):
        return toward(point, rng.randrange(24), rng.randrange(least, most))

    treasure = near(discs[heroes[0] - 1], CONTACT, rng.choice((1320, 1320, 2000)))
    reached = any(touching(treasure, discs[disc - 1]) for disc in heroes)
    if reached or not on_table(treasure) or any(overlapping(treasure, disc) for disc in discs):
        return some_table(rng, roll)
    obstacles = (Obstacle(kind, near(treasure, 500, 1200), rng.randrange(24)) for kind in SHAPES)
    clear = [each for each in obstacles if not any(map(each.blocks, (*discs, treasure)))]
    return position(roll, heroes, discs, treasure, clear[:2])
