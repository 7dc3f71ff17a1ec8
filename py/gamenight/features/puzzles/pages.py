"""The page of a numbered puzzle, and what any puzzle reports of its verdict."""

from gamenight.app.services import Services
from gamenight.app.shell.link import Link
from gamenight.engine.text import say
from gamenight.features.exercise.page import ExercisePage, Onward, Outcome
from gamenight.features.puzzles.collection import PuzzleCollection
from gamenight.features.puzzles.events import Answered
from gamenight.game_api.puzzles import Puzzles
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import button, icon

NEXT = say("Next puzzle")


def answered(game: str, outcome: Outcome, *, number: int | None, proven: bool) -> Answered:
    verdict = outcome.verdict
    return Answered(
        {
            "game": game,
            "puzzle": number,
            "verdict": "solved" if verdict.solved else "missed",
            "value": verdict.value,
            "best": verdict.best,
            "proven": proven,
            "moves": [str(move) for move in outcome.moves],
            "helped": outcome.helped,
            "misses": outcome.misses,
        }
    )


class NumberedPage(ExercisePage):
    def __init__(
        self,
        services: Services,
        link: Link,
        collection: PuzzleCollection,
        puzzles: Puzzles,
        number: int,
    ) -> None:
        self._collection, self._number, self._daily = (
            collection,
            number,
            link.get("puzzle") == "daily",
        )
        name = say("Today’s puzzle") if self._daily else say("Puzzle {number}", number=number)
        super().__init__(
            services,
            puzzles.puzzle(puzzles.numbered(number)),
            title=say("{page} · {game}", page=name, game=collection.entry.title),
            caption=name,
            hints=link.is_on("hints"),
            onward=Onward(NEXT, self._next),
            back=None if services.navigator.embedded else Onward(say("All puzzles"), self._to_list),
            judged=self._count,
        )

    def menu_entries(self) -> Node:
        return button("puzzle-skip", (icon("skip-forward"), NEXT), self._next)

    def _count(self, outcome: Outcome) -> None:
        """As with a game, an embed earns nothing."""
        services, collection = self._services, self._collection
        if outcome.verdict.solved and not services.navigator.embedded:
            xp = collection.record(self._number, helped=outcome.helped)
            so_far = say(
                "{solved} of {total}", solved=len(collection.solved()), total=collection.total
            )
            earned = xp > 0 and h("b", say("+{xp} XP", xp=xp))
            self.reward = h("span.exercise-reward", earned, " ", so_far, id="puzzle-tally")
        services.events.emit(
            answered(collection.entry.id, outcome, number=self._number, proven=True)
        )

    def _next(self) -> None:
        """After the day's puzzle, which may be of any difficulty, the easiest that is left."""
        number = self._collection.next_after(0 if self._daily else self._number)
        hints = {"hints": "1"} if self._hints else {}
        self._go(str(number), **hints)

    def _to_list(self) -> None:
        self._go("all")

    def _go(self, puzzle: str, **params: str) -> None:
        go = self._services.navigator.go
        go("", replace=False, game=self._collection.entry.id, puzzle=puzzle, **params)
