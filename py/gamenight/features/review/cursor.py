"""Where a review stands: the moment and the seat that it shows, and that seat's analysis."""

from collections.abc import Callable

from gamenight.engine.match import AnyMatch
from gamenight.engine.text import Text
from gamenight.features.review.analysis import Analysis, Mistake
from gamenight.features.review.replay import Replay
from gamenight.features.review.services import ReviewServices


class Cursor:
    def __init__(
        self,
        replay: Replay,
        index: int,
        seat: int,
        services: ReviewServices,
        changed: Callable[[], object],
    ) -> None:
        self.replay = replay
        self.index = index
        self.seat = seat
        self.analysis: Analysis | None = None
        self._services = services
        self._changed = changed

    @property
    def moment(self) -> AnyMatch:
        return self.replay.stops[self.index]

    @property
    def costliest(self) -> list[tuple[Mistake, Text]]:
        return self.analysis.costliest() if self.analysis else []

    @property
    def mistake(self) -> tuple[Mistake, Text] | None:
        """The costly decision that is about to be made in the position shown."""
        return next(
            (pair for pair in self.costliest if pair[0].decision.before is self.moment), None
        )

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, self.replay.last))
        self._changed()

    def take_seat(self, seat: int) -> None:
        self.seat = seat
        if self.analysis:
            self.analysis.pause()
            self.analyse()
        self._changed()

    def analyse(self) -> None:
        replay, think, clock = self.replay, self._services.think, self._services.device
        if replay.coached:
            if self.seat not in replay.analyses:
                fresh = Analysis(replay.stops, self.seat, replay.entry.bot, think, clock)
                replay.analyses[self.seat] = fresh
            self.analysis = replay.analyses[self.seat]
            self.analysis.run(self._changed)
            self._changed()
