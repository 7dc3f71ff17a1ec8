"""Where a review stands: the moment and the seat that it shows, and that seat's analysis."""

from collections.abc import Callable, Sequence
from functools import partial

from gamenight.app.services import Services
from gamenight.engine.match import AnyMatch
from gamenight.features.review.analysis import Analysis
from gamenight.features.review.replay import Replay
from gamenight.features.review.turns import positions_of
from gamenight.features.review.weighing import Mistake
from gamenight.ports.clock import Timer

MOVE_SECONDS = 0.9
"""Between the moves of a line that plays by itself."""


class Cursor:
    def __init__(
        self,
        replay: Replay,
        index: int,
        seat: int,
        services: Services,
        changed: Callable[[], object],
    ) -> None:
        self.replay = replay
        self.index = index
        self.seat = seat
        self.analysis: Analysis | None = None
        self.studied: Mistake | None = None
        """The costly turn that has been picked, until the cursor leaves it."""
        self.branch: int | None = None
        """How many moves of its better line are shown. The index then stays where that begins."""
        self.replaying = False
        """Whether its played line was asked for, which may have no position but its first."""
        self.eager = True
        """Whether it studies a costly turn at this moment unasked. Until it is first moved."""
        self._services = services
        self._changed = changed
        self._next_move = Timer(services.device)

    @property
    def moment(self) -> AnyMatch:
        """In the game as it was played."""
        return self.replay.stops[self.index]

    @property
    def shown(self) -> AnyMatch:
        if self.studied and self.branch:
            return positions_of(self.studied.better)[self.branch]
        return self.moment

    @property
    def mistakes(self) -> list[Mistake]:
        return self.analysis.mistakes if self.analysis else []

    @property
    def mistake(self) -> Mistake | None:
        """The one that is about to be made at this moment."""
        return next((each for each in self.mistakes if each.played[0].before is self.moment), None)

    def start_of(self, mistake: Mistake) -> int:
        return self._stops_of(mistake)[0]

    def go_to(self, index: int) -> None:
        self.halt()
        self._show(max(0, min(index, self.replay.last)), None)

    def step(self, by: int) -> None:
        """Along the better line while that shows."""
        if self.studied and self.branch is not None and self.branch + by >= 0:
            self.halt()
            last = len(positions_of(self.studied.better)) - 1
            self._show(self.index, min(self.branch + by, last))
        else:
            self.go_to(self.index + by)

    def study(self, mistake: Mistake | None) -> None:
        self.studied = mistake
        self.go_to(self.start_of(mistake) if mistake else self.index)

    def show_played(self, mistake: Mistake) -> None:
        self._play([(index, None) for index in self._stops_of(mistake)], replaying=True)

    def show_better(self, mistake: Mistake) -> None:
        start = self.start_of(mistake)
        self._play([(start, moves) for moves in range(len(positions_of(mistake.better)))])

    def take_seat(self, seat: int) -> None:
        self.seat = seat
        if self.analysis:
            self.analysis.pause()
            self.analyse()
        self.study(None)

    def analyse(self) -> None:
        replay, think, clock = self.replay, self._services.think, self._services.device
        if replay.coached:
            if self.seat not in replay.analyses:
                fresh = Analysis(replay.stops, self.seat, replay.entry.bot, think, clock)
                replay.analyses[self.seat] = fresh
            self.analysis = replay.analyses[self.seat]
            self.analysis.run(self._advanced)
            self._advanced()

    def halt(self) -> None:
        """Stop a line that is playing."""
        self._next_move.cancel()

    def _advanced(self) -> None:
        if self.eager:  # as after a reload, or on the way back from another try
            self.studied = self.mistake
        self._changed()

    def _stops_of(self, mistake: Mistake) -> list[int]:
        return [self.replay.index_of(position.ply) for position in positions_of(mistake.played)]

    def _play(self, places: Sequence[tuple[int, int | None]], replaying: bool = False) -> None:
        self.halt()
        first, *rest = places[-1:] if self._services.navigator.instant else places
        self._show(*first, replaying=replaying)
        if rest:
            go_on = partial(self._play, rest, replaying)
            self._next_move.set(MOVE_SECONDS, go_on)

    def _show(self, index: int, branch: int | None, *, replaying: bool = False) -> None:
        self.index, self.branch, self.replaying, self.eager = index, branch, replaying, False
        if self.studied:
            stops = self._stops_of(self.studied)
            self.studied = self.studied if stops[0] <= index <= stops[-1] else None
        self._changed()
