"""The motions and sounds that show how one state became the next."""

from collections.abc import Iterator
from typing import TypeAlias

from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.moves import STORE_SLOTS
from gamenight.games.zoo.rules.pieces import Cell, Species, Tile
from gamenight.games.zoo.rules.scoring import foods, score
from gamenight.games.zoo.rules.state import (
    ENTRANCE,
    STONE,
    Animal,
    Board,
    BonusInHand,
    Phase,
    State,
)
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.geometry import stance
from gamenight.ports.motion import Appear, Celebrate, CountUp, Fly, Motion, Pop, Send
from gamenight.ports.sound import Sound
from gamenight.ui.html import h

Effect: TypeAlias = Motion | tuple[Sound, float]
"""A sound comes with its delay."""

STEP = 0.35
"""Seconds for a piece to get where it goes."""
DEALING = 0.08
_ARCS = {Species.PENGUIN: 0, Species.SNAKE: 0, Species.KANGAROO: 0.9}


def effects(before: State, after: State, shown: int) -> Iterator[Effect]:
    """`shown` is the seat whose board is the large one."""
    yield from _draft(before, after, shown)
    for seat, (old, new) in enumerate(zip(before.boards, after.boards, strict=True)):
        if old == new or not old.animals or not new.animals:
            continue
        if seat == shown:
            yield from _tray(old, new)
            yield from _sounds(old, new)
        yield from _board(old, new, seat, "" if seat == shown else f"mini{seat}-")


def _draft(before: State, after: State, shown: int) -> Iterator[Effect]:
    if after.phase is Phase.DRAFT and after.played > before.played:
        yield from (Appear(f"market-{n}", delay=DEALING * n) for n in range(len(after.market)))
        yield Pop("when")
    if before.phase is Phase.PLACING and after.phase is Phase.ROUND_END:
        yield from (Pop("leftovers"), ("round", 0))
    if before.phase is not Phase.DRAFT or after.played != before.played:
        return
    takers = {board.hand: seat for seat, board in enumerate(after.boards)}
    for place, tile in enumerate(before.market):
        if not tile or after.market[place]:
            continue
        source, seat = f"market-{place}", takers.get(tile)
        if tile in after.leftovers:
            yield Fly(f"leftover-{len(after.leftovers) - 1}", source=source, seconds=STEP * 1.5)
        elif seat == shown:
            yield from (Fly("tile-hand", source=source, arc=0.3), ("take", 0))
        else:
            taker = "keeper" if seat is None else f"player-{seat}"
            yield from (
                Send(h("span.zoo", art.face(tile)), (source, taker), seconds=STEP * 1.5),
                ("take", 0),
            )


def _tray(old: Board, new: Board) -> Iterator[Effect]:
    if isinstance(new.underway, BonusInHand) and not old.underway:
        yield Fly("tile-bonus", source=f"bonus-{new.underway.tile.terrain}")
    if len(new.store) > len(old.store) and (source := _origin(old, new.store[-1])):
        yield Fly(f"tile-{STORE_SLOTS[len(old.store)]}", source=source)


def _origin(board: Board, tile: Tile) -> str | None:
    """The id of the tray's element that showed this tile."""
    return next((f"grip-{s}" for s, held in turn.playable(board).items() if held == tile), None)


def _laid(old: Board, new: Board) -> list[tuple[Cell, Tile]]:
    return [(cell, tile) for cell, tile in enumerate(new.tiles) if tile and not old.tiles[cell]]


def _arrivals(old: Board, new: Board) -> list[Animal]:
    """The animals that have come home, as they stood before."""
    return [was for was in old.animals if not was.home and new.animals[was.entrance].home]


def piece_motions(old: Board, new: Board, prefix: str) -> Iterator[Motion]:
    """Of the tiles and animals on a board whose ids have this prefix."""
    for cell, tile in _laid(old, new):
        name, source = f"{prefix}laid-{cell}", _origin(old, tile)
        if prefix:
            source = f"{prefix}held" if source in ("grip-hand", "grip-bonus") else None
        yield Fly(name, source=source, seconds=STEP) if source else Appear(name)
    for was, now in zip(old.animals, new.animals, strict=True):
        name = f"{prefix}animal-{now.entrance}"
        if now.home:
            continue
        if was.home or (was.spot == STONE != now.spot and prefix.startswith("mini")):
            yield Appear(name)
        elif stance(old, was) != stance(new, now):
            arc = _ARCS.get(now.species, 0.3) if was.spot != now.spot else 0
            yield Fly(name, arc=arc, seconds=STEP)
        elif was != now:
            yield Pop(name)


def _board(old: Board, new: Board, seat: int, prefix: str) -> Iterator[Effect]:
    yield from piece_motions(old, new, prefix)
    arrivals, gate, total = _arrivals(old, new), f"{prefix}gate", f"total-{seat}"
    for was in arrivals:
        start = (
            f"{prefix}entrance-{was.entrance}"
            if was.spot == ENTRANCE
            else f"{prefix}laid-{was.spot}"
        )
        pen = total if prefix else f"kind-{was.species}"
        walk = (gate, pen) if prefix and was.spot == ENTRANCE else (start, gate, pen)
        yield Send(art.portrait(was.species), walk, size=36 if prefix else 60, seconds=STEP * 1.3)
        yield from (Pop(gate, delay=STEP), Pop(pen, delay=STEP * 2.6), ("home", STEP))
        if not prefix:
            yield Celebrate(gate, delay=STEP * 1.3)
    if not prefix and len(foods(new)) > len(foods(old)):
        yield Pop("larder", delay=STEP)
    if (gain := score(new).total - score(old).total) > 0:
        scorers = [f"{prefix}laid-{cell}" for cell, _ in _laid(old, new)]
        found = [a for a in new.animals if old.animals[a.entrance].spot == STONE != a.spot]
        source = [*scorers, *(f"{prefix}animal-{a.entrance}" for a in found), gate][0]
        yield Send(f"+{gain}", (source, total), size=32, delay=STEP, seconds=STEP * 2)
        yield CountUp(total, start=score(old).total, delay=STEP * 2.5, seconds=STEP)


def _sounds(old: Board, new: Board) -> Iterator[Effect]:
    """Of the player's own turn. Of a rival's, only a pick and a homecoming are heard."""
    spots = [
        (was.spot, now.spot)
        for was, now in zip(old.animals, new.animals, strict=True)
        if was != now
    ]
    if _laid(old, new):
        yield "lay", STEP
        if score(new).total > score(old).total:
            yield "score", STEP * 2.5
    elif spots:
        yield "discover" if (STONE, ENTRANCE) in spots else "step", 0
    elif _tiles_held(new) < _tiles_held(old):
        yield "discard", 0
    elif new.store != old.store or isinstance(new.underway, BonusInHand):
        yield "take", 0


def _tiles_held(board: Board) -> int:
    return len(board.store) + bool(board.hand) + isinstance(board.underway, BonusInHand)
