"""After a run of wins or losses against one level of bot, the end screen offers the next."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from attrs import evolve

from gamenight.app.pages.launcher import Launcher
from gamenight.app.pages.play.slots import ENDING_ACTIONS
from gamenight.app.shell.feature import Feature
from gamenight.engine.seats import LEVELS, Seat, nearest_level
from gamenight.engine.text import say
from gamenight.session.bus import on
from gamenight.session.save import Origin, Save
from gamenight.session.session import Ended, MatchSession, SessionEvent, Started
from gamenight.session.store import SaveStore
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import button, icon

RUN = 3
_STRONGER = say("Three wins in a row! Try a stronger bot.")
_WEAKER = say("Three losses in a row. Try an easier bot.")


class Outcome(NamedTuple):
    rung: int
    """The strongest bot's place among the game's levels."""
    won: bool


class _Offer(NamedTuple):
    save_id: str
    level: str
    stronger: bool


def outcome_of(save: Save, levels: Sequence[str]) -> Outcome | None:
    """None unless it is a whole game at this device, against bots that played at their level."""
    if save.result is None or save.origin != Origin.NEW or save.extras.weakened or not save.mine:
        return None
    if save.entry.game.cooperative(save.record["options"]):
        return None
    if rungs := [rung for seat in save.seats if (rung := _rung(seat, levels)) is not None]:
        return Outcome(max(rungs), won=not set(save.mine).isdisjoint(save.result.winners))
    return None


def run_ending_with(save: Save, saves: Iterable[Save], levels: Sequence[str]) -> Outcome | None:
    """The outcome that the latest games share, if this is the last. `saves` is newest first."""
    alike = (each for each in saves if each.entry is save.entry and outcome_of(each, levels))
    latest = list(islice(alike, RUN))
    outcomes = {outcome_of(each, levels) for each in latest}
    is_run = len({each.match_id for each in latest}) == RUN and len(outcomes) == 1
    return outcomes.pop() if is_run and latest[0].id == save.id else None


class BotSuggestion:
    def __init__(self, saves: SaveStore, launcher: Launcher) -> None:
        self._saves = saves
        self._launcher = launcher
        self._offer: _Offer | None = None

    def declare(self) -> Feature:
        return Feature(
            slots=[ENDING_ACTIONS.fill(self._suggestion)],
            events=[on(Started, self._consider), on(Ended, self._consider)],
        )

    def _consider(self, event: SessionEvent) -> None:
        save, self._offer = event.session.save, None
        levels = save.entry.game.levels
        if outcome_of(save, levels) and (
            run := run_ending_with(save, self._saves.readable(), levels)
        ):
            rung = run.rung + (1 if run.won else -1)
            if 0 <= rung < len(levels):
                self._offer = _Offer(save.id, levels[rung], stronger=run.won)

    def _suggestion(self, session: MatchSession, _: int | None) -> Node:
        offer = self._offer
        if offer is None or offer.save_id != session.save.id:
            return None
        play = partial(self._play, session.save, offer)
        return h(
            "div.next-level",
            h("p", _STRONGER if offer.stronger else _WEAKER),
            button("next-level", (icon("bot"), LEVELS[offer.level]), play, data_final=True),
        )

    def _play(self, save: Save, offer: _Offer) -> None:
        """Only the strongest bots change."""
        levels = save.entry.game.levels
        top = levels.index(offer.level) + (-1 if offer.stronger else 1)
        seats = [evolve(s, bot=offer.level) if _rung(s, levels) == top else s for s in save.seats]
        self._launcher.rematch(save, seats)


def _rung(seat: Seat, levels: Sequence[str]) -> int | None:
    level = seat.bot and nearest_level(seat.bot, levels)
    return levels.index(level) if level in levels else None
