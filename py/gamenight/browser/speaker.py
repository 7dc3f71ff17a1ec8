"""Short, quiet sounds, made on the spot from a few notes."""

from typing import Any, NamedTuple

from js import window

from gamenight.kit.device import Sound

SILENCE = 0.0001


class _Tune(NamedTuple):
    hertz: tuple[int, ...]
    beat: float
    volume: float = 0.06


_TUNES: dict[Sound, _Tune] = {
    "tap": _Tune((330,), 0.05),
    "step": _Tune((440, 520), 0.04),
    "dice": _Tune((240, 180, 260, 170, 220), 0.045),
    "score": _Tune((660, 880), 0.08),
    "turn": _Tune((520, 660), 0.09, 0.04),
    "refuse": _Tune((200, 160), 0.08),
    "alarm": _Tune((880, 660, 880, 660, 880, 660), 0.18, 0.3),
    "win": _Tune((523, 659, 784, 1047), 0.13),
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
        tune = _TUNES[sound]
        voice, level, start = context.createOscillator(), context.createGain(), context.currentTime
        voice.type = "triangle"
        for index, hertz in enumerate(tune.hertz):
            at = start + index * tune.beat
            voice.frequency.setValueAtTime(hertz, at)
            level.gain.setValueAtTime(tune.volume, at)
            level.gain.exponentialRampToValueAtTime(SILENCE, at + tune.beat * 0.99)
        voice.connect(level).connect(context.destination)
        voice.start(start)
        voice.stop(start + len(tune.hertz) * tune.beat)

    def vibrate(self, milliseconds: Any) -> None:
        if hasattr(window.navigator, "vibrate") and _may_sound():
            window.navigator.vibrate(milliseconds)


def _may_sound() -> bool:
    """Browsers refuse, and complain, until the player has touched the page."""
    activation = getattr(window.navigator, "userActivation", None)
    return not activation or bool(activation.hasBeenActive)
