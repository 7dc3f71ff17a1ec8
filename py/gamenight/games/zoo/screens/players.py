"""The players with their scores and boards, Leo in a solo, and the latest lines of the log."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from gamenight.engine.text import Text, say
from gamenight.game_api.scene import Scene
from gamenight.games.zoo.rules import scoring
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.moves import Move
from gamenight.games.zoo.rules.pieces import BONUS_TILES
from gamenight.games.zoo.rules.state import LEO, Leo, Phase, State
from gamenight.games.zoo.rules.words import SPECIES, TERRAINS, tile_name
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.labels import explained, explained_group
from gamenight.games.zoo.screens.miniature import miniature
from gamenight.ui.html import Element, Node, Region, classes, h
from gamenight.ui.widgets import picture, player_name

LOG_LINES = 8


def seat_colour(seat: int) -> str:
    return f"--seat:var(--seat-{seat})"


def players(scene: Scene[Move, State], shown: int, inspect: Callable[[int], object]) -> Element:
    """`shown` is the seat whose board is the large one."""
    state = scene.view

    def player(seat: int) -> Element:
        board, due, rival = state.boards[seat], seat in state.acting, seat != shown
        home = (art.portrait(animal.species) for animal in scoring.at_home(board))
        status = (
            say("To move") if due else say("Turn done") if state.phase is Phase.PLACING else None
        )
        total = h("strong", scoring.score(board).total, id=f"total-{seat}")
        return h(
            "button.contender",
            rival and miniature(board, f"mini{seat}-"),
            h(
                "span.about",
                player_name(scene.names[seat]),
                h("span.total", total, state.moon == seat and _moon_token()),
                rival and h("span.herd", home),
                rival and h("span.doing", art.face(board.hand) if board.hand else None, status),
            ),
            id=f"player-{seat}",
            type="button",
            cls=classes(own=not rival, due=due),
            style=seat_colour(seat),
            title=say("Show this board and its score"),
            on_click=partial(inspect, seat),
        )

    def region(seat: int) -> Region:
        turn = seat in state.acting, state.phase is Phase.PLACING, state.moon == seat
        key = state.boards[seat], scene.names[seat], seat == shown, turn
        return Region(f"player-{seat}", key, partial(player, seat))

    return h(
        "div.contenders",
        map(region, range(len(state.boards))),
        _leo(state.leo, state.moon == LEO) if state.leo else None,
        data_count=len(state.boards),
    )


def _moon_token() -> Element:
    words = say("The moon token: this player picks first.")
    return h("span.moon-token", picture("moon"), **explained(words))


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
        card = h("span.leo-card", h("b", first), h("span", "›"), second)
    holds = h(
        "span.total", card, art.face(leo.took) if leo.took else None, has_moon and _moon_token()
    )
    return h(
        "div.contender.keeper",
        picture("leo-calm"),
        h("span.about", player_name(say("Leo")), holds),
        h("span.doing", words),
        id="keeper",
        **explained_group(words),
    )


def docked_log(scene: Scene[Move, State]) -> Region:
    """The screen reader hears these lines as they happen, and has the whole log in the menu."""
    lines, pictures = scene.log[:LOG_LINES], _pictures(scene.view.edition)

    def line(ply: int, text: Text) -> Element:
        named = (pictures.get(value) for _, value in text.values if isinstance(value, Text))
        shown = next(filter(None, named), None) or h("i")
        return h("li", shown, h("span", text), id=f"docked-{ply}")

    def build() -> Element:
        return h("ol.docked-log", (line(*entry) for entry in lines), aria_hidden="true")

    return Region("docked-log", lines, build)


@cache
def _pictures(edition: Edition) -> Mapping[Text, Node]:
    """For each tile and species, by the words that name it in the log."""
    return {
        **{tile_name(tile): art.face(tile) for tile in (*edition.tiles, *BONUS_TILES.values())},
        **{TERRAINS[terrain]: art.face(tile) for terrain, tile in BONUS_TILES.items()},
        **{words: art.portrait(species) for species, words in SPECIES.items()},
    }
