"""A running match on this device: it takes moves, keeps the save, gives hints and emits events."""

from __future__ import annotations

from itertools import islice, takewhile
from typing import Any, NamedTuple

from gamenight.engine.bot import Plan
from gamenight.engine.data import Json
from gamenight.engine.match import RESIGN, UNDO
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text
from gamenight.ports.clock import Clock
from gamenight.session.bot_worker import WorkerFailed
from gamenight.session.bus import EventBus, on
from gamenight.session.hints import Hints
from gamenight.session.planner import Think
from gamenight.session.save import Save
from gamenight.session.source import RECENT_LINES, MatchSource, Snapshot
from gamenight.session.store import Outcome, SaveStore


class SessionEvent:
    """When one is emitted, the session and its save are already up to date."""

    def __init__(self, session: MatchSession) -> None:
        self.session = session


class Started(SessionEvent):
    """A new or saved match has opened."""


class Moved(SessionEvent):
    """The log has grown."""


class TurnBegan(SessionEvent):
    """A seat of this device may act, and just now none could."""


class Ended(SessionEvent):
    """The match has got its result while it was open."""


class Restored(SessionEvent):
    """The save had vanished from storage, and has been written again."""


class Changed(SessionEvent):
    """Something that a screen shows is new, be it only a note or a hint. Follows the others."""


class HelpGiven(NamedTuple):
    """The event that the player gets hints, the record, or a spectator's freedom to fetch it.

    Whoever emits it writes the save afterwards.
    """

    save: Save


class SessionServices(NamedTuple):
    saves: SaveStore
    think: Think
    clock: Clock
    events: EventBus


