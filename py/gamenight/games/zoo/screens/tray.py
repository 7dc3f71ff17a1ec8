"""The player's tray: the tile in hand, the store, what is still to do, and the buttons."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from gamenight.engine.text import Text, say, say_in
from gamenight.game_api.stage_parts import undo_button
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.moves import (
    STORE_SLOTS,
    WAKE,
    Bonus,
    Discard,
    End,
    Move,
    Pass,
    Place,
    Source,
    Store,
)
from gamenight.games.zoo.rules.pieces import (
    BONUS_TILES,
    STARS,
    STORE_SIZE,
    Action,
    Terrain,
    Tile,
    cell_name,
)
from gamenight.games.zoo.rules.state import Board, BonusInHand, Migration, Phase, SecondStep
from gamenight.games.zoo.rules.words import (
    ACTIONS,
    ACTIONS_AS_OBJECT,
    EFFECTS,
    herd_as_object,
    tile_name,
)
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.choices import Choices
from gamenight.games.zoo.screens.dragging import drag, grip
from gamenight.games.zoo.screens.labels import explained, tile_tip
from gamenight.ports.display import Display
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import button, flag, icon, icon_button

MOST_FACES = 4
"""Of the animals that a discard would move, the button has room for this many."""


def tray(choices: Choices, display: Display) -> Element:
    board = choices.board

    def held(source: Source, tile: Tile) -> Element:
        live = source in choices.tiles
        return h(
            "button.piece",
            grip(choices.picked, source, tile),
            aria_label=tile_name(tile),
            aria_pressed=flag(source is choices.source) if live else None,
            data_tip=None if choices.picked.drag else tile_tip(tile),
            data_drag=live,
            data_final=source is choices.source and source in STORE_SLOTS,
            on_pointer=partial(drag, display, choices, source) if live else None,
            **choices.control(f"tile-{source}", partial(choices.click_tile, source), live=live),
        )

    hand = board.hand and held(Source.HAND, board.hand)
    if isinstance(board.underway, BonusInHand):
        hand = held(Source.BONUS, board.underway.tile)
    to_do = list(_to_do(choices))
    store = say("Store") if len(board.store) < STORE_SIZE else say("Full store")
    return h(
        "div.tray",
        _part("to-do", say("To do"), to_do),
        _part("hand", say("In hand"), hand or h("span.vacant")),
        _part("store", store, map(held, STORE_SLOTS, board.store), _free_slots(choices)),
        h("div.deeds", _deeds(choices)),
        _discard(choices),
        undo_button(choices.scene),
        cls=classes(holding=hand, busy=to_do),
    )


def in_hand(board: Board) -> Tile | None:
    """A bonus tile comes before the one from the market."""
    return board.underway.tile if isinstance(board.underway, BonusInHand) else board.hand


def holdings(board: Board, prefix: str) -> Element:
    """A rival's hand and store."""
    hand = in_hand(board)

    def shown(tile: Tile | None, id: str | None = None) -> Element:
        if tile is None:
            return h("span.vacant")
        words = {"aria_label": tile_name(tile), "data_tip": tile_tip(tile)}
        return h("span.piece", art.face(tile), id=id, role="img", **words)

    return h(
        "div.holdings",
        _part("hand", say("In hand"), shown(hand, f"{prefix}held"), map(_pending, board.pending)),
        _part("store", say("Store"), map(shown, (*board.store, None, None)[:STORE_SIZE])),
    )


def _part(kind: str, title: Text, *content: Node) -> Element:
    pieces = h("div.pieces", content)
    return h("div.part", h("h2", title), pieces, cls=kind, role="group", aria_label=title)


def _free_slots(choices: Choices) -> Iterator[Node]:
    """The first free slot is the button that stores, so a full store has none."""
    free, basket = STORE_SIZE - len(choices.board.store), art.portrait("basket")
    tip = say("The store keeps two tiles for a later turn.")
    if choices.source and choices.offers(move := Store(choices.source)):
        free -= 1
        words = {"aria_label": say_in("verb", "Store"), "data_tip": tip}
        yield _button(choices, move, basket, data_drop=True, **words)
    yield [h("span.vacant", basket, data_tip=tip)] * free


