"""The roles that the people at this device have in the current turn."""

from functools import cached_property
from typing import TypeAlias

from gamenight.engine.text import Text
from gamenight.game_api.scene import Scene
from gamenight.games.activity.referee.notes import foul_caller, sand_in
from gamenight.games.activity.rules.moves import Move, Task
from gamenight.games.activity.rules.state import Mode
from gamenight.games.activity.rules.view import Step, View
from gamenight.games.activity.rules.wording import team_name

ActivityScene: TypeAlias = Scene[Move, View]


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
        self.between_turns = self.view.step is Step.CHOOSING and not board.teams[board.playing].bot
        self.paused = bool(self.sand and self.sand.paused)
        self.foul_caller = foul_caller(scene.notes, len(self.names))

    @property
    def presenter(self) -> Text | str:
        return self.names[self.board.presenter]

    def team(self, team: int) -> Text | str:
        return team_name(self.board, team, self.names)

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
