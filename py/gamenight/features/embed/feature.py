"""What an embedded page tells the site around it. It never names a player."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from gamenight.app.addon import Addon
from gamenight.engine.data import Json

if TYPE_CHECKING:
    from gamenight.app.app import App
    from gamenight.app.pages.play import PlayPage


class Embedding(Addon):
    def __init__(self, app: App, post: Callable[[Json], object]) -> None:
        self._app = app
        self._post = post
        self._running: str | None = None
        self._height: int | None = None

    def played(self, page: PlayPage) -> None:
        match_id, now = page.save.id, page.source.snapshot(None)
        about = {
            "game": page.entry.id,
            "match": match_id,
            "ply": now.ply,
            "bots": [seat.bot for seat in now.seats],
            "mine": page.source.mine,
        }
        if now.result is None and self._running != match_id:
            self._running = match_id
            self._tell("start", about)
        elif now.result is not None and self._running == match_id:
            self._running = None
            result = {"winners": now.result.winners, "scores": now.result.scores}
            self._tell("result", about | result)

    def measured(self, content_height: Callable[[], int]) -> None:
        """A board fits itself to any frame, so it asks for no height."""
        height = None if self._app.page.fills_screen else content_height()
        if self._app.ready and height != self._height:
            self._height = height
            self._tell("size", {"height": height})

    def _tell(self, kind: str, detail: Json) -> None:
        if self._app.embedded:
            self._post({"source": "gamenight", "type": kind, "detail": detail})
