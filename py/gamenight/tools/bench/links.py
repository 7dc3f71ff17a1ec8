"""Links that start the matches which are measured."""

from contextlib import suppress

from gamenight.app.shell.link import MAX_HUMANS
from gamenight.engine.match import Match
from gamenight.engine.refusal import BadSetup
from gamenight.games.registry import Entry

GUIDED = "&hints=1&pace=instant"


def usual(entry: Entry) -> str:
    party = f"bots={','.join(entry.usual_bots)}" if entry.usual_bots else "humans=4"
    return f"?game={entry.id}&{party}&seed=1"


def fullest(entry: Entry, seed: int) -> str:
    """With every seat taken: by easy bots if the game is usually played against bots."""
    if not entry.usual_bots:
        return f"?game={entry.id}&humans={MAX_HUMANS}&seed={seed}{GUIDED}"
    bots: list[str] = []
    with suppress(BadSetup):
        while len(bots) < MAX_HUMANS:
            Match.start(entry.game, entry.game.seating([""], [*bots, "easy"]))
            bots.append("easy")
    return f"?game={entry.id}&bots={','.join(bots)}&seed={seed}{GUIDED}"
