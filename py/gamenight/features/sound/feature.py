"""Sounds a session's events."""

from gamenight.app.shell.feature import Feature
from gamenight.ports.sound import Audio
from gamenight.session.bus import on
from gamenight.session.session import Ended, TurnBegan


def declare(audio: Audio) -> Feature:
    def ended(event: Ended) -> None:
        mine, result = event.session.source.mine, event.session.snapshot().result
        audio.sound("loss" if mine and result and set(mine).isdisjoint(result.winners) else "win")

    return Feature(events=[on(TurnBegan, lambda _: audio.sound("turn")), on(Ended, ended)])