class MatchSession:
    """Its owner calls `refresh` whenever the source changes. Until then it emits nothing."""

    def __init__(self, source: MatchSource, save: Save, services: SessionServices) -> None:
        self.entry = save.entry
        self.guides_new_seats = bool(save.guided)
        """Whether a seat that this device takes later starts in first-time mode."""
        self.following = False
        """Whether the match is being played in another tab, which this one only shows."""
        self._saves, self._think, self._clock, self._events = services
        self._started = False
        self._unsubscribe = self._events.subscribe(on(WorkerFailed, self._note_weak_bots))
        self._attach(source, save)

    def _attach(self, source: MatchSource, save: Save) -> None:
        self.source, self.save = source, save
        self.unsaved = self._saves.unsaved(save.id)
        self.hints = Hints(self.entry, self._think, save.seed or save.id, self.notify)
        self.recent: tuple[tuple[int, Text], ...] = tuple(islice(source.lines(), RECENT_LINES))
        """The latest lines of the log, newest first."""
        self.news: tuple[tuple[int, Text], ...] = ()
        """Those of them that the last move brought."""
        self._hint_asked: tuple[int, int] | None = None
        self._held: tuple[int, str, int] | None = None
        self._moment = source.match
        self._snapshots: dict[int | None, Snapshot] = {}
        self._written = (
            self._content(len(save.record["log"]), len(save.record["seats"]))
            if save.revision
            else None
        )
        self.your_turn = not set(self.snapshot().actors).isdisjoint(self.active_seats)

    @property
    def active_seats(self) -> list[int]:
        """This device's seats that have not resigned."""
        match = self.source.match
        return [seat for seat in self.source.mine if not (match and seat in match.resigned)]

    @property
    def held(self) -> bool:
        """Whether a move is held back, and its decision has not passed meanwhile."""
        return self._held is not None and self.snapshot(self._held[0]).decision == self._held[2]

    def snapshot(self, seat: int | None = None) -> Snapshot:
        if seat not in self._snapshots:
            self._snapshots[seat] = self.source.snapshot(seat)
        return self._snapshots[seat]

    def submit(self, seat: int, move: str, decision: int | None = None) -> None:
        """Raises Refusal."""
        before = self.source.match
        advised = None if move in (UNDO, RESIGN) else self.hint(seat)
        self.source.submit(seat, move, decision)
        if before and advised:
            self.hints.weigh(before, seat, move, advised)
        if not self.source.host:
            self.notify()  # the move is on its way, so its hint goes

    def hold(self, seat: int, move: str, decision: int | None) -> bool:
        """Keep a move back if it hands the turn to another person at this device, and say so.

        Until `submit_held` it is in no log, so `drop_held` needs no undo across chance.
        """
        if (match := self.source.match) is None:
            return False
        # Chance is tried out only to learn who acts next.
        following = match.play(seat, move, decision).settle(seed=0).actors
        if not following or seat in following or not set(following) <= set(self.active_seats):
            return False
        self._held = (seat, move, match.decisions[seat])
        self.notify()
        return True

    def submit_held(self) -> None:
        """Raises Refusal, and the move is then dropped."""
        held, self._held = self._held, None
        try:
            if held:
                self.submit(*held)
        except Refusal:
            self.notify()
            raise

    def drop_held(self) -> None:
        self._held = None
        self.notify()

    def hint(self, seat: int) -> Plan[Any] | None:
        """The advice, if the seat wants it. One that takes a search comes with a `Changed`."""
        now = self.snapshot(seat)
        wanted = seat in self.save.guided or self.hint_asked(seat)
        if now.moves and wanted and not self.held and self.source.accepts(seat, now.decision):
            return self.hints.plan(self.source.match, seat, now)
        return None

    def hint_asked(self, seat: int | None) -> bool:
        return self._hint_asked == (seat, self.snapshot(seat).decision)

    def ask_hint(self, seat: int, decision: int) -> None:
        self._events.emit(HelpGiven(self.save))
        self._hint_asked, self.save.hinted = (seat, decision), True
        self.refresh()

    def set_guided(self, seats: set[int], on: bool) -> None:
        if on:
            self._events.emit(HelpGiven(self.save))
        guided = {*self.save.guided, *seats} if on else set(self.save.guided) - seats
        self.save.guided = tuple(seat for seat in self.source.mine if seat in guided)
        self.save.hinted |= on
        self.refresh()

    def annotate(self, **extras: Json) -> None:
        """Change the save's extras, and write it."""
        self.save.annotate(**extras)
        self._write_save()

    def refresh(self) -> None:
        """Read the source again, save, and emit what is new."""
        before, was_your_turn, source = self.snapshot(), self.your_turn, self.source
        if source.match is None or source.match is not self._moment:
            self._moment, self._snapshots = source.match, {}
        self._write_save()
        if self.source is not source:
            return  # another tab was first, and this one has followed it
        now = self.snapshot()
        self.your_turn = not set(now.actors).isdisjoint(self.active_seats)
        if now.ply != before.ply:
            fresh = takewhile(lambda line: line[0] > before.ply, source.lines())
            self.news = tuple(islice(fresh, RECENT_LINES))
            self.recent = (*self.news, *self.recent)[:RECENT_LINES]
        happened = {
            Started: not self._started,
            Moved: now.ply != before.ply,
            TurnBegan: self.your_turn and not was_your_turn,
            Ended: now.result and not before.result,
            Changed: True,
        }
        self._started = True
        for kind in filter(happened.get, happened):
            self._events.emit(kind(self))

    def notify(self) -> None:
        self._events.emit(Changed(self))

    def _write_save(self) -> None:
        """Unless nothing in it has changed. While the host keeps a secret, only the log counts."""
        source, save = self.source, self.save
        if source.mine != save.mine:
            self._events.emit(HelpGiven(save))  # whoever has lost their seat is a spectator
            save.mine, save.guided = source.mine, source.mine if self.guides_new_seats else ()
            save.hinted |= bool(save.guided)
        elif source.mine:
            self.guides_new_seats = bool(save.guided)
        known = source.known
        settled = source.match or known.ply != len(save.record["log"])
        if not source.host and settled and source.notes:  # a guest that has just opened has none
            save.notes = dict(source.notes)
        if len(source.stand_in_moves) > len(save.extras.stand_in_moves or ()):
            save.annotate(stand_in_moves=list(source.stand_in_moves))
        content = self._content(known.ply, len(known.seats))
        if content != self._written or self.unsaved:
            save.follow(known)
            self._written, save.updated = content, self._clock.now()
            outcome = self._saves.write(save)
            self.unsaved = outcome in (Outcome.REFUSED, Outcome.OVERTAKEN)
            self._after_write(outcome)

    def close(self) -> None:
        self._unsubscribe()
        self.source.close()
        self._saves.release(self.save.id)

    def _content(self, ply: int, seats: int) -> Json:
        """Differs whenever the save needs writing."""
        save = self.save
        return ply, seats, save.mine, save.guided, save.hinted, {**save.notes}, save.extras

    def _after_write(self, outcome: Outcome) -> None:
        if outcome is Outcome.RESTORED:
            self._events.emit(Restored(self))

    def _note_weak_bots(self, _: WorkerFailed) -> None:
        now = self.snapshot()
        if any(seat.bot for seat in now.seats) and not self.save.extras.weakened:
            self.save.annotate(weakened=True, weakened_at=now.ply)
