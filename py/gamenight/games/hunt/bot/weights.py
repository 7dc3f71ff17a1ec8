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
    "tempo": (-341, 1014, -523, 2499),
    "lag": (272, -2099, 355, -2241),
    "gap": (439, -2060, 57, -1754),
    "road": (-348, 1210, 10, 243),
    "company": (-9, -17, 28, -134),
    "exposure": (54, -336, 39, -486),
    "gain": (18, 1759, -106, 398),
    "threat": (-672, -1120, 856, -649),
    "close": (495, -123, -662, 1054),
    "harm": (-216, 807, -180, 1481),
}
"""What `gamenight fit-hunt` prints."""
