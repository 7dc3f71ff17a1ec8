"""How long a game takes, and the track that suits a length.

The figures are assumptions, not timings of people. Stored games with `minutes` rely on them.
"""

from collections.abc import Sequence

from gamenight.games.activity.rules.editions import SHORTEST_TRACK, Edition
from gamenight.games.activity.rules.state import Mode, Team

MINUTES = range(5, 241)
CELLS_A_ROUND = {2: 2.8, 3: 3.1, 4: 3.4}
"""The winner's gain, by the number of teams: the luckiest of more teams is faster."""
CELLS_A_ROUND_OF_THREE = 5.6
"""Among three players, guessing moves a pawn too."""
SAND_USED = 0.75
SECONDS_AROUND_SAND = {Mode.TEAMS: 55, Mode.THREE: 55, Mode.SOLO: 10}
"""To pass the device, pick a pile, read the task and hear the answer."""
BOT_SECONDS = 3


def turn_seconds(mode: Mode, sand: int) -> int:
    return round(SECONDS_AROUND_SAND[mode] + SAND_USED * sand)


def minutes_for(cells: int, mode: Mode, teams: Sequence[Team], sand: int) -> float:
    """Until a pawn has crossed so many cells and reached the finish."""
    round_seconds = sum(BOT_SECONDS if team.bot else turn_seconds(mode, sand) for team in teams)
    gain = CELLS_A_ROUND_OF_THREE if mode is Mode.THREE else CELLS_A_ROUND[len(teams)]
    return (cells + 1) / gain * round_seconds / 60


def cells_for(minutes: int, edition: Edition, mode: Mode, teams: Sequence[Team], sand: int) -> int:
    """The track that comes nearest to this length."""
    tracks = range(SHORTEST_TRACK, len(edition.track) + 1)
    return min(tracks, key=lambda cells: abs(minutes_for(cells, mode, teams, sand) - minutes))
