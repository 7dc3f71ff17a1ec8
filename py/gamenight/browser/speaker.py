"""Short, quiet sounds, made on the spot from a few notes."""

from collections.abc import Sequence
from typing import Any

from js import document, window
from pyodide.ffi import create_proxy, to_js

from gamenight.browser.tunes import TUNES
from gamenight.ports.sound import Sound

LEAD = 0.02
"""Seconds by which a tune is scheduled ahead, since one that starts late begins with a click."""
RAMP = 0.004
"""Seconds in which a note swells from silence, and in which it returns there."""
DECAY = 0.02
"""The share of its volume that a note has left before it stops."""


class Speaker:
    """Safari starts audio only during a tap, so each tap readies it for sounds that come later."""

    def __init__(self) -> None:
        self._muted = False
        self._context: Any = None
        wake = create_proxy(self._wake)
        for gesture in ("click", "pointerup", "keydown"):
            window.addEventListener(gesture, wake)

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        was_muted, self._muted = self._muted, muted
        if was_muted:
            self._wake()  # within the tap that turns the sound on

    def play(self, sound: Sound, delay: float) -> None:
        if self.muted:
            return
        self._wake()
        if self._context:
            schedule(sound, self._context, delay)
        if (buzz := TUNES[sound].buzz) and not document.hidden:
            self.vibrate([0, round(delay * 1000), buzz] if delay else [buzz])

    def vibrate(self, milliseconds: Sequence[int]) -> None:
        if hasattr(window.navigator, "vibrate") and _may_sound():
            window.navigator.vibrate(to_js(list(milliseconds)))

    def _wake(self, *_: object) -> None:
        if self._context is not None and self._context.state == "running":
            return
        if self.muted or not hasattr(window, "AudioContext") or not _may_sound():
            return
        if self._context is None:
            if hasattr(window.navigator, "audioSession"):
                # Or an iPhone's ring switch would silence the alarm of the sand.
                window.navigator.audioSession.type = "playback"
            self._context = window.AudioContext.new()
        if self._context.state != "running":
            self._context.resume()


def schedule(sound: Sound, context: Any, delay: float = 0) -> None:
    """Have an audio context play the sound next."""
    tune, start = TUNES[sound], context.currentTime + LEAD + delay
    voice, level = context.createOscillator(), context.createGain()
    voice.type = tune.wave
    pitch, gain = voice.frequency, level.gain
    gain.value = 0
    gain.setValueAtTime(0, start)
    for index, hertz in enumerate(tune.hertz):
        at = start + index * tune.beat
        pitch.setValueAtTime(hertz, at)
        pitch.exponentialRampToValueAtTime(hertz * tune.bend, at + tune.beat - RAMP)
        gain.linearRampToValueAtTime(tune.volume, at + RAMP)
        gain.exponentialRampToValueAtTime(tune.volume * DECAY, at + tune.beat - RAMP)
        gain.linearRampToValueAtTime(0, at + tune.beat)
    voice.connect(level).connect(context.destination)
    voice.start(start)
    voice.stop(start + len(tune.hertz) * tune.beat)


def _may_sound() -> bool:
    """Browsers refuse, and complain, until the player has touched the page."""
    activation = getattr(window.navigator, "userActivation", None)
    return not activation or bool(activation.hasBeenActive)