def _deeds(choices: Choices) -> Iterator[Node]:
    """The buttons that carry the turn on."""
    source, tile, cell = choices.source, choices.tile, choices.chosen
    if source and tile and cell is not None and choices.halving:
        for half in tile.actions:
            words = {"aria_label": ACTIONS[half], "data_tip": EFFECTS[half]}
            yield _button(choices, Place(source, cell, half), art.symbol(half), cls="half", **words)
        gold = choices.gold == "cancel"
        yield icon_button(
            "cancel", "x", say("Cancel"), choices.cancel, data_move=True, data_hint=gold
        )
    elif tile and cell is not None:
        label = icon("check"), say("Lay on {cell}", cell=cell_name(cell))
        lay = partial(choices.click_cell, cell)
        yield button("lay", label, lay, cls="primary", data_move=True, data_final=True)
    elif tile:
        yield h("span.vacant.wanted", say("Pick a cell"))
    elif choices.moves and choices.state.phase is Phase.DRAFT:
        yield h("span.vacant.wanted", say("Pick a tile"))
    elif (choices.ways or choices.hidden) and not choices.offers(Bonus(Terrain.SAND)):
        walking = choices.animal is not None and choices.ways[choices.animal] != [WAKE]
        yield h("span.vacant.wanted", say("Pick its way") if walking else say("Pick an animal"))
    for terrain, bonus in BONUS_TILES.items():
        if choices.offers(Bonus(terrain)):
            words = {"aria_label": tile_name(bonus), "data_tip": tile_tip(bonus)}
            yield h("button.piece", art.face(bonus), **words, **choices.making(Bonus(terrain)))
    if choices.offers(Pass()):
        yield _button(choices, Pass(), say("Pass"))
    if choices.offers(End()) and not source:
        yield _button(choices, End(), say("End the turn"), cls="primary")


def _discard(choices: Choices) -> Node:
    board, source, tile = choices.board, choices.source, choices.tile
    if not (source and tile and choices.offers(Discard(source))) or choices.halving:
        return None
    herd = [board.animals[index].species for index in turn.migrants(board, tile.terrain)]
    moved = say("That moves your {animal}.", animal=herd_as_object(herd)) if herd else None
    more = len(herd) > MOST_FACES and f"+{len(herd) - MOST_FACES}"
    who: Node = map(art.portrait, herd[:MOST_FACES]), more
    label = (
        say("Discard"),
        h("small", who if herd else say("nobody moves")),
        h("span.unseen", moved),
    )
    return _button(choices, Discard(source), label, cls="discard", data_tip=moved, data_drop=True)


def _to_do(choices: Choices) -> Iterator[Node]:
    board = choices.board
    if isinstance(board.underway, SecondStep):
        yield _pending(Action.DOUBLE, cls="half-done")
    elif isinstance(board.underway, Migration):
        yield _migrants(board, board.underway)
    for action, count in Counter(board.pending).items():
        if len(choices.spends) > 1 and action in choices.spends:
            yield h(
                "button.token",
                _counted(action, count),
                aria_label=ACTIONS[action],
                aria_pressed=flag(action is choices.spend),
                **choices.control(
                    f"spend-{action}", partial(choices.click_spend, action), live=True
                ),
            )
        else:
            yield _pending(action, count)
    if choices.tile and choices.previewed is not None:
        fired = turn.fired(board, choices.tile, choices.previewed)
        for action, count in Counter(f.action for f in fired if f.action not in STARS).items():
            yield h("span.token.coming", _counted(action, count))


def _migrants(board: Board, migration: Migration) -> Element:
    waiting = [a for a in board.animals if a.entrance in (migration.sprinter, *migration.animals)]
    names = herd_as_object(animal.species for animal in waiting)
    words = say("You have yet to move your {animal}.", animal=names)
    figures = (art.portrait(animal.species) for animal in waiting)
    looks = f"{migration.terrain} {classes(many=len(waiting) > MOST_FACES)}"
    return h("span.migrants", figures, cls=looks, **explained(words))


def _counted(action: Action, count: int) -> Node:
    return art.symbol(action), count > 1 and h("span.times", data_text=count)


def _pending(action: Action, count: int = 1, cls: str | None = None) -> Element:
    words = say(
        "You have yet to use {action}. {effect}",
        action=ACTIONS_AS_OBJECT[action],
        effect=EFFECTS[action],
    )
    return h("span.token", _counted(action, count), cls=cls, **explained(words))


def _button(choices: Choices, move: Move, *label: Node, **attributes: object) -> Element:
    return h("button.button", label, **choices.making(move), **attributes)
