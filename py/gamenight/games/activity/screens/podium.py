"""The end screen's picture: the teams' mascots on a podium."""

from gamenight.game_api.stage_parts import tableau
from gamenight.games.activity.screens import art
from gamenight.games.activity.screens.roles import Roles
from gamenight.ui.html import Element, h
from gamenight.ui.widgets import piece

_GROUND = 214
_STEPS = ((0, 112, 72, 140), (-98, 84, 46, 84), (94, 76, 32, 76), (164, 64, 22, 62))
"""From the first place on: a step's middle, width and height, and its mascot's size."""


def podium(roles: Roles) -> Element:
    steps = [_step(roles, team, *at) for team, at in zip(roles.ranking, _STEPS, strict=False)]
    return tableau(
        "activity podium",
        _GROUND + 12,
        h("path.far-hill", d="M-900 170H-300Q-140 130 0 164T300 156H900V240H-900z"),
        h("path.near-hill", d="M-900 196H-300Q0 164 300 196H900V240H-900z"),
        piece("activity/start", -204, 112, 72),
        len(steps) < 3 and piece("activity/finish", 84, 124, 88),
        steps[::-1],
    )


def _step(roles: Roles, team: int, x: int, width: int, height: int, size: int) -> Element:
    won, top = team in roles.leaders, _GROUND - height
    mascot = art.mascot_art(team, cheering=won)
    return h(
        "g",
        h("rect.block", x=x - width // 2, y=top, width=width, height=height, rx=7),
        won and piece("activity/trophy", x - height * 3 // 8, top + height // 8, height * 3 // 4),
        h("g", piece(mascot, x - size // 2, top - size + 4, size), cls="victor" if won else None),
        cls=f"team-{team}",
    )
