"""The roles that the people at this device have in the current turn."""

from functools import cached_property
from typing import TypeAlias

from gamenight.engine.text import Text, say
from gamenight.game_api.scene import Scene
from gamenight.games.activity.referee.notes import foul_caller, sand_in
from gamenight.games.activity.rules.editions import Method
from gamenight.games.activity.rules.moves import Move, Task
from gamenight.games.activity.rules.scoring import leaders
from gamenight.games.activity.rules.state import Mode
from gamenight.games.activity.rules.steps import colours_due
from gamenight.games.activity.rules.view import Step, View
from gamenight.games.activity.rules.wording import team_name

ActivityScene: TypeAlias = Scene[Move, View]
_PRESENTERS_STEPS = (Step.CHOOSING, Step.SELECTING, Step.MEMORISING, Step.BRIEFING)


class Roles:
    """One device may hold everybody, a few players, or nobody."""

    def __init__(self, scene: ActivityScene) -> None:
        self.scene = scene
        self.view = scene.view
        self.board = board = scene.view.board
        self.names = scene.names
        self.solo = board.mode is Mode.SOLO
        self.live = bool(scene.as_seat) and scene.result is None
        """False in a diagram or a review."""
        self.presenting = board.presenter in scene.mine
        self.judging = self.live and (self.presenting or scene.host)
        people = {seat for team in board.human_teams for seat in board.teams[team].members}
        self.apart = self.live and not people <= set(scene.mine)
        """Whether some players are at other devices."""
        guessers = board.guessers(open_round=self.view.open_round)
        self.guessers = [seat for seat in scene.mine if seat in guessers]
        self.rivals = [s for s in scene.mine if s in people and board.team_of(s) != board.playing]
        self.sand = (
            sand_in(scene.notes) if self.live and self.view.step is Step.PERFORMING else None
        )
        self.bot_plays = board.teams[board.playing].bot is not None
        self.between_turns = self.view.step is Step.CHOOSING and not self.bot_plays
        self.decided = scene.result is not None or board.finish in board.pawns
        self.red = self.view.open_round and board.mode is not Mode.THREE
        """Whether this is an open round. Among three, every turn is open and none is red."""
        self.paused = bool(self.sand and self.sand.paused)
        self.stalled = self.live and "away" in scene.notes and self.view.step in _PRESENTERS_STEPS
        """Whether all wait for a presenter who is not connected."""
        self.foul_caller = foul_caller(scene.notes, len(self.names))

    @property
    def presenter(self) -> Text | str:
        return self.names[self.board.presenter]

    def team(self, team: int) -> Text | str:
        return team_name(self.board, team, self.names)

    def members(self, team: int) -> Text:
        seats = sorted(self.board.teams[team].members)
        return say("{names}", names=tuple(self.names[seat] for seat in seats))

    @property
    def method(self) -> Method | None:
        """This turn's method, if its cell or its task has settled that."""
        if self.decided or self.bot_plays:
            return None
        colours = (self.view.colour,) if self.view.colour else colours_due(self.board)
        methods = {colour.method for colour in colours}
        return methods.pop() if len(methods) == 1 else None

    @property
    def leaders(self) -> list[int]:
        """The winning teams, or until there are any, those that are furthest on."""
        winners = self.scene.result.winners if self.scene.result else ()
        teams = range(len(self.board.teams))
        won = [team for team in teams if set(self.board.teams[team].members) & {*winners}]
        return won or leaders(self.board, [*teams])

    @property
    def ranking(self) -> list[int]:
        pawns, ahead = self.board.pawns, self.leaders
        return sorted(range(len(pawns)), key=lambda team: (team not in ahead, -pawns[team]))

    @property
    def focus_cell(self) -> int:
        return max(self.board.pawns) if self.decided else self.board.cell

    def seat(self, seat: int) -> ActivityScene:
        scene = self.scene
        return scene.as_seat(seat) if scene.as_seat and seat != scene.me else scene

    @cached_property
    def secret(self) -> tuple[Task, ...]:
        """The card or the task, if anyone here may see it."""
        if self.view.secret or not self.rivals:
            return self.view.secret
        return self.seat(self.rivals[0]).view.secret

    def order(self, move: Move, seat: int | None = None) -> None:
        """Ask the referee for a move that is not simply the acting seat's to make."""
        scene = self.scene if seat is None else self.seat(seat)
        scene.signal({"order": str(move), "ply": scene.ply})

    def decide(self, move: Move) -> None:
        """Play as the acting seat, or else as the host."""
        if move in self.scene.moves:
            self.scene.play(move)
        else:
            self.order(move)
