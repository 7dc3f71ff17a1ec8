"""Mining puzzles from the last turns of a race, each tried with several rolls."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from math import log2
from random import Random

from gamenight.engine.game import CHANCE
from gamenight.engine.match import AnyMatch, Match
from gamenight.engine.refusal import IllegalMove
from gamenight.engine.seats import Seat
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.game_api.puzzles import Find, Puzzle
from gamenight.games.hunt.bot import BOT
from gamenight.games.hunt.bot.exact import solve
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules import turn
from gamenight.games.hunt.rules.editions import MM
from gamenight.games.hunt.rules.geometry import distance
from gamenight.games.hunt.rules.moves import Action, Relocate, Ride, StepTo
from gamenight.games.hunt.rules.state import Acting, Rolling, State, Won

BUDGET = 30_000
LAST_TURNS = 5
ROLLS = 24
WIDEST = 200 * MM
"""Between any two pieces that the solution uses, so that a phone shows them together."""
FEWEST_SPOTS = 2
"""Each disc that is laid must have so many spots that win, or the puzzle is one of eyesight."""


def mine(seed: str) -> Iterator[Find]:
    """The puzzles of one game."""
    rng = Random(seed)
    seats = [Seat(bot="easy")] * rng.choice((2, 2, 3))
    start = Match.start(GAME, seats, {"length": "short", "obstacles": rng.randint(1, 4)})
    ended = play_out(start, [bot_player(BOT, "easy", seed)] * len(seats), seed)
    before_rolls = (m for m in ended.backwards() if isinstance(m.state.phase, Rolling))
    for moment in islice(before_rolls, LAST_TURNS):
        for _ in range(ROLLS):
            yield from _find(moment.play(CHANCE, str(GAME.draw(moment.state, rng))))


def _find(moment: AnyMatch) -> Iterator[Find]:
    state, seat = moment.state, moment.actors[0]
    line = solve(state, BUDGET).moves
    obvious = _obvious(state, seat) if len(line) > 1 and _is_compact(state, seat, line) else None
    if obvious is None:
        return
    lured = solve(GAME.apply(state, seat, obvious), BUDGET)
    spots = list(_winning_spots(state, seat, line))
    if lured.finished and not lured.moves and min(spots, default=FEWEST_SPOTS) >= FEWEST_SPOTS:
        seats = [Seat() if other == seat else one for other, one in enumerate(moment.seats)]
        puzzle = Puzzle(moment.reseated(seats), seat, tuple(map(str, line)), str(obvious))
        kinds = " ".join(type(action).__name__ for action in line)
        traits = kinds, f"{len(line)} actions", f"lures with {type(obvious).__name__}"
        yield Find(puzzle, _difficulty(line, spots), traits)


def _is_compact(state: State, seat: int, line: Sequence[Action]) -> bool:
    table = state.table
    assert table.treasure
    pieces = table.treasure, state.place_of(seat), *(table.centre(move.disc) for move in line)
    return all(distance(one, other) < WIDEST for one, other in combinations(pieces, 2))


def _obvious(state: State, seat: int) -> Action | None:
    """The action that takes the hero nearest to the treasure, if any takes it nearer."""
    assert isinstance(state.phase, Acting)

    def far(state: State) -> int:
        assert state.table.treasure
        return distance(state.place_of(seat), state.table.treasure)

    after = {action: GAME.apply(state, seat, action) for action in turn.actions(state, state.phase)}
    forward = [
        a for a in after if far(after[a]) < far(state) and isinstance(after[a].phase, Acting)
    ]
    return min(forward, key=lambda action: far(after[action]), default=None)


def _winning_spots(state: State, seat: int, line: Sequence[Action]) -> Iterator[int]:
    """For each disc that the line lays: at how many spots the rest of the line still wins."""
    for index, action in enumerate(line):
        if isinstance(action, Relocate | Ride) and isinstance(state.phase, Acting):
            alike = (
                other
                for other in turn.actions(state, state.phase)
                if type(other) is type(action) and other.disc == action.disc
            )
            yield sum(_wins(state, seat, (other, *line[index + 1 :])) for other in alike)
        state = GAME.apply(state, seat, action)


def _wins(state: State, seat: int, line: Sequence[Action]) -> bool:
    try:
        for action in line:
            state = GAME.apply(state, seat, action)
    except IllegalMove:
        return False
    return state.phase == Won(seat)


def _difficulty(line: Sequence[Action], spots: Sequence[int]) -> float:
    """Longer lines are harder, and so are superpowers, and discs with few spots that will do."""
    powers = sum(not isinstance(action, StepTo | Relocate) for action in line)
    return 3 * len(line) + powers + sum(1 + max(4 - log2(count), 0) for count in spots)
