"""Where a game stands: the teams, the pawns, the turns so far and the step of this one."""

from enum import StrEnum
from typing import TypeAlias

from attrs import field, frozen

from gamenight.engine.persistent_list import PersistentList
from gamenight.games.activity.rules.editions import START, Colour, Edition, Method
from gamenight.games.activity.rules.house_rules import HouseRules, shared_track
from gamenight.games.activity.rules.moves import Task, Verdict

Pawns: TypeAlias = tuple[int, ...]
"""Each team's cell."""


class Mode(StrEnum):
    TEAMS = "teams"
    THREE = "three"
    SOLO = "solo"


@frozen
class Team:
    """Those who share a pawn. Among three players, each is a team of one."""

    members: tuple[int, ...]
    """Seats, in the order in which they will present."""
    bot: str | None = None


@frozen
class Turn:
    """A turn that is over, and so is no secret."""

    team: int
    presenter: int
    pile: int
    task: Task | None
    """None for a bot team, which draws no card."""
    verdict: Verdict
    before: Pawns
    after: Pawns


@frozen
class Choosing:
    """The presenter picks a pile."""


@frozen
class Dealing:
    pile: int
    returned: tuple[Task, ...] = ()
    """The tasks of the card that is being swapped."""


@frozen
class Trying:
    """Chance decides a bot team's turn."""

    pile: int


@frozen
class Selecting:
    """A team on the start gets its choice of the card's tasks."""

    pile: int
    tasks: tuple[Task, ...]


@frozen
class Memorising:
    pile: int
    task: Task


@frozen
class Briefing:
    """The rivals have their look, or an open round is announced."""

    pile: int
    task: Task


@frozen
class Performing:
    pile: int
    task: Task
    clues: int = 0
    """How many of the task's clues have been given."""


@frozen
class Finishing:
    """A pawn is home, and the last verdict may still be corrected."""


@frozen
class Over:
    pass


Phase: TypeAlias = (
    Choosing | Dealing | Trying | Selecting | Memorising | Briefing | Performing | Finishing | Over
)


@frozen(kw_only=True)
class Board:
    """All that lies open on the table."""

    edition: Edition
    house: HouseRules
    mode: Mode
    finish: int
    teams: tuple[Team, ...]
    bench: tuple[int, ...] = ()
    """People who have a seat but are in no team."""
    playing: int = 0
    """The team whose turn it is."""
    pawns: Pawns
    turns: PersistentList[Turn] = field(factory=PersistentList)
    disputable: int | None = None
    """The turn whose verdict can still be corrected."""
    swapped: bool = False
    """Whether this presenter has swapped the card."""

    @property
    def track(self) -> tuple[Colour, ...]:
        return shared_track(self.edition, self.house.methods)

    @property
    def colour(self) -> Colour | None:
        """That of the playing team's cell. The start has none."""
        return None if self.on_start else self.track[self.cell - 1]

    @property
    def sketch_due(self) -> bool:
        """Whether the solo's team-mate draws on the playing team's cell (A24)."""
        return self.house.sketches and self.colour is not None and self.colour.method is Method.DRAW

    @property
    def presenter(self) -> int:
        return self.teams[self.playing].members[0]

    @property
    def cell(self) -> int:
        return self.pawns[self.playing]

    @property
    def on_start(self) -> bool:
        return self.cell == START

    @property
    def disputed(self) -> Turn | None:
        return None if self.disputable is None else self.turns[self.disputable]

    @property
    def human_teams(self) -> list[int]:
        return [index for index, team in enumerate(self.teams) if team.bot is None]

    def team_of(self, seat: int | None) -> int | None:
        return next((index for index, team in enumerate(self.teams) if seat in team.members), None)

    def is_open(self, task: Task | None) -> bool:
        return task is not None and (task.red or self.mode is Mode.THREE)

    def guessing_teams(self, presenting: int, *, open_round: bool) -> list[int]:
        if self.mode is Mode.THREE:
            return [team for team in self.human_teams if team != presenting]
        return self.human_teams if open_round else [presenting]

    def guessers(self, *, open_round: bool) -> list[int]:
        """The seats that guess in this turn."""
        teams = self.guessing_teams(self.playing, open_round=open_round)
        seats = [seat for team in teams for seat in self.teams[team].members]
        return seats if self.mode is Mode.SOLO else [s for s in seats if s != self.presenter]


@frozen
class State:
    board: Board
    phase: Phase
