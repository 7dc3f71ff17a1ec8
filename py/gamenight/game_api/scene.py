"""The data and callbacks that a game's screen renders from."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeAlias

from attrs import field, frozen

from gamenight.engine.bot import Plan
from gamenight.engine.data import Json
from gamenight.engine.game import M, Names, Options, V
from gamenight.engine.match import AnyMatch, Result
from gamenight.engine.refusal import Refusal
from gamenight.engine.seats import Seat, names_of
from gamenight.engine.text import Text, say
from gamenight.ui.html import Node


def _nothing(*_: object) -> None:
    """What a scene does when it is only looked at."""


@frozen(kw_only=True)
class Scene(Generic[M, V]):
    game: str
    view: V
    """What `me` may see."""
    seats: tuple[Seat, ...]
    options: Options
    ply: int
    actors: tuple[int, ...]
    me: int | None = None
    """The seat whose side this device shows now. None for a spectator."""
    mine: tuple[int, ...] = ()
    """Every seat that is played at this device."""
    host: bool = True
    """Whether this device runs the match."""
    moves: Sequence[M] = ()
    """What `me` may do. Empty while waiting, watching or reviewing."""
    decision: int = 0
    """Changes when the choices of `me` do, which is when a selection should be dropped."""
    result: Result | None = None
    resigned: frozenset[int] = frozenset()
    latest: Text | None = None
    """The newest line of the log."""
    log: Sequence[tuple[int, Text]] = ()
    """The latest lines of the log, newest first, each with its ply."""
    notes: Mapping[str, Json] = field(factory=dict)
    connected: bool = True
    """Whether a signal can reach the referee, and the notes are up to date."""
    following: bool = False
    """Whether another tab runs the match, so that this one must make no move by itself."""
    skew: float = 0.0
    """Add this to the device's time to get the referee's."""
    guided: bool = False
    """First-time mode: explain each step."""
    hint: Plan[M] | None = None
    """If set, exactly one control is gold: the next one to click toward its first move."""
    seeking: bool = False
    """Whether a hint has been asked for, and has not come yet."""
    played: M | None = None
    """In a review, the move that was made instead. The board crosses it out."""
    obscured: bool = False
    """Whether a dialog lies over the stage, on which nothing may then be gold."""
    remark: Node = None
    """The coach's comment on the last move, shown with the advice."""
    goal: Node = None
    """What a lesson or a puzzle asks for. The coach says it while he gives no hint."""
    verdict: Node = None
    """How that went. It takes the place of the coach and of the controls."""
    instant: bool = False
    """No pauses and no animation."""
    cosmetics: Mapping[str, str] = field(factory=dict)
    """What the player chose among earned looks: a picture as `hero`, a name as `table`."""

    play: Callable[[M], None] = _nothing
    """Make a move for `me`. If the rules refuse it, the player is told why."""
    refuse: Callable[[Refusal], None] = _nothing
    """Tell the player why a click does nothing."""
    announce: Callable[[Text | None], None] = _nothing
    """Have a prompt read aloud, if the player wants that. It is not repeated; None stops it."""
    signal: Callable[[Json], None] = _nothing
    """Send the referee something that is no move."""
    undo: Callable[[], None] | None = None
    held: Callable[[], None] | None = None
    """Set while the last move of `me` is held back: the next player's tap calls it. Until then
    the view is from before that move, there are no moves, and `undo` takes it back."""
    ask_hint: Callable[[], None] | None = None
    ask_why: Callable[[Text | None, str | None], None] | None = None
    """Opens all that the hint leaves out. It takes how this step works, and by which rule."""
    as_seat: Callable[[int], Scene[M, V]] | None = None
    """The same moment for another of `mine`."""

    @property
    def names(self) -> Names:
        """While the match goes on, a seat that has resigned is marked as its bot's."""
        names, marked = names_of(self.seats), () if self.result else self.resigned
        return [say("{name} (bot)", name=n) if s in marked else n for s, n in enumerate(names)]

    @property
    def advised(self) -> M | None:
        return self.hint.steps[0].move if self.hint else None


AnyScene: TypeAlias = Scene[Any, Any]


def still(match: AnyMatch, me: int | None = None) -> AnyScene:
    """A moment to look at, as in a diagram or a review."""
    return Scene(
        game=match.game.id,
        view=match.view(me),
        seats=match.seats,
        options=match.options,
        ply=match.ply,
        actors=match.actors,
        me=me,
        decision=match.ply,
        result=match.result,
        resigned=match.resigned,
        latest=match.description(),
    )
