"""The evaluation's weights."""

from gamenight.games.hunt.bot.evaluation import Weights

FIRST_GUESS: Weights = {
    "tempo": (0, 0, 0, 1000),
    "lag": (-200, -1500, -200, -1500),
    "gap": (0, 0, 0, 0),
    "road": (0, 0, 0, 0),
    "company": (0, 0, 0, 0),
    "exposure": (0, 0, 0, 0),
    "gain": (200, 1000, 100, 500),
    "threat": (0, 0, 500, 0),
    "close": (0, 0, 0, 0),
    "harm": (0, 500, 0, 500),
}
"""Where the fit starts."""

FITTED: Weights = {
    "tempo": (-482, 1124, -1088, 3668),
    "lag": (221, -2367, 229, -2325),
    "gap": (1148, -2457, 683, -2648),
    "road": (-72, 28, 217, -683),
    "company": (10, -57, 58, -135),
    "exposure": (-12, -148, 331, -1401),
    "gain": (-308, 3026, -21, 479),
    "threat": (264, -130, 800, 611),
    "close": (629, -579, 732, -1056),
    "harm": (-613, 1530, -396, 1769),
}
"""What `gamenight fit-hunt` prints."""
