"""The end screen: how far each team got, a gallery of the drawings, and the other tasks."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.games.activity.referee.notes import drawing_in
from gamenight.games.activity.rules.moves import Task
from gamenight.games.activity.rules.state import Board, Turn
from gamenight.games.activity.screens import art
from gamenight.games.activity.screens.drawings import drawing_file, sketch
from gamenight.games.activity.screens.roles import Roles
from gamenight.ports.device import NO_PICTURE, Files, file_stem
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import button, dialog, icon, icon_button, player_name


class _Played(NamedTuple):
    number: int
    turn: Turn
    task: Task
    strokes: tuple[str, ...]


class Summary(NamedTuple):
    files: Files
    enlarged: int | None
    """The number of the turn whose drawing is shown large."""
    enlarge: Callable[[int | None], object]

    def render(self, roles: Roles) -> Element:
        played = [
            _Played(number, turn, turn.task, drawing_in(roles.scene.notes, number))
            for number, turn in enumerate(roles.board.turns)
            if turn.task
        ]
        drawn = [item for item in played if item.strokes]
        others = [item for item in played if not item.strokes]
        places = (_place(roles, team) for team in roles.ranking)
        return h(
            "div.activity.evening",
            h("ol.places", places),
            bool(drawn)
            and (
                h("h3", say("The evening’s drawings")),
                h("ol.gallery", (self._exhibit(roles, item) for item in drawn)),
            ),
            bool(others)
            and (
                h("h3", say("The other tasks") if drawn else say("The evening’s tasks")),
                h("ol.played", map(_chip, others)),
            ),
            [
                self._viewer(roles, drawn, n)
                for n, d in enumerate(drawn)
                if d.number == self.enlarged
            ],
            data_showcase=True,
        )

    def _exhibit(self, roles: Roles, item: _Played) -> Element:
        snapshot = h(
            "button.snapshot",
            sketch(f"sketch-{item.number}", item.strokes),
            h("span.caption", _mark(item.turn), h("bdi", item.task.text)),
            _artist(roles, item.turn),
            id=f"drawing-{item.number}",
            type="button",
            aria_haspopup="dialog",
            on_click=partial(self.enlarge, item.number),
        )
        return h("li", snapshot)

    def _viewer(self, roles: Roles, drawn: list[_Played], place: int) -> Element:
        item = drawn[place]
        back, on = (
            partial(self.enlarge, drawn[(place + step) % len(drawn)].number) if drawn[1:] else None
            for step in (-1, 1)
        )
        save = partial(self._save, roles, item)
        return dialog(
            "viewer",
            h("bdi", item.task.text),
            sketch("enlarged", item.strokes),
            foot=h(
                "div.viewer-keys",
                _artist(roles, item.turn),
                icon_button("previous-drawing", "chevron-left", say("Previous drawing"), back),
                icon_button("next-drawing", "chevron-right", say("Next drawing"), on),
                button("save-drawing", (icon("download"), say("Save")), save, cls="primary"),
            ),
            close=partial(self.enlarge, None),
            cls="viewer",
        )

    def _save(self, roles: Roles, item: _Played) -> None:
        stem = file_stem(item.task.text) or "drawing"
        failed = partial(roles.scene.refuse, Refusal(NO_PICTURE))
        self.files.download_picture(f"{stem}.png", drawing_file(item.strokes), failed)


def _place(roles: Roles, team: int) -> Element:
    board, won = roles.board, team in roles.leaders
    return h(
        "li",
        art.mascot(team, cheering=won),
        h("div.grow", h("b", player_name(roles.team(team))), _sources(board, team)),
        h("b.reached", board.pawns[team], id=f"reached-{team}"),
        cls=f"team-{team} " + classes(first=won),
        style=f"--share:{100 * board.pawns[team] // board.finish}%",
    )


def _sources(board: Board, team: int) -> Element:
    changes = [(turn.team == team, turn.after[team] - turn.before[team]) for turn in board.turns]
    own = sum(cells for presenting, cells in changes if presenting)
    guessed = sum(cells for presenting, cells in changes if not presenting and cells > 0)
    lost = sum(-cells for _, cells in changes if cells < 0)
    parts = (
        say("+{cells} from own turns.", cells=own),
        guessed and say("+{cells} from rivals’ tasks.", cells=guessed),
        lost and say("−{cells} from being pushed back.", cells=lost),
    )
    shown = enumerate(part for part in parts if part)
    return h("p", ((h("span", part, id=f"source-{team}-{n}"), " ") for n, part in shown))


def _artist(roles: Roles, turn: Turn) -> Element:
    return h("span.artist", art.mascot(turn.team), player_name(roles.names[turn.presenter]))


def _chip(item: _Played) -> Element:
    words = h("bdi", item.task.text)
    return h("li", art.symbol(item.task.colour), words, _mark(item.turn))


def _mark(turn: Turn) -> Node:
    if turn.verdict.guesser is not None:
        return h("span.yes", icon("check", say("Guessed")))
    return h("span.no", icon("x", say("Foul") if turn.verdict.foul else say("Not guessed")))
