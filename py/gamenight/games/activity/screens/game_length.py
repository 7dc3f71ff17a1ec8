"""The part of the set-up that says how long a game takes, and offers some lengths."""

from gamenight.engine.match import Match
from gamenight.engine.refusal import BadSetup
from gamenight.engine.text import Text, say, say_n
from gamenight.game_api.screens import Lineup
from gamenight.games.activity.game import GAME
from gamenight.games.activity.rules.length import minutes_for, turn_seconds
from gamenight.games.activity.rules.state import Board, Mode
from gamenight.ui.html import Element
from gamenight.ui.widgets import choice, labelled

LENGTHS = (15, 30, 60)
WHOLE_TRACK = 0
"""As the option `minutes`, it leaves the track to `cells`."""
NONE_OFFERED = -1


def length_choice(lineup: Lineup) -> Element:
    """A length beyond the whole track is not offered, except in a room, which may yet fill."""
    options = {**GAME.defaults, **lineup.options}
    offered, note = {n: n for n in LENGTHS}, None
    chosen: int = options["minutes"] or NONE_OFFERED
    if board := _board(lineup):
        sand, cells = options["seconds"], board.finish - 1
        minutes, whole = (_about(board, n, sand) for n in (cells, len(board.track)))
        if not lineup.fixed:
            offered = {n: n for n in LENGTHS if n <= whole}
        if whole > max(offered, default=0):
            offered[WHOLE_TRACK] = whole
        if chosen not in offered:
            chosen = next((value for value, n in offered.items() if n == minutes), NONE_OFFERED)
        note = _estimate(minutes, cells, turn_seconds(board.mode, sand))

    def choose(minutes: int) -> None:
        lineup.options.pop("cells", None)
        lineup.options["minutes"] = minutes

    label = say("Length of the game")
    words = {value: say("{n} min", n=n) for value, n in offered.items()}
    lengths = len(words) > 1 and choice("minutes", label, words, chosen, choose)
    return labelled(label, lengths, note=note)


def _board(lineup: Lineup) -> Board | None:
    """None if the seats make no game, or a room's host still waits alone."""
    try:
        board = Match.start(GAME, lineup.seats, lineup.options).state.board
    except BadSetup:
        return None
    return None if lineup.fixed and board.mode is Mode.SOLO else board


def _about(board: Board, cells: int, sand: int) -> int:
    """Minutes, to the nearest five."""
    return 5 * max(1, round(minutes_for(cells, board.mode, board.teams, sand) / 5))


def _estimate(minutes: int, cells: int, seconds: int) -> Text:
    return say_n(
        "A track of {n} cell takes about {minutes} minutes, if a whole turn takes {seconds} s.",
        "A track of {n} cells takes about {minutes} minutes, if a whole turn takes {seconds} s.",
        cells,
        minutes=minutes,
        seconds=seconds,
    )
