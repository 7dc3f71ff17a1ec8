"""Finding the candle with which `easy` bots win three games of Together in four."""

from bisect import bisect_right
from math import ceil

from gamenight.engine.game import CHANCE, Options
from gamenight.engine.match import Match
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.games.hunt.bot import BOT
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.candle import LONGEST
from gamenight.games.hunt.rules.moves import Light

AIM = 3 / 4


def rounds_taken(seats: int, options: Options, seed: str) -> int:
    """By the longest candle. The bots never look at it, so one game answers for every candle."""
    match = Match.start(GAME, GAME.seating((), ["easy"] * seats), {**options, "together": True})
    lit = next(
        moment for moment in list(match.settle(seed).backwards())[::-1] if moment.state.candle
    )
    match = lit.at(lit.ply - 1).play(CHANCE, str(Light(LONGEST)))
    match = play_out(match, [bot_player(BOT, "easy", seed)] * seats, seed)
    return ceil(match.state.turns / seats)


def tune(seats: int, options: Options, games: int, seed: str) -> tuple[int, float]:
    """The marks that come nearest to the aim, and the share of the games that they win."""
    rounds = sorted(rounds_taken(seats, options, f"{seed}/{game}") for game in range(games))
    shares = {marks: bisect_right(rounds, marks) / games for marks in rounds}
    return min(shares.items(), key=lambda row: abs(row[1] - AIM))
