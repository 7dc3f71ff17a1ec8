"""The players with their scores and boards, and Leo in a solo."""

from collections.abc import Callable
from functools import partial

from gamenight.engine.text import say
from gamenight.game_api.scene import Scene
from gamenight.games.zoo.rules import scoring
from gamenight.games.zoo.rules.moves import Move
from gamenight.games.zoo.rules.state import LEO, Board, Leo, Phase, State
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.labels import explained, explained_group
from gamenight.games.zoo.screens.miniature import miniature
from gamenight.games.zoo.screens.tray import in_hand
from gamenight.ui.html import Element, Node, Region, classes, h
from gamenight.ui.widgets import picture, player_name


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
                rival and h("span.doing", _held(board, seat), status),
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


def _held(board: Board, seat: int) -> Node:
    tile = in_hand(board)
    return h("span", art.face(tile), id=f"mini{seat}-held") if tile else None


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
