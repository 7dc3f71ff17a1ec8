"""One seat's turn played by itself, and what it gains."""

from collections.abc import Sequence

from gamenight.engine.match import AnyMatch
from gamenight.games.zoo.rules.scoring import score
from gamenight.games.zoo.rules.state import Phase


def gain(before: AnyMatch, after: AnyMatch, seat: int) -> int:
    return score(after.state.boards[seat]).total - score(before.state.boards[seat]).total


def gain_of(start: AnyMatch, seat: int, moves: Sequence[str]) -> int:
    match = start
    for move in moves:
        match = rest_of_draft(match.play(seat, move))
    return gain(start, match, seat)


def rest_of_draft(match: AnyMatch) -> AnyMatch:
    """The rivals who are still to pick take any tile, since boards never interact (Z7)."""
    while match.state.phase is Phase.DRAFT:
        rival = match.actors[0]
        match = match.play(rival, str(match.moves(rival)[0]))
    return match
