"""The moves, and how the log spells them."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from attrs import frozen

from gamenight.engine.refusal import MalformedMove, excerpt
from gamenight.engine.seats import tidy
from gamenight.engine.text import say
from gamenight.games.activity.rules.editions import CLUE_LIMIT, CLUES, COLOURS, TASK_LIMIT, Colour


@frozen
class Task:
    text: str
    colour: Colour
    red: bool = False
    clues: tuple[str, ...] = ()
    """What the solo's team-mate says, from hard to easy."""

    def __str__(self) -> str:
        quoted = (json.dumps(text, ensure_ascii=False) for text in (self.text, *self.clues))
        return f"{self.colour}{' red' if self.red else ''} {' '.join(quoted)}"


@frozen
class Pick:
    pile: int

    def __str__(self) -> str:
        return f"pile {self.pile}"


@frozen
class Card:
    """The tasks that can come into play: all six on the start, and elsewhere the cell's own."""

    tasks: tuple[Task, ...]

    def __str__(self) -> str:
        return f"card {', '.join(map(str, self.tasks))}"


@frozen
class Take:
    """The presenter's choice among the card's tasks, on the start."""

    colour: Colour
    nth: int = 1
    """Which of the tasks of that colour, on a card that has several (A23)."""

    def __str__(self) -> str:
        return f"take {self.colour}" + (f" {self.nth}" if self.nth > 1 else "")


def takes(colours: Sequence[Colour]) -> list[Take]:
    """The choice of each task, on a card of these colours."""
    return [Take(colour, colours[: n + 1].count(colour)) for n, colour in enumerate(colours)]


@frozen
class Verdict:
    guesser: int | None = None
    """The team that gave the answer in time, if any did."""
    foul: bool = False

    def __str__(self) -> str:
        if self.guesser is None:
            return "foul" if self.foul else "missed"
        return f"{'foul, ' if self.foul else ''}guessed by team {self.guesser}"


@frozen
class Correct:
    verdict: Verdict

    def __str__(self) -> str:
        return f"correct to {self.verdict}"


@frozen
class Join:
    seat: int
    team: int

    def __str__(self) -> str:
        return f"seat {self.seat} joins team {self.team}"


@frozen
class Leave:
    seat: int

    def __str__(self) -> str:
        return f"seat {self.seat} leaves"


@frozen
class Call:
    """A move that is a single word."""

    word: str

    def __str__(self) -> str:
        return self.word


READY = Call("ready")
GO = Call("go")
CLUE = Call("clue")
SWAP = Call("swap")
SKIP = Call("skip")
END = Call("end")
MISSED = Verdict()
FOUL = Verdict(foul=True)

Move: TypeAlias = Pick | Card | Take | Verdict | Correct | Join | Leave | Call

_WORDS: dict[str, Move] = {str(move): move for move in (READY, GO, CLUE, SWAP, SKIP, END)}
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_TASK = re.compile(rf"({'|'.join(COLOURS)})( red)?((?: {_QUOTED})++)")
_CARD = re.compile(rf"card {_TASK.pattern}(?:, {_TASK.pattern}){{0,5}}")
_VERDICT = re.compile(r"missed|foul|(?:foul, )?guessed by team ([0-9])")


def parse_move(text: str) -> Move:
    if text in _WORDS:
        return _WORDS[text]
    if found := re.fullmatch("pile ([0-9])", text):
        return Pick(int(found[1]))
    if found := re.fullmatch(f"take ({'|'.join(COLOURS)})(?: ([23]))?", text):
        return Take(Colour(found[1]), int(found[2] or 1))
    if found := re.fullmatch("seat ([0-9]{1,2}) joins team ([0-9])", text):
        return Join(int(found[1]), int(found[2]))
    if found := re.fullmatch("seat ([0-9]{1,2}) leaves", text):
        return Leave(int(found[1]))
    if _CARD.fullmatch(text):
        return Card(tuple(parse_task(task[0]) for task in _TASK.finditer(text)))
    if text.startswith("correct to "):
        return Correct(parse_verdict(text.removeprefix("correct to ")))
    return parse_verdict(text)


def parse_verdict(text: str) -> Verdict:
    found = _VERDICT.fullmatch(text)
    if found is None:
        raise _malformed(text)
    return Verdict(None if found[1] is None else int(found[1]), text.startswith("foul"))


@lru_cache(maxsize=512)
def parse_task(text: str) -> Task:
    """Cached, since a guest reads all earlier tasks again with each view."""
    found = _TASK.fullmatch(text)
    if found is None:
        raise _malformed(text)
    try:
        words, *clues = map(json.loads, re.findall(_QUOTED, found[3]))
    except ValueError:
        raise _malformed(text) from None
    plain = _plain(words, TASK_LIMIT) and all(_plain(clue, CLUE_LIMIT) for clue in clues)
    if not plain or len(clues) not in (0, CLUES):
        raise _malformed(text)
    return Task(words, Colour(found[1]), bool(found[2]), tuple(clues))


def _plain(text: str, limit: int) -> bool:
    return bool(text) and tidy(text, limit).split() == text.split() and text.strip() == text


def _malformed(text: str) -> MalformedMove:
    return MalformedMove(say("“{move}” is not a move in Activity.", move=excerpt(text)))
