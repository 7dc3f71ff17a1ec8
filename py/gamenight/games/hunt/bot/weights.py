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
    "tempo": (-306, 873, -551, 2739),
    "lag": (245, -2370, 22, -1422),
    "gap": (494, -1278, 449, -2647),
    "road": (-89, 64, 90, -116),
    "company": (3, -18, 41, -134),
    "exposure": (199, -824, -18, -342),
    "gain": (-62, 2237, 51, -189),
    "threat": (2001, -3266, 1219, -456),
    "close": (368, -387, 198, -460),
    "harm": (-446, 1449, -222, 1642),
}
"""What `gamenight fit-hunt` prints."""
