"""The course of the night: the round and draft, the market's stall and the leftovers."""

from collections.abc import Mapping
from functools import partial
from typing import TypeAlias

from gamenight.engine.text import say
from gamenight.games.zoo.rules.draft import leading_terrain, market_size
from gamenight.games.zoo.rules.moves import Take
from gamenight.games.zoo.rules.pieces import DRAFTS_PER_ROUND, ROUNDS, Tile
from gamenight.games.zoo.rules.state import Phase, State
from gamenight.games.zoo.rules.words import ON_TERRAIN, tile_name
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.choices import Choices
from gamenight.games.zoo.screens.labels import explained_group, round_and_draft, tile_tip
from gamenight.games.zoo.screens.players import seat_colour
from gamenight.ui.html import Element, Node, Region, classes, h
from gamenight.ui.widgets import player_name

Sales: TypeAlias = Mapping[int, tuple[Tile, int | None]]
"""For a place of the market, the tile that was taken from it and the seat that did. None is Leo."""


def sales_after(known: Sales, before: State, after: State) -> Sales:
    """The state forgets who took what, so the stage keeps it from one scene to the next."""
    same_draft = before.played == after.played and len(before.market) == len(after.market)
    sales = dict(known) if same_draft else {}
    takers: dict[Tile | None, int | None] = {b.hand: seat for seat, b in enumerate(after.boards)}
    if after.leo and after.leo.took:
        takers[after.leo.took] = None
        if after.phase is Phase.DRAFT:
            sales[after.market.index(None)] = after.leo.took, None
    for place, tile in enumerate(before.market if same_draft else ()):
        if tile and tile in takers:
            sales[place] = tile, takers[tile]
    return {place: sale for place, sale in sales.items() if not after.market[place]}


def clock(state: State) -> Region:
    def dot(played: int) -> Element:
        return h("i", cls=classes(past=played < state.played, now=played == state.played))

    def build() -> Element:
        starts = range(0, ROUNDS * DRAFTS_PER_ROUND, DRAFTS_PER_ROUND)
        return h(
            "div.when",
            h("span", say("Round {n}/{of}", n=state.round, of=ROUNDS)),
            h("span", say("Draft {n}/{of}", n=state.draft, of=DRAFTS_PER_ROUND)),
            h("div.nights", (h("span", map(dot, range(n, n + DRAFTS_PER_ROUND))) for n in starts)),
            **explained_group(round_and_draft(state)),
        )

    return Region("when", state.played, build)


def stall(choices: Choices, sales: Sales) -> Region:
    state = choices.state
    offer = state.phase is Phase.DRAFT and choices.key
    key = state.market, sales, choices.scene.names, offer
    return Region("stall", key, partial(_stall, choices, sales))


def _stall(choices: Choices, sales: Sales) -> Element:
    state = choices.state

    def offer(place: int) -> Node:
        if tile := state.market[place] if state.market else None:
            words = {"aria_label": tile_name(tile), "data_tip": tile_tip(tile)}
            return h("button.piece", art.face(tile), **words, **choices.making(Take(place)))
        if place not in sales:
            return h("span.vacant", id=f"market-{place}")
        tile, seat = sales[place]
        name = player_name(say("Leo") if seat is None else choices.scene.names[seat])
        colour = None if seat is None else seat_colour(seat)
        return h(
            "span.piece.sold",
            art.face(tile),
            name,
            id=f"market-{place}",
            style=colour,
            aria_hidden="true",
        )

    count = market_size(state)
    wares = h(
        "div.market",
        map(offer, range(count)),
        style=f"--count:{count}",
        cls=classes(numbered=state.leo),
    )
    return h("div.stall", h("h2", say("Market")), wares, role="group", aria_label=say("Market"))


def leftovers(tiles: tuple[Tile, ...]) -> Region:
    return Region("leftovers", tiles, partial(_leftovers, tiles))


def _leftovers(tiles: tuple[Tile, ...]) -> Element:
    leader = leading_terrain(tiles)
    words = say("Each draft leaves a tile here. Their commonest terrain moves animals at the end.")
    caption = say("Leftovers")
    if leader:
        where = ON_TERRAIN[leader]
        words = say("As the leftovers stand, animals {where} move at the round’s end.", where=where)
        caption = say("Animals {where} move at the round’s end", where=where)

    def piece(number: int, tile: Tile) -> Element:
        looks = classes(leading=tile.terrain is leader)
        spoken = {"role": "img", "aria_label": tile_name(tile)}
        return h("span.piece", art.face(tile), cls=looks, id=f"leftover-{number}", **spoken)

    vacant = [h("span.vacant")] * (DRAFTS_PER_ROUND - len(tiles))
    row = h("div.pieces", (piece(number, tile) for number, tile in enumerate(tiles)), vacant)
    return h("div.leftovers", row, h("small", caption), **explained_group(words))
