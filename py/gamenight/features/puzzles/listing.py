"""All of a game's puzzles by difficulty, with the solved ones marked."""

from functools import partial
from itertools import groupby

from gamenight.app.services import Services
from gamenight.app.shell.page import Page
from gamenight.engine.text import Text, say
from gamenight.features.puzzles.collection import PuzzleCollection, grade_of
from gamenight.games.registry import GAMES
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import Action, button, choice, icon, picture


class ListPage(Page):
    title = say("Puzzles")

    def __init__(self, services: Services, collection: PuzzleCollection) -> None:
        self._go = services.navigator.go
        self._collection = collection

    def update(self) -> None:
        self._solved, self._next = self._collection.solved(), self._collection.next_after(0)

    def render(self) -> Node:
        collection, solved = self._collection, self._solved
        games = {id: (picture(e.emblem), " ", e.title) for id, e in GAMES.items() if e.has_puzzles}
        unaided = sum(not done.helped for done in solved.values())
        count = say("{solved} of {total} solved", solved=len(solved), total=collection.total)
        note = (
            say("{count} of them without help", count=unaided)
            if solved
            else say("Each is one turn, in which the obvious move is not the best.")
        )
        onward = (icon("play"), say("Puzzle {number}", number=self._next))
        grades = groupby(collection.numbers, grade_of)
        return h(
            "div.sheet.paper.puzzle-list",
            choice("puzzles-of", say("Puzzles"), games, collection.entry.id, self._turn_to),
            h(
                "div.puzzle-summary",
                picture("puzzle"),
                h("div.grow", h("h2", count, id="puzzle-tally"), h("p.note", note)),
            ),
            h(
                "div.row",
                button("puzzle-next", onward, self._opener(self._next), cls="primary"),
                button("puzzle-daily", say("Today’s puzzle"), self._opener("daily"), cls="warm"),
            ),
            [self._grade(grade, list(numbers)) for grade, numbers in grades],
            id="puzzle-page",
        )

    def _grade(self, grade: Text, numbers: list[int]) -> Element:
        done = f"{len(self._solved.keys() & numbers)} / {len(numbers)}"
        return h(
            "section.puzzle-grade",
            h("h2", grade, h("span.note", done)),
            h("div.puzzle-numbers", map(self._key, numbers)),
        )

    def _key(self, number: int) -> Element:
        done = self._solved.get(number)
        mark = done and (
            icon("lightbulb", say("Solved with help"))
            if done.helped
            else icon("check", say("Solved!"))
        )
        return h(
            "button",
            number,
            mark,
            id=f"puzzle-{number}",
            type="button",
            cls=classes(puzzle_solved=done, puzzle_helped=done and done.helped),
            on_click=self._opener(number),
        )

    def _opener(self, puzzle: int | str) -> Action:
        return partial(self._go, game=self._collection.entry.id, puzzle=str(puzzle))

    def _turn_to(self, game: str) -> None:
        self._go(game=game, puzzle="all", replace=True)
