"""Beside the board: the store, and whatever the decision needs: the market, a tile or actions."""

from collections.abc import Iterator
from functools import partial

from gamenight.engine.text import Text, say, say_in, say_n
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.moves import (
    STORE_SLOTS,
    Bonus,
    Discard,
    End,
    Move,
    Pass,
    Place,
    Source,
    Store,
    Take,
)
from gamenight.games.zoo.rules.pieces import BONUS_TILES, Action, Tile
from gamenight.games.zoo.rules.state import Board, BonusInHand, Migration, Phase, SecondStep
from gamenight.games.zoo.rules.words import ACTIONS, EFFECTS, SPECIES, tile_name
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.choices import Choices
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import flag, icon_button, picture


def tray(choices: Choices) -> Element:
    drafting = choices.state.phase is Phase.DRAFT
    return h(
        "div.tray",
        _section("market", say("Market"), _market(choices))
        if drafting
        else _section("hand", _turn_title(choices.board), _turn(choices)),
        _section("store", say("Store"), _store(choices)),
    )


def holdings(board: Board) -> Element:
    """A rival's hand, store and pending actions."""
    return h(
        "div.tray",
        _section("hand", say("In hand"), (_looked_at(board.hand), map(_pending, board.pending))),
        _section("store", say("Store"), map(_looked_at, (*board.store, None, None)[:2])),
    )


def _turn_title(board: Board) -> Text:
    holding = board.hand or isinstance(board.underway, BonusInHand)
    return (
        say("Still to do") if not holding and (board.pending or board.underway) else say("In hand")
    )


def _section(kind: str, title: Text, content: Node) -> Element:
    pieces = h("div.pieces", content)
    return h("div", h("h2", title), pieces, cls=f"part {kind}", role="group", aria_label=title)


def _looked_at(tile: Tile | None, empty: Text | None = None) -> Element:
    if tile is None:
        return h("span.slot", data_tip=empty)
    words = {"aria_label": tile_name(tile), "data_tip": art.tile_tip(tile)}
    return h("span.piece", art.face(tile), role="img", **words)


def _piece(tile: Tile, **attributes: object) -> Element:
    words = {"aria_label": tile_name(tile), "data_tip": art.tile_tip(tile)}
    return h("button.piece", art.face(tile), **words, **attributes)


def _market(choices: Choices) -> Iterator[Node]:
    for place, tile in enumerate(choices.state.market):
        yield _piece(tile, **choices.making(Take(place))) if tile else _looked_at(None)


def _held(choices: Choices, source: Source, tile: Tile) -> Element:
    live = source in choices.tiles
    return _piece(
        tile,
        aria_pressed=flag(source is choices.source) if live else None,
        **choices.control(f"tile-{source}", partial(choices.click_tile, source), live=live),
    )


def _store(choices: Choices) -> Iterator[Node]:
    empty = say("The store keeps two tiles for a later turn.")
    for source, tile in zip(STORE_SLOTS, (*choices.board.store, None, None), strict=False):
        yield _held(choices, source, tile) if tile else _looked_at(None, empty)


def _turn(choices: Choices) -> Iterator[Node]:
    board, source, tile = choices.board, choices.source, choices.tile
    if source and tile and choices.picked.cell is not None and choices.halving:
        for half in tile.actions:
            move = Place(source, choices.picked.cell, half)
            label = art.symbol(half), ACTIONS[half]
            yield _button(choices, move, label, cls="stacked half", data_tip=EFFECTS[half])
        yield _cancel(choices)
        return
    if isinstance(board.underway, BonusInHand):
        yield _held(choices, Source.BONUS, board.underway.tile)
    elif board.hand:
        yield _held(choices, Source.HAND, board.hand)
    if source and tile:
        yield _tile_buttons(choices, source, tile)
    else:
        yield _actions(choices)
    if choices.offers(Pass()):
        yield _button(choices, Pass(), say("Pass"))
    if choices.offers(End()) and not source:
        yield _button(choices, End(), say("End the turn"), cls="primary")


def _cancel(choices: Choices) -> Element:
    def cancel() -> None:
        choices.picked.cell = None

    return icon_button(
        "cancel", "x", say("Cancel"), cancel, data_move=True, data_hint=choices.gold == "cancel"
    )


def _tile_buttons(choices: Choices, source: Source, tile: Tile) -> Iterator[Node]:
    if source not in STORE_SLOTS:
        yield _button(choices, Store(source), say_in("verb", "Store"))
    herd = [choices.board.animals[index] for index in turn.migrants(choices.board, tile.terrain)]
    names = tuple(SPECIES[animal.species] for animal in herd)
    moved = say_n(
        "Moves {n} animal: {names}.", "Moves {n} animals: {names}.", len(herd), names=names
    )
    pictures = [picture(art.PICTURES[animal.species]) for animal in herd]
    who = h("span.who", (pictures, h("span.unseen", moved)) if herd else say("nobody moves"))
    tip = moved if herd else None
    yield _button(choices, Discard(source), say("Discard"), who, cls="stacked", data_tip=tip)


def _actions(choices: Choices) -> Iterator[Node]:
    board = choices.board
    if isinstance(board.underway, SecondStep):
        yield _pending(Action.DOUBLE, cls="half-done")
    elif isinstance(board.underway, Migration):
        yield _migrants(board, board.underway)
    for action in dict.fromkeys(board.pending):
        count = board.pending.count(action)
        if len(choices.spends) > 1 and action in choices.spends:
            yield h(
                "button.action",
                _counted(action, count),
                aria_label=ACTIONS[action],
                aria_pressed=flag(action is choices.spend),
                **choices.control(
                    f"spend-{action}", partial(choices.click_spend, action), live=True
                ),
            )
        else:
            yield _pending(action, count)
    for terrain, tile in BONUS_TILES.items():
        if choices.offers(Bonus(terrain)):
            yield _piece(tile, cls="bonus", **choices.making(Bonus(terrain)))


def _migrants(board: Board, migration: Migration) -> Element:
    waiting = [a for a in board.animals if a.entrance in (migration.sprinter, *migration.animals)]
    words = say("Still to move: {names}", names=tuple(SPECIES[a.species] for a in waiting))
    figures = (picture(art.PICTURES[animal.species]) for animal in waiting)
    return h("span.migrants", figures, cls=migration.terrain, **art.explained(words))


def _counted(action: Action, count: int) -> Node:
    return art.symbol(action), count > 1 and h("span.badge", data_text=count)


def _pending(action: Action, count: int = 1, cls: str | None = None) -> Element:
    words = say("Pending: {action}. {effect}", action=ACTIONS[action], effect=EFFECTS[action])
    return h("span.action", _counted(action, count), cls=cls, **art.explained(words))


def _button(choices: Choices, move: Move, *label: Node, **attributes: object) -> Element:
    return h("button.button", label, **choices.making(move), **attributes)
