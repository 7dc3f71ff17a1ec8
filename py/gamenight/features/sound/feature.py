"""Sounds a session's events."""

from gamenight.app.shell.feature import Feature
from gamenight.ports.sound import Audio
from gamenight.session.bus import on
from gamenight.session.session import Ended, TurnBegan


def declare(audio: Audio) -> Feature:
    def ended(event: Ended) -> None:
        mine, result = event.session.source.mine, event.session.snapshot().result
        winners = result.winners if result else ()
        audio.sound("win" if set(mine or winners) & set(winners) else "loss")

    return Feature(events=[on(TurnBegan, lambda _: audio.sound("turn")), on(Ended, ended)])
