"""The kitchen's wall, and on it the race strip: a shelf from the start to the chest."""

from gamenight.engine.text import say
from gamenight.games.hunt.rules.editions import DIAMETER, TRIANGLE
from gamenight.games.hunt.rules.geometry import distance
from gamenight.games.hunt.rules.state import State, Won
from gamenight.games.hunt.rules.words import length
from gamenight.games.hunt.screens import art
from gamenight.games.hunt.screens.players import HuntScene, doll, faces, in_turn, still_to_go
from gamenight.ui.html import Element, Node, Region, classes, h
from gamenight.ui.widgets import player_name

_FURNITURE = ("teapot", "cat", "lamp", "window")


def wall(scene: HuntScene) -> Element:
    state = scene.view
    ways = [still_to_go(state, seat) for seat in range(state.seats)]
    shown = ways, state.heroes, list(state.openings), in_turn(state), scene.names, faces(scene)
    return h(
        "div.wall",
        Region("room", None, _room),
        Region(
            "players",
            (shown, state.table.treasure, isinstance(state.phase, Won)),
            lambda: _race(scene, ways),
        ),
    )


def _room() -> Element:
    things = (art.inline(name, cls=name) for name in _FURNITURE)
    return h("div.kitchen", h("span.lamplight"), things, h("p.stage-title", say("Treasure Hunt")))


def _race(scene: HuntScene, ways: list[int | None]) -> Element:
    state, seats = scene.view, range(scene.view.seats)
    placed = [far for far in ways if far is not None]
    racing = len(placed) == len(ways)
    order = sorted(seats, key=lambda seat: -placed[seat]) if racing else list(seats)
    shares = [_share_done(state, far) for far in placed] if racing else [0.0 for _ in seats]

    def racer(seat: int) -> Element:
        far = ways[seat]
        ahead = racing and shares[seat] > 0.02 and far == min(placed) and placed.count(far) == 1
        leads = ahead and not state.settings.together
        return h(
            "li",
            art.portrait(doll(scene, seat, cheering=state.is_home(seat))),
            leads and art.inline("crown", cls="crown"),
            player_name(scene.names[seat]),
            _opening(state, seat)
            if far is None
            else racing and h("span.far", length(far), data_tip=say("Distance to the treasure")),
            id=f"racer-{seat}",
            aria_current=seat == in_turn(state) and "true",
            style=f"--done:{shares[seat]:.3f};--place:{order.index(seat)}",
        )

    return h(
        "div.race",
        art.inline("flag", cls="flag"),
        h("ol.racers", map(racer, seats), aria_label=say("Players")),
        art.inline("chest-open" if isinstance(state.phase, Won) else "chest", cls="goal"),
        cls=classes(lining_up=not racing),
        style=f"--seats:{state.seats};--lead:{max(shares):.3f}",
    )


def _share_done(state: State, far: int) -> float:
    assert state.table.treasure is not None
    whole = distance(TRIANGLE[1], state.table.treasure) - DIAMETER
    return max(0.0, 1 - far / whole)


def _opening(state: State, seat: int) -> Node:
    """The seat's last die in the roll for first player."""
    rolled = tuple(face for faces in state.openings if (face := faces[seat]))
    label = say("Rolled {dice} for first player", dice=rolled)
    dice = (art.inline(f"die-{face}") for face in rolled[-1:])
    return bool(rolled) and h("span.opening", dice, role="img", aria_label=label, data_tip=label)
