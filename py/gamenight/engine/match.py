"""A match: a game's log and the state that it leads to."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Generic, TypeAlias

from attrs import evolve, frozen

from gamenight.engine.game import CHANCE, Dealer, Game, M, Options, S, V
from gamenight.engine.refusal import BadSetup, IllegalMove, StaleMove, bad_option, excerpt
from gamenight.engine.seats import Seat, names_of, sides_of
from gamenight.engine.text import Text, say

UNDO = "undo"
RESIGN = "resign"
CHECKPOINT_PLIES = 200
MAX_EVENTS = 50_000
MAX_LOG_BYTES = 1_950_000
"""A match ends when its log reaches either limit, so that its record can always be read back."""


@frozen
class Event:
    actor: int
    move: str

    def __str__(self) -> str:
        return f"{'*' if self.actor == CHANCE else self.actor} {self.move}"


@frozen
class Result:
    winners: tuple[int, ...]
    scores: tuple[int, ...] | None


@frozen
class _Played(Generic[S, M]):
    """A recent move, with what it takes to undo it."""

    before: S
    seat: int
    move: M


@frozen(eq=False, repr=False)
class Match(Generic[S, M, V]):
    """One moment of a match. Playing returns the next moment, which links back to this one."""

    game: Game[S, M, V]
    options: Options
    seats: tuple[Seat, ...]
    state: S
    actors: tuple[int, ...]
    decisions: tuple[int, ...]
    """For each seat, a number that grows by one with each event that changes its choices."""
    event: Event | None = None
    ply: int = 0
    chances: int = 0
    log_bytes: int = 0
    """At least the size of the log in a record's file."""
    resigned: frozenset[int] = frozenset()
    _undo_stack: tuple[_Played[S, M], ...] = ()
    _past: tuple[Match[S, M, V], ...] = ()
    """The latest checkpoint, then the previous moment. A tuple is freed from its end, so the
    chain is freed one stretch at a time. Thousands of links freed in one recursion would overflow
    a browser's stack, which kills Python."""

    @staticmethod
    def start(
        game: Game[S, M, V], seats: Sequence[Seat], options: Options | None = None
    ) -> Match[S, M, V]:
        """The match before any event. Raises BadSetup."""
        full = _with_defaults(game.defaults, options or {})
        state = game.start(full, seats)
        return Match(game, full, tuple(seats), state, game.actors(state), (0,) * len(seats))

    @property
    def previous(self) -> Match[S, M, V] | None:
        return self._past[-1] if self._past else None

    def moves(self, seat: int) -> Sequence[M]:
        return self.game.moves(self.state, seat) if seat != CHANCE and seat in self.actors else ()

    def view(self, seat: int | None) -> V:
        return self.game.view(self.state, seat)

    @property
    def log_full(self) -> bool:
        return self.ply >= MAX_EVENTS or self.log_bytes >= MAX_LOG_BYTES

    @property
    def result(self) -> Result | None:
        if self.actors:
            return None
        winners = self.game.winners(self.state, self._in_play()) if self._in_play() else ()
        return Result(winners, self.game.scores(self.state))

    @property
    def public(self) -> bool:
        """Whether anyone may read the log. Until its end, a secret game's holds the secrets."""
        return not (self.game.secret and self.actors)

    @property
    def disclosed(self) -> Match[S, M, V]:
        """The latest moment up to which the log holds nothing that is still a secret."""
        return next(
            match
            for match in self.backwards()
            if match.public or not match.ply or not self.game.conceals(match.state)
        )

    def play(self, actor: int, move: str, decision: int | None = None) -> Match[S, M, V]:
        """The match after an event. A `decision` number that has passed is refused as stale."""
        if not self.actors:
            raise IllegalMove(say("The game is over."))
        if not CHANCE <= actor < len(self.seats):
            raise IllegalMove(say("There is no seat {seat}.", seat=actor))
        if actor != CHANCE:
            if decision is not None and decision != self.decisions[actor]:
                raise StaleMove(say("The position has changed since that move was chosen."))
            if move == UNDO:
                return self._undo(actor)
            if move == RESIGN:
                return self._resign(actor)
        parsed = self.game.parse(move)
        if actor not in self.actors:
            raise IllegalMove(say("It is not your turn."))
        state = self.game.apply(self.state, actor, parsed)
        final = actor == CHANCE or self._clears_undo_stack(parsed)
        undo_stack = () if final else (*self._undo_stack, _Played(self.state, actor, parsed))
        return self._next(Event(actor, str(parsed)), state, undo_stack)

    def settle(self, seed: object = None, dealer: Dealer | None = None) -> Match[S, M, V]:
        """Let chance act while it is due. With a seed, the nth draw depends on it and n alone."""
        match = self
        while CHANCE in match.actors:
            rng = Random(None if seed is None else f"{seed}:{match.chances}")
            move = self.game.draw(match.state, rng)
            if move is None and dealer is not None:
                move = dealer(match.state, rng)
            if move is None:
                break
            match = match.play(CHANCE, str(move))
        return match

    def can_undo(self, seat: int) -> bool:
        return self._undo_point(seat) is not None

    def backwards(self) -> Iterator[Match[S, M, V]]:
        """This moment and every earlier one, down to the start."""
        match: Match[S, M, V] | None = self
        while match is not None:
            yield match
            match = match.previous

    def at(self, ply: int) -> Match[S, M, V]:
        return next(match for match in self.backwards() if match.ply <= max(ply, 0))

    @property
    def log(self) -> list[Event]:
        events, match = [], self
        while match.event:  # each save asks, and `backwards` would take three times as long
            events.append(match.event)
            match = match._past[-1]
        return events[::-1]

    def lasting(self) -> list[Match[S, M, V]]:
        """The moment after each event, in order, without undos and what they took back."""
        moments, undone = [], [0] * len(self.seats)
        for match in self.backwards():
            if event := match.event:
                if event.move == UNDO:
                    undone[event.actor] += 1
                elif event.actor != CHANCE and undone[event.actor]:
                    undone[event.actor] -= 1
                else:
                    moments.append(match)
        return moments[::-1]

    def reseated(self, seats: Sequence[Seat]) -> Match[S, M, V]:
        """The same log at a table with these seats. Raises Refusal."""
        match = Match.start(self.game, seats, self.options)
        for event in self.log:
            match = match.play(event.actor, event.move)
        return match

    def description(self) -> Text | None:
        """The event that led here, as a sentence that anyone may read."""
        if self.previous is None or self.event is None:
            return None
        if self.log_full:
            return say("The game is too long to record any further, so it ends here.")
        actor, names = self.event.actor, names_of(self.seats)
        if self.event.move == UNDO:
            return say("{name} takes a move back.", name=names[actor])
        if self.event.move == RESIGN:
            return say("{name} resigns.", name=names[actor])
        move = self.game.parse(self.event.move)
        return self.game.describe(self.previous.state, actor, move, self.state, names)

    def _next(
        self, event: Event, state: S, undo_stack: tuple[_Played[S, M], ...]
    ) -> Match[S, M, V]:
        actors = self.game.actors(state)
        apart = self.game.simultaneous(self.state) and self.game.simultaneous(state)
        decisions = tuple(
            number + (not apart or seat == event.actor or (seat in actors) != (seat in self.actors))
            for seat, number in enumerate(self.decisions)
        )
        checkpoint = self._past[0] if self.ply % CHECKPOINT_PLIES else self
        match = Match(
            self.game,
            self.options,
            self.seats,
            state,
            actors,
            decisions,
            event=event,
            ply=self.ply + 1,
            chances=self.chances + (event.actor == CHANCE),
            log_bytes=self.log_bytes + _bytes_in_file(event),
            resigned=self.resigned,
            undo_stack=undo_stack,
            past=(checkpoint, self),
        )
        return evolve(match, actors=()) if match.log_full else match

    def _clears_undo_stack(self, move: M) -> bool:
        """Whether neither this move nor any before it can ever be taken back."""
        return not self.game.undoable(self.state, move) and not self.game.simultaneous(self.state)

    def _undo_point(self, seat: int) -> int | None:
        """Where the seat's last move is in the undo_stack, if nothing since has answered it."""
        own = [index for index, played in enumerate(self._undo_stack) if played.seat == seat]
        if not own or not self.actors:
            return None
        last, *since = self._undo_stack[own[-1] :]
        answered = since and not all(self.game.simultaneous(p.before) for p in (last, *since))
        return own[-1] if self.game.undoable(last.before, last.move) and not answered else None

    def _undo(self, seat: int) -> Match[S, M, V]:
        point = self._undo_point(seat)
        if point is None:
            raise IllegalMove(say("There is no move that can be taken back."))
        state, undo_stack = self._undo_stack[point].before, list(self._undo_stack[:point])
        for played in self._undo_stack[point + 1 :]:
            undo_stack.append(evolve(played, before=state))
            state = self.game.apply(state, played.seat, played.move)
        return self._next(Event(seat, UNDO), state, tuple(undo_stack))

    def _resign(self, seat: int) -> Match[S, M, V]:
        """The seat's side can no longer win. Play goes on while a person has a rival left."""
        if seat in self.resigned:
            raise IllegalMove(say("That seat has already resigned."))
        sides = sides_of(self.seats)
        allies = {other for other, side in enumerate(sides) if side == sides[seat]}
        match = self._next(Event(seat, RESIGN), self.state, ())
        match = evolve(match, resigned=self.resigned | allies)
        left = match._in_play()
        rivalry = not self.game.cooperative(self.options)
        contested = rivalry and len({sides[other] for other in left}) > 1
        if contested and any(self.seats[other].bot is None for other in left):
            return match
        return evolve(match, actors=())

    def _in_play(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if seat not in self.resigned]


AnyMatch: TypeAlias = Match[Any, Any, Any]


def _bytes_in_file(event: Event) -> int:
    escapes = event.move.count('"') + event.move.count("\\")
    return len(event.move.encode(errors="replace")) + escapes + len('  "99 ",\n')


def _with_defaults(defaults: Options, given: Options) -> Options:
    for name, value in given.items():
        if name not in defaults:
            raise BadSetup(say("There is no option “{name}”.", name=excerpt(name)))
        if defaults[name] is not None and type(value) is not type(defaults[name]):
            raise bad_option(name, value)
    full = {**defaults, **given}
    if full["rules"] < 1:
        raise bad_option("rules", full["rules"])
    if full["rules"] > defaults["rules"]:
        raise BadSetup(say("This game needs a newer version of Game Night."))
    return full
