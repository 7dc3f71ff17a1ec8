"""The list of games, as data, so that a game's code loads only when it is chosen."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from attrs import frozen

from gamenight.engine.refusal import BadSetup, excerpt
from gamenight.engine.text import Text, say
from gamenight.ports.code import Lazy

if TYPE_CHECKING:
    from gamenight.engine.bot import AnyBot
    from gamenight.engine.game import AnyGame
    from gamenight.game_api.puzzles import Puzzles
    from gamenight.game_api.screens import AnyScreens


@frozen
class Entry:
    """A game whose code is the package `gamenight.games.<id>`."""

    id: str
    title: Text
    pitch: Text
    party: Text
    usual_bots: tuple[str, ...] | None
    """Whom one click on "Play" brings to the table. None if it opens the set-up instead."""
    for_two: Text | None = None
    """The label of a second button, which starts a game for two people at this device."""
    on_tv: bool = False
    """Whether a second button opens a room with this device as its shared screen."""
    searches: bool = False
    """Whether its bot takes time, and so loads and thinks in the worker instead of the page."""
    rated: bool = False
    """Whether it has a rating, for which its `PROGRESS` must hold a ladder."""
    has_puzzles: bool = False
    needs: tuple[str, ...] = ()
    """Scripts and libraries that must be loaded before a match opens."""

    @property
    def emblem(self) -> str:
        """The small picture that stands for the game."""
        return f"emblem-{self.id}"

    @property
    def cover(self) -> str:
        return f"covers/{self.id}"

    @property
    def code(self) -> Lazy[AnyScreens]:
        """Once this is loaded, so are the parts below."""
        return Lazy(f"{__package__}.{self.id}.screens:SCREENS", self.needs)

    @property
    def puzzles(self) -> Lazy[Puzzles]:
        return Lazy(f"{__package__}.{self.id}.puzzles:PUZZLES", self.code.names)

    @property
    def lessons(self) -> Lazy[object]:
        """Once this is loaded, the screens can give their course."""
        return Lazy(f"{__package__}.{self.id}.lessons", self.code.names)

    def part(self, module: str) -> Any:
        return import_module(f"{__package__}.{self.id}.{module}")

    @property
    def game(self) -> AnyGame:
        game: AnyGame = self.part("game").GAME
        return game

    @property
    def bot(self) -> AnyBot:
        bot: AnyBot = self.part("bot").BOT
        return bot

    @property
    def screens(self) -> AnyScreens:
        return self.code.get()


GAMES = {
    entry.id: entry
    for entry in (
        Entry(
            "zoo",
            say("Night at the Zoo"),
            say("Lay paths and walk the runaway animals home before dawn."),
            say("1–4 players · 20 min"),
            ("easy",),
            searches=True,
            rated=True,
            has_puzzles=True,
        ),
        Entry(
            "hunt",
            say("Treasure Hunt"),
            say("Roll, move the stepping stones, and reach the treasure first."),
            say("2–3 players · 10 min"),
            ("easy",),
            say("Parent and child"),
            searches=True,
            rated=True,
            has_puzzles=True,
        ),
        Entry(
            "activity",
            say("Activity"),
            say("Draw it, explain it or act it out before the sand runs through."),
            say("1–16 players · 45 min"),
            None,
            on_tv=True,
            needs=("pen",),
        ),
    )
}


def entry_named(name: str) -> Entry:
    if name not in GAMES:
        raise BadSetup(
            say("There is no game “{name}”. Try {games}.", name=excerpt(name), games=tuple(GAMES))
        )
    return GAMES[name]


def game_named(name: str) -> AnyGame:
    return entry_named(name).game
