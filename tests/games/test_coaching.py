"""The coach has words for any legal line, not only for those that he would play."""

import os
from random import Random

import pytest

from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.games.registry import entry_named
from tests.support.wording import check_hint

LINES = int(os.environ.get("GAMENIGHT_EXAMPLES", "25"))


def random_line(match, seat, rng):
    """Up to the end of the seat's turn, or of its pick."""
    moves, phase = [], type(match.state.phase) if match.game.id == "hunt" else match.state.phase
    while seat in match.actors and phase in (match.state.phase, type(match.state.phase)):
        moves.append(rng.choice(match.moves(seat)))
        match = match.play(seat, str(moves[-1]))
        if str(moves[-1]) == "end":
            break
    return moves, match


@pytest.mark.parametrize(
    ("game", "options"),
    [("zoo", {"latecomers": True}), ("hunt", {}), ("hunt", {"together": True})],
)
def test_random_lines_are_explained_summed_up_and_compared(game, options):
    entry, rng = entry_named(game), Random(1)
    match = start = Match.start(entry.game, [Seat(), Seat()], options)
    for seed in range(LINES):
        match = (match.settle(seed) if match.settle(seed).actors else start).settle(seed)
        seat = match.actors[0]
        view, (other, _) = match.view(seat), random_line(match, seat, rng)
        moves, match = random_line(match, seat, rng)
        steps = entry.bot.explained(view, seat, moves)
        assert [step.move for step in steps] == moves
        for step in steps:
            check_hint(step)
        said = entry.bot.gist(view, seat, moves), entry.bot.missed(view, seat, moves, other)
        assert all(str(text).endswith(".") for text in said) or options == {"together": True}
