"""How the game stands: the players, the round, the leftovers, the species and the food."""

from collections.abc import Callable
from functools import partial

from gamenight.engine.text import Text, say, say_n
from gamenight.game_api.scene import Scene
from gamenight.games.zoo.rules import scoring
from gamenight.games.zoo.rules.draft import leading_terrain
from gamenight.games.zoo.rules.edition import Edition
from gamenight.games.zoo.rules.moves import Move
from gamenight.games.zoo.rules.pieces import (
    DRAFTS_PER_ROUND,
    FIGURES_PER_SPECIES,
    ROUNDS,
    Food,
    Species,
    Tile,
)
from gamenight.games.zoo.rules.state import LEO, Board, Leo, State
from gamenight.games.zoo.rules.words import FOODS, GAITS, ON_TERRAIN, SPECIES, reward, tile_name
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.board import miniature
from gamenight.ui.html import Element, Node, Region, classes, h
from gamenight.ui.widgets import icon, picture, player_name


def players(
    scene: Scene[Move, State], gains: dict[int, tuple[int, int]], inspect: Callable[[int], object]
) -> Element:
    """`gains` holds each seat's latest points, with the ply that brought them."""
    state = scene.view

    def player(seat: int, board: Board) -> Element:
        ply, gain = gains.get(seat, (0, 0))
        return h(
            "button.player",
            miniature(f"miniature-{seat}", board),
            h(
                "span.about",
                player_name(scene.names[seat]),
                h(
                    "span.total",
                    h("strong", scoring.score(board).total),
                    _moon_token() if state.moon == seat else None,
                    seat != scene.me and board.hand is not None and art.face(board.hand),
                ),
                h("span.herd", (picture(art.PICTURES[a.species]) for a in scoring.at_home(board))),
            ),
            gain > 0 and h("span.gain", f"+{gain}", id=f"gain-{seat}-{ply}", aria_hidden="true"),
            seat in state.acting and h("span.acting", icon("hourglass", say("To move"))),
            id=f"player-{seat}",
            type="button",
            cls=classes(me=seat == scene.me, due=seat in state.acting),
            title=say("Show this board and its score"),
            on_click=partial(inspect, seat),
        )

    return h(
        "div.players",
        (player(seat, board) for seat, board in enumerate(state.boards)),
        _leo(state.leo, state.moon == LEO) if state.leo else None,
        cls=classes(many=len(state.boards) > 2),
    )


def _moon_token() -> Element:
    words = say("The moon token: this player picks first.")
    return h("span.moon-token", art.moon(), **art.explained(words))


def _leo(leo: Leo, has_moon: bool) -> Element:
    words = say("Leo takes one tile of each market out of the game.")
    card: Node = None
    if leo.card:
        first, second = (place + 1 for place in leo.card)
        words = say(
            "Leo’s card: he takes tile {first} of the market, or tile {second} if that is gone.",
            first=first,
            second=second,
        )
        card = h("span.leo-card", h("strong", first), "›", second)
    return h(
        "div.player.leo",
        picture(art.LEO_PICTURE),
        h(
            "span.about",
            say("Leo"),
            h(
                "span.total",
                card,
                has_moon and _moon_token(),
                art.face(leo.took) if leo.took else None,
            ),
            h("span.full.note", words),
        ),
        **_explained(words),
    )


def standing(state: State, board: Board) -> Region:
    at_home = [animal.species for animal in scoring.at_home(board)]
    foods = scoring.foods(board)

    def build() -> Element:
        cards = (_species(state.edition, kind, at_home.count(kind)) for kind in state.species)
        return h(
            "div.standing", _night(state), h("div.species", cards), _food(state.edition, foods)
        )

    return Region("standing", (state.played, state.leftovers, state.species, at_home, foods), build)


def _explained(words: Text) -> dict[str, object]:
    return {"role": "group", "aria_label": words, "data_tip": words, "tabindex": 0}


def _night(state: State) -> Node:
    when = say(
        "Round {round} of {rounds}, draft {draft} of {drafts}",
        round=state.round,
        rounds=ROUNDS,
        draft=state.draft,
        drafts=DRAFTS_PER_ROUND,
    )
    rounds = h("span", say("Round {n}/{of}", n=state.round, of=ROUNDS))
    drafts = h("span", say("Draft {n}/{of}", n=state.draft, of=DRAFTS_PER_ROUND))
    brief = h("span.brief", rounds, drafts, aria_hidden="true")
    heading = h("div.when", brief, h("h2.full", when), **_explained(when))
    return heading, leftover_row(state.leftovers)


def leftover_row(leftovers: tuple[Tile, ...]) -> Element:
    leader = leading_terrain(leftovers)
    words = (
        say(
            "As the leftovers stand, animals {where} move at the round’s end.",
            where=ON_TERRAIN[leader],
        )
        if leader
        else say("Each draft leaves a tile here. Their commonest terrain moves animals at the end.")
    )

    def piece(tile: Tile) -> Element:
        looks = classes(leading=tile.terrain is leader)
        return h("span.piece", art.face(tile), cls=looks, role="img", aria_label=tile_name(tile))

    slots = [h("span.slot")] * (DRAFTS_PER_ROUND - len(leftovers))
    pieces = h("div.pieces", map(piece, leftovers), slots)
    return h("div.leftovers", pieces, h("p.full.note", words), **_explained(words))


def moons(edition: Edition, species: Species) -> Element:
    count = edition.cards[species].moons
    label = say_n("{n} moon", "{n} moons", count)
    return h("span.moons", (art.moon() for _ in range(count)), role="img", aria_label=label)


def _species(edition: Edition, species: Species, home: int) -> Element:
    words = say(
        "{card} At home so far: {home}.", card=art.species_card(edition, species), home=home
    )
    pips = (h("i", cls=classes(on=n < home)) for n in range(FIGURES_PER_SPECIES))
    portrait = h("span.portrait", picture(art.PICTURES[species]), h("span.pips", pips))
    title = h("h3", SPECIES[species], " ", moons(edition, species))
    note = h("p.note", GAITS[species], " ", h("b", reward(species, edition.cards[species])))
    return h("div.card", portrait, h("div.full", title, note), **_explained(words))


def _food(edition: Edition, kinds: list[Food]) -> Element:
    words = say(
        "Kinds of food in the district: {count}, worth {points}. From two kinds up: {table}.",
        count=len(kinds),
        points=edition.food_points[len(kinds)],
        table=edition.food_points[2:],
    )
    icons = (
        picture(art.PICTURES[food], FOODS[food])
        if food in kinds
        else picture(art.PICTURES[food], cls="missing")
        for food in Food
    )
    brief = h("span.brief", picture(art.PICTURES[Food.APPLE]), h("strong", len(kinds)))
    worth = h("strong", f"+{edition.food_points[len(kinds)]}")
    return h("div.food", brief, h("span.full", icons, worth), **_explained(words))
