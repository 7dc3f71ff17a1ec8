"""Contests in which bots take each seat in turn, and statistics that tell who is stronger."""

import re
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from math import ceil, fsum, sqrt
from typing import Any, TypeAlias

from attrs import field, frozen

from gamenight.engine.bot import Plan
from gamenight.engine.game import CHANCE, Options
from gamenight.engine.match import AnyMatch, Match
from gamenight.engine.record import write_record
from gamenight.engine.refusal import BadSetup, excerpt
from gamenight.engine.seats import LEVELS, sides_of
from gamenight.engine.selfplay import Player, bot_player, play_out
from gamenight.engine.text import say
from gamenight.games.registry import Entry, entry_named

PlayerFactory: TypeAlias = Callable[[Entry, object, float], Player]
"""Makes a bot that is not one of the game's levels, from a seed and an effort."""

Z_95 = 1.959964
_NAME = re.compile(r"(?P<level>[a-z]+)(?:\*(?P<effort>[0-9]{1,3}(?:\.[0-9]{1,3})?))?")


@frozen
class Bout:
    """One game. Every tuple but `seating` and `order` has an entry for each bot, as listed."""

    number: int
    seating: tuple[int, ...]
    """The bots by seat."""
    order: tuple[int, ...]
    """The bots in the order in which they first acted."""
    wins: tuple[float, ...]
    """A shared win is split. All zero if nobody won, or the game did not end."""
    scores: tuple[int, ...] | None
    seconds: tuple[tuple[float, ...], ...]
    """The CPU time of each plan."""
    events: int
    turns: int
    """Unbroken runs of one seat's moves."""
    record: str
    finished: bool = True


@frozen
class Share:
    """Wins out of a number of games."""

    wins: float
    games: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the rate."""
        prior = Z_95**2
        centre = (self.wins + prior / 2) / (self.games + prior)
        half = Z_95 * sqrt(self.wins * (1 - self.rate) + prior / 4) / (self.games + prior)
        return max(0.0, centre - half), min(1.0, centre + half)


@frozen
class Standing(Share):
    name: str
    mean_score: float | None
    seconds_per_game: float
    slow_plan_seconds: float
    """The 95th percentile."""


@frozen
class Report:
    games: int
    unfinished: int
    bots: tuple[Standing, ...]
    seats: tuple[Share, ...]
    turn_order: tuple[Share, ...]
    """For whoever acted first, second and so on, which chance may decide."""
    bouts: tuple[Bout, ...] = field(repr=False)


@frozen
class Contest:
    """A bot's name is a level, and may scale its budget, as in `hard*4`. Raises BadSetup."""

    game: str
    bots: tuple[str, ...]
    games: int
    seed: object = 0
    options: Options = field(factory=dict)
    extra_bots: Mapping[str, PlayerFactory] = field(factory=dict)

    def __attrs_post_init__(self) -> None:
        if self.games < 1:
            raise BadSetup(say("The number of games must be at least 1."))
        self._start(range(len(self.bots)))
        for name in self.bots:
            self._player(name, self.seed)

    def play(self, number: int) -> Bout:
        """The game with this number, counted from 0. It depends on no other."""
        count, seed = len(self.bots), f"{self.seed}/{number}"
        seating = tuple((place + number) % count for place in range(count))
        match = self._start(seating)
        bot_at = [seating[side] for side in sides_of(match.seats)]
        seconds: list[list[float]] = [[] for _ in self.bots]
        players = [_timed(self._player(self.bots[bot], seed), seconds[bot]) for bot in bot_at]
        match = play_out(match, players, seed)
        result, scores = match.result, match.game.scores(match.state)
        winners = {bot_at[seat] for seat in result.winners} if result else set()
        turns = [seat for seat, _ in groupby(event.actor for event in match.log) if seat != CHANCE]
        return Bout(
            number,
            seating,
            order=tuple(dict.fromkeys([*(bot_at[seat] for seat in turns), *seating])),
            wins=tuple(1 / len(winners) if bot in winners else 0.0 for bot in range(count)),
            scores=scores and tuple(scores[bot_at.index(bot)] for bot in range(count)),
            seconds=tuple(map(tuple, seconds)),
            events=match.ply,
            turns=len(turns),
            record=write_record(match),
            finished=result is not None,
        )

    def report(self, played: Iterable[Bout]) -> Report:
        bouts = tuple(sorted(played, key=lambda bout: bout.number))
        games, places = len(bouts), range(len(self.bots))
        return Report(
            games,
            unfinished=sum(not bout.finished for bout in bouts),
            bots=tuple(_standing(self.bots[bot], bot, bouts) for bot in places),
            seats=tuple(Share(fsum(b.wins[b.seating[n]] for b in bouts), games) for n in places),
            turn_order=tuple(Share(fsum(b.wins[b.order[n]] for b in bouts), games) for n in places),
            bouts=bouts,
        )

    def _start(self, seating: Iterable[int]) -> AnyMatch:
        game = entry_named(self.game).game
        levels = [self._read(self.bots[bot])[0] for bot in seating]
        return Match.start(game, game.seating((), levels), self.options)

    def _player(self, name: str, seed: object) -> Player:
        (level, effort), entry = self._read(name), entry_named(self.game)
        if level in self.extra_bots:
            return self.extra_bots[level](entry, seed, effort)
        return bot_player(entry.bot, level, seed, effort)

    def _read(self, name: str) -> tuple[str, float]:
        known, parts = (*LEVELS, *self.extra_bots), _NAME.fullmatch(name)
        if not parts or parts["level"] not in known or not float(parts["effort"] or 1):
            reason = say("There is no bot “{name}”. Try {bots}.", name=excerpt(name), bots=known)
            raise BadSetup(reason)
        return parts["level"], float(parts["effort"] or 1)


def pit(
    game: str, bots: Sequence[str], games: int, seed: object = 0, options: Options | None = None
) -> Report:
    """Hold a contest of bots in this process. A seed gives the same games everywhere."""
    contest = Contest(game, tuple(bots), games, seed, options or {})
    return contest.report(map(contest.play, range(games)))


def percentile(values: Iterable[float], percent: int) -> float:
    """By nearest rank. 0 if there are no values."""
    ranked = sorted(values)
    return ranked[max(ceil(len(ranked) * percent / 100) - 1, 0)] if ranked else 0


def _timed(player: Player, seconds: list[float]) -> Player:
    def plan(match: AnyMatch, seat: int) -> Plan[Any]:
        began = time.process_time()
        made = player(match, seat)
        seconds.append(time.process_time() - began)
        return made

    return plan


def _standing(name: str, bot: int, bouts: Sequence[Bout]) -> Standing:
    scores = [bout.scores[bot] for bout in bouts if bout.scores]
    seconds = [plan for bout in bouts for plan in bout.seconds[bot]]
    return Standing(
        wins=fsum(bout.wins[bot] for bout in bouts),
        games=len(bouts),
        name=name,
        mean_score=sum(scores) / len(scores) if scores else None,
        seconds_per_game=fsum(seconds) / len(bouts),
        slow_plan_seconds=percentile(seconds, 95),
    )
