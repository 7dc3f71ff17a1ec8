"""What each sound is made of: a few notes, and the kind of voice that plays them."""

from typing import Literal, NamedTuple

from gamenight.ports.sound import Sound


class Tune(NamedTuple):
    hertz: tuple[int, ...]
    beat: float
    """Seconds for each note."""
    volume: float = 0.06
    wave: Literal["sine", "triangle"] = "triangle"
    bend: float = 1
    """What each note's pitch is multiplied by while it sounds: a knock falls, a chirp rises."""
    buzz: int = 0
    """Milliseconds of vibration."""


TUNES: dict[Sound, Tune] = {
    "tap": Tune((392,), 0.05),
    "step": Tune((440, 440), 0.05, bend=0.7),
    "score": Tune((784, 988, 1319), 0.06, 0.05),
    "turn": Tune((587, 880), 0.14, 0.04, buzz=15),
    "refuse": Tune((277, 208), 0.1, buzz=40),
    "win": Tune((523, 659, 784, 1047, 784, 1047), 0.11, buzz=80),
    "loss": Tune((587, 523, 440), 0.18, 0.04, bend=0.94),
    # Wooden tiles, and animals that chirp.
    "take": Tune((330,), 0.09, wave="sine", bend=2),
    "lay": Tune((420, 260), 0.04, bend=0.5, buzz=12),
    "discard": Tune((620,), 0.2, 0.05, "sine", bend=0.35),
    "discover": Tune((660, 990), 0.11, 0.05, "sine", bend=1.35),
    "home": Tune((523, 659, 784, 1047), 0.1, bend=1.04, buzz=30),
    "round": Tune((392, 330), 0.3, wave="sine"),  # an owl
    # Toys on a table.
    "dice": Tune((720, 540, 780, 510, 660, 480, 600), 0.045, bend=0.55, buzz=20),
    "hop": Tune((300,), 0.12, wave="sine", bend=2.4),
    "slide": Tune((240,), 0.16, bend=1.4),
    "power": Tune((523, 698, 880, 1047, 1319), 0.05, 0.05, "sine", bend=1.05, buzz=25),
    # A party, where a sound must carry across a loud room.
    "card": Tune((900,), 0.07, bend=0.4),
    "go": Tune((523, 523, 1047), 0.14, buzz=30),
    "tick": Tune((1200,), 0.03, 0.05, bend=0.8),
    "alarm": Tune((880, 660, 880, 660, 880, 660), 0.18, 0.2),
    "guessed": Tune((659, 784, 1047, 1319), 0.09, buzz=40),
    "missed": Tune((311, 294, 277), 0.21, bend=0.92),
    "foul": Tune((1380, 1250) * 4, 0.035, wave="sine", buzz=60),  # a whistle
    "bell": Tune((1319, 1319), 0.33, wave="sine", buzz=40),
}
