"""What an embedded page tells the site around it. It never names a player."""

from collections.abc import Callable

from gamenight.app.shell.feature import Feature
from gamenight.app.shell.navigator import Navigator
from gamenight.engine.data import Json
from gamenight.features.puzzles.events import Answered
from gamenight.session.bus import on
from gamenight.session.session import Moved, Restored, SessionEvent, Started


class Embed:
    def __init__(self, navigator: Navigator, post: Callable[[Json], object]) -> None:
        self._navigator = navigator
        self._post = post
        self._running: str | None = None
        self._height: int | None = None

    def declare(self) -> Feature:
        matches = (on(kind, self._report) for kind in (Started, Moved, Restored))
        verdicts = on(Answered, lambda answer: self._tell("verdict", answer.detail))
        return Feature(events=[*matches, verdicts])

    def measured(self, content_height: Callable[[], int]) -> None:
        """A board fits itself to any frame, so it asks for no height."""
        height = None if self._navigator.page.fills_screen else content_height()
        if self._navigator.ready and height != self._height:
            self._height = height
            self._tell("size", {"height": height})

    def _report(self, event: SessionEvent) -> None:
        session, now = event.session, event.session.snapshot()
        about = {
            "game": session.entry.id,
            "match": session.save.id,
            "ply": now.ply,
            "bots": [seat.bot for seat in now.seats],
            "mine": session.source.mine,
        }
        if now.result is None and self._running != session.save.id:
            self._running = session.save.id
            self._tell("start", about)
        elif now.result is not None and self._running == session.save.id:
            self._running = None
            result = {"winners": now.result.winners, "scores": now.result.scores}
            self._tell("result", about | result)

    def _tell(self, kind: str, detail: Json) -> None:
        if self._navigator.embedded:
            self._post({"source": "gamenight", "type": kind, "detail": detail})
