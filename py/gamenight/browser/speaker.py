"""Short, quiet sounds, made on the spot from a few notes."""

from typing import Any, NamedTuple

from js import window

from gamenight.ports.sound import Sound

LEAD = 0.02
"""Seconds by which a tune is scheduled ahead, since one that starts late begins with a click."""
RAMP = 0.004
"""Seconds in which a note swells from silence, and in which it returns there."""
DECAY = 0.02
"""The share of its volume that a note has left before it stops."""


class _Tune(NamedTuple):
    hertz: tuple[int, ...]
    beat: float
    volume: float = 0.06


# No two have the same number of notes and the same contour, so they differ on any loudspeaker.
_TUNES: dict[Sound, _Tune] = {
    "tap": _Tune((392,), 0.05),
    "step": _Tune((440, 440), 0.05),
    "dice": _Tune((360, 270, 390, 255, 330), 0.045),
    "score": _Tune((784, 988, 1319), 0.06, 0.05),
    "turn": _Tune((587, 880), 0.14, 0.04),
    "refuse": _Tune((277, 208), 0.1),
    "alarm": _Tune((880, 660, 880, 660, 880, 660), 0.18, 0.2),  # must carry across a loud room
    "win": _Tune((523, 659, 784, 1047), 0.16),
    "loss": _Tune((587, 523, 440), 0.18, 0.04),
}


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None

    def play(self, sound: Sound) -> None:
        if not hasattr(window, "AudioContext") or not _may_sound():
            return
        context = self._context = self._context or window.AudioContext.new()
        if context.state != "running":
            context.resume()
        schedule(sound, context)

    def vibrate(self, milliseconds: Any) -> None:
        if hasattr(window.navigator, "vibrate") and _may_sound():
            window.navigator.vibrate(milliseconds)


def schedule(sound: Sound, context: Any) -> None:
    """Have an audio context play the sound next."""
    tune, start = _TUNES[sound], context.currentTime + LEAD
    voice, level = context.createOscillator(), context.createGain()
    voice.type = "triangle"
    pitch, gain = voice.frequency, level.gain
    gain.value = 0
    gain.setValueAtTime(0, start)
    for index, hertz in enumerate(tune.hertz):
        at = start + index * tune.beat
        pitch.setValueAtTime(hertz, at)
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
