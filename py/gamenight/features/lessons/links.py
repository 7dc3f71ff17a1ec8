"""Where a learner can go from a lesson or from their list."""

from attrs import frozen

from gamenight.app.pages.launcher import USUAL_PARTY
from gamenight.app.shell.navigator import Navigator
from gamenight.engine.text import Text, say
from gamenight.games.registry import Entry

LIST = "all"
NEXT = "next"


@frozen
class LessonLinks:
    navigator: Navigator
    entry: Entry
    hints: bool = False
    back: str | None = None
    """The save of the match that the learner has come from."""

    def open(self, lesson: str, *, replace: bool = False) -> None:
        kept = {"hints": "1" * self.hints, "back": self.back}
        params = {name: value for name, value in kept.items() if value}
        self.navigator.go(game=self.entry.id, lesson=lesson, replace=replace, **params)

    def puzzles(self) -> None:
        self.navigator.go(game=self.entry.id, puzzle="all")

    @property
    def play_label(self) -> Text:
        return say("Back to the game") if self.back else say("Play a game")

    def play(self) -> None:
        """A new game has gold only if the lessons had it. A party is set up first."""
        game, bots = self.entry.id, self.entry.usual_bots
        if self.back:
            self.navigator.go(game=game, match=self.back)
        elif bots:
            self.navigator.go(game=game, bots=",".join(bots), hints=str(int(self.hints)))
        elif self.hints:
            self.navigator.go(game=game, humans=str(USUAL_PARTY), hints="1")
        else:
            self.navigator.go(game=game)
