"""Playing a match to its end with bots in every seat."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from gamenight.engine.bot import AnyBot, Plan, Question
from gamenight.engine.game import CHANCE, Dealer
from gamenight.engine.match import AnyMatch

Player: TypeAlias = Callable[[AnyMatch, int], Plan[Any]]


def bot_player(bot: AnyBot, level: str, seed: object, effort: float = 1.0) -> Player:
    return lambda match, seat: Question(match, seat, level, seed, effort=effort).put_to(bot)


def play_out(
    match: AnyMatch,
    players: Sequence[Player],
    seed: object,
    dealer: Dealer | None = None,
) -> AnyMatch:
    """The match at its end, or unfinished at the game's cap on events."""
    match = match.settle(seed, dealer)
    while match.actors and CHANCE not in match.actors and match.ply < match.game.ply_cap:
        seat = match.actors[0]
        for step in players[seat](match, seat).steps:
            match = match.play(seat, str(step.move))
        match = match.settle(seed, dealer)
    return match
