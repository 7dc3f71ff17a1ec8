"""From a link to a numbered puzzle, to the list of them, or to a moment as a puzzle."""

from functools import partial

from gamenight.app.services import Services
from gamenight.app.shell.link import Link
from gamenight.engine.refusal import BadSetup, excerpt
from gamenight.engine.text import any_of, say, say_n
from gamenight.features.puzzles.collection import PuzzleCollection, puzzles_of
from gamenight.features.puzzles.daily import todays_number
from gamenight.features.puzzles.listing import ListPage
from gamenight.features.puzzles.pages import NumberedPage
from gamenight.features.puzzles.quiz import open_quiz
from gamenight.game_api.puzzles import Puzzles
from gamenight.games.registry import GAMES, Entry, entry_named


class PuzzleOpener:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._navigator = services.navigator

    def open(self, link: Link) -> None:
        """Raises Refusal."""
        if link.is_on("solve"):
            open_quiz(self._services, link)
        elif name := link.get("game"):
            entry = entry_named(name)
            self._navigator.load(puzzles_of(entry), partial(self._show, link, entry))
        else:
            games = any_of([f"game={entry.id}" for entry in GAMES.values() if entry.has_puzzles])
            raise BadSetup(say("A link to a puzzle needs {games}.", games=games))

    def _show(self, link: Link, entry: Entry, puzzles: Puzzles) -> None:
        services, navigator, asked = self._services, self._navigator, link.get("puzzle") or ""
        collection = PuzzleCollection(services.learning, entry, len(puzzles.lines))
        numbers = {str(number): number for number in collection.numbers}
        number = todays_number(services.device) if asked == "daily" else numbers.get(asked)
        if number:
            navigator.show(NumberedPage(services, link, collection, puzzles, number))
            return
        if asked == "all" or not navigator.embedded:
            navigator.set_link(link.to(game=entry.id, puzzle="all"), replace=True)
            navigator.show(ListPage(services, collection))
        if asked != "all":
            reason = say_n(
                "There is no puzzle “{name}”. This game has {n} puzzle, numbered from 1.",
                "There is no puzzle “{name}”. This game has {n} puzzles, numbered from 1.",
                collection.total,
                name=excerpt(asked),
            )
            raise BadSetup(reason)
