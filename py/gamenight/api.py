"""The public Python API, in which moves are the strings that a record's log holds."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from gamenight import arena, arguments
from gamenight.engine import match as engine
from gamenight.engine import record
from gamenight.engine.bot import Question
from gamenight.engine.match import Result
from gamenight.engine.refusal import (
    BadRecord,
    BadSetup,
    IllegalMove,
    MalformedMove,
    Refusal,
    bad_option,
)
from gamenight.engine.seats import Seat, known_level, tidy
from gamenight.engine.text import say
from gamenight.games import registry
from gamenight.tools.site_files import read_asset

__all__ = [
    "BadRecord",
    "BadSetup",
    "IllegalMove",
    "MalformedMove",
    "Refusal",
    "Result",
    "Seat",
]

GAMES = tuple(registry.GAMES)


class Match:
    """A match in play, from `start` or `read_record`. Chance acts by itself; bots do not."""

    def __init__(self, moment: engine.AnyMatch, seed: object, language: str) -> None:
        arguments.check("moment", moment, engine.Match, "made by start or read_record")
        self._seed = arguments.seed(seed)
        self._dealer = moment.game.dealer(read_asset, arguments.text("language", language))
        self._moment = moment.settle(seed, self._dealer)

    @property
    def game(self) -> str:
        return self._moment.game.id

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._moment.seats

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that may act, sometimes several at once. Empty when the game is over."""
        return self._moment.actors

    @property
    def log(self) -> list[str]:
        return [str(event) for event in self._moment.log]

    @property
    def result(self) -> Result | None:
        return self._moment.result

    def moves(self, seat: int) -> list[str]:
        """The seat's legal moves. Where there are too many, a few stand for the rest."""
        return [str(move) for move in self._moment.moves(arguments.integer("seat", seat))]

    def play(self, seat: int, move: str) -> None:
        """Play a move, `undo` or `resign`. Raises MalformedMove or IllegalMove."""
        seat, move = arguments.integer("seat", seat), arguments.text("move", move)
        self._moment = self._moment.play(seat, move).settle(self._seed, self._dealer)

    def suggest(self, seat: int, level: str = "normal") -> list[str]:
        """The moves that a bot would now make in a row for the seat."""
        seat, level = arguments.integer("seat", seat), arguments.text("level", level)
        if seat not in self.to_move:
            raise IllegalMove(say("It is not your turn."))
        question = Question(self._moment, seat, known_level(level), self._seed)
        plan = question.put_to(registry.entry_named(self.game).bot)
        return [str(step.move) for step in plan.steps]

    def record(self) -> str:
        """The match so far as JSON, which the page and `gamenight replay` can open."""
        return record.write_record(self._moment)


def start(
    game: str,
    people: Iterable[str] = (),
    bots: Iterable[str] = (),
    *,
    options: Mapping[str, Any] | None = None,
    seed: int | str | None = None,
    language: str = "en",
) -> Match:
    """Seat people, by name, and then bots, by level. Raises BadSetup."""
    rules = registry.game_named(arguments.text("game", game))
    people, bots = arguments.texts("people", people), arguments.texts("bots", bots)
    seats = rules.seating([tidy(name) for name in people], [known_level(bot) for bot in bots])
    return Match(engine.Match.start(rules, seats, arguments.options(options)), seed, language)


def read_record(text: str | bytes, *, seed: int | str | None = None, language: str = "en") -> Match:
    """Replay a record, to look at it or to play on. Raises BadRecord."""
    arguments.check("text", text, (str, bytes), "a record’s content, as str or bytes")
    return Match(record.read_record(text, registry.game_named), seed, language)


def pit(
    game: str,
    bots: Iterable[str],
    games: int,
    seed: int | str | None = 0,
    options: Mapping[str, Any] | None = None,
) -> arena.Report:
    """Hold a contest of bots in this process. A seed gives the same games everywhere."""
    return arena.pit(
        arguments.text("game", game),
        arguments.texts("bots", bots),
        arguments.integer("games", games),
        arguments.seed(seed),
        arguments.options(options),
    )


def judge_guess(task: str, guess: str, *, language: str = "en", exact: bool = False) -> str:
    """How Activity judges a typed answer: `right`, `near` or `wrong`. Raises BadSetup.

    `language` is the deck's. With `exact`, another form of the task is only near.
    """
    task, guess = arguments.text("task", task), arguments.text("guess", guess)
    if arguments.text("language", language) not in _words("forms").LANGUAGES:
        raise bad_option("language", language)
    forms = _word_forms(_words("spelling").language_of(task, language))
    return str(_words("answers").compare(guess, task, forms, exact=exact))


def _words(module: str) -> Any:
    return registry.entry_named("activity").part(f"words.{module}")


@cache
def _word_forms(language: str) -> object:
    forms = _words("forms")
    return forms.Forms.read(read_asset(forms.forms_asset(language)))
