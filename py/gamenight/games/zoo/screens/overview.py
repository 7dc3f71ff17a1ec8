"""How the game stands: the players, the round, the leftovers, the species and the food."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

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
from gamenight.ui.html import Element, Kept, Node, classes, h
from gamenight.ui.widgets import icon, picture, player_name


def players(
    scene: Scene[Move, State],
    totals: tuple[int, ...],
    gains: dict[int, tuple[int, int]],
    inspect: Callable[[int], object],
) -> Element:
    """`gains` holds each seat's latest points, with the ply that brought them."""
    state = scene.view

    def player(seat: int, board: Board) -> Element:
        ply, gain = gains.get(seat, (0, 0))
        return h(
            "button.player",
            miniature(board.edition, board.tiles, board.animals),
            h(
                "span.about",
                player_name(scene.names[seat]),
                h(
                    "span.total",
                    h("strong", totals[seat]),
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
    return h("span.moon-token", art.moon(), role="img", aria_label=words, data_tip=words)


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


def standing(state: State, board: Board) -> Element:
    at_home = [animal.species for animal in scoring.at_home(board)]
    return h(
        "div.standing",
        _night(state.round, state.draft, state.leftovers),
        h(
            "div.species",
            (_species(state.edition, kind, at_home.count(kind)) for kind in state.species),
        ),
        _food(state.edition, tuple(scoring.foods(board))),
    )


def _explained(words: Text) -> dict[str, object]:
    return {"role": "group", "aria_label": words, "data_tip": words, "tabindex": 0}


@lru_cache(maxsize=4)
def _night(round_number: int, draft: int, leftovers: tuple[Tile, ...]) -> Kept:
    when = say(
        "Round {round} of {rounds}, draft {draft} of {drafts}",
        round=round_number,
        rounds=ROUNDS,
        draft=draft,
        drafts=DRAFTS_PER_ROUND,
    )
    brief = h(
        "span.brief",
        h("span", say("Round {n}/{of}", n=round_number, of=ROUNDS)),
        h("span", say("Draft {n}/{of}", n=draft, of=DRAFTS_PER_ROUND)),
        aria_hidden="true",
    )
    return Kept(
        (h("div.when", brief, h("h2.full", when), **_explained(when)), leftover_row(leftovers))
    )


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

    def slots() -> Iterator[Node]:
        for tile in leftovers:
            looks = classes(leading=tile.terrain is leader)
            yield h("span.piece", art.face(tile), cls=looks, role="img", aria_label=tile_name(tile))
        yield (h("span.slot") for _ in range(DRAFTS_PER_ROUND - len(leftovers)))

    return h(
        "div.leftovers", h("div.pieces", slots()), h("p.full.note", words), **_explained(words)
    )


def moons(edition: Edition, species: Species) -> Element:
    count = edition.cards[species].moons
    label = say_n("{n} moon", "{n} moons", count)
    return h("span.moons", (art.moon() for _ in range(count)), role="img", aria_label=label)


@lru_cache(maxsize=32)
def _species(edition: Edition, species: Species, home: int) -> Kept:
    words = say(
        "{card} At home so far: {home}.", card=art.species_card(edition, species), home=home
    )
    pips = (h("i", cls=classes(on=n < home)) for n in range(FIGURES_PER_SPECIES))
    return Kept(
        h(
            "div.card",
            h("span.portrait", picture(art.PICTURES[species]), h("span.pips", pips)),
            h(
                "div.full",
                h("h3", SPECIES[species], " ", moons(edition, species)),
                h("p.note", GAITS[species], " ", h("b", reward(species, edition.cards[species]))),
            ),
            **_explained(words),
        )
    )


@lru_cache(maxsize=8)
def _food(edition: Edition, kinds: tuple[Food, ...]) -> Kept:
    words = say(
        "Kinds of food in the district: {count}, worth {points}. From two kinds up: {table}.",
        count=len(kinds),
        points=edition.food_points[len(kinds)],
        table=edition.food_points[2:],
    )
    icons = (
        picture(
            art.PICTURES[food],
            FOODS[food] if food in kinds else None,
            cls=classes(missing=food not in kinds),
        )
        for food in Food
    )
    brief = h("span.brief", picture(art.PICTURES[Food.APPLE]), h("strong", len(kinds)))
    worth = h("strong", f"+{edition.food_points[len(kinds)]}")
    return Kept(h("div.food", brief, h("span.full", icons, worth), **_explained(words)))
