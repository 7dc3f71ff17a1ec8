"""The part of a set-up form that fills the seats with people and bots."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve

from gamenight.engine.game import Game
from gamenight.engine.seats import NAME_LIMIT, Seat, names_of, nearest_level
from gamenight.engine.text import say, say_in
from gamenight.game_api.screens import Lineup
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import Action, button, choice, icon, icon_button, labelled, text_input

STRENGTHS = {
    "gentle": say_in("bot", "Gentle"),
    "easy": say_in("bot", "Easy"),
    "casual": say_in("bot", "Casual"),
    "normal": say_in("bot", "Normal"),
    "hard": say_in("bot", "Hard"),
    "master": say_in("bot", "Master"),
}


def level_choice(
    id: str, levels: Sequence[str], chosen: str, change: Callable[[str], object]
) -> Element:
    """A game's levels. One that it lacks, as a link may ask for, shows as the one that plays."""
    options = {level: STRENGTHS[level] for level in levels}
    return choice(id, say("Strength"), options, nearest_level(chosen, levels), change)


def seat_editor(
    lineup: Lineup,
    fewest: int,
    most: int,
    note: Node = None,
    levels: Sequence[str] = Game.levels,
    seat_options: Sequence[str] = Game.seat_options,
) -> Element:
    """A row for each seat. A room leaves it out, since its lobby fills the seats."""
    if lineup.fixed:
        return h("div", hidden=True)
    seats = lineup.seats

    def adder(seat: Seat) -> partial[None] | None:
        return partial(seats.append, seat) if len(seats) < most else None

    def remove(index: int) -> None:
        staying = [seat for seat in range(len(seats)) if seat != index]
        lineup.renumber(seat_options, {was: now for now, was in enumerate(staying)})
        del seats[index]

    def row(index: int) -> Element:
        return _row(seats, index, partial(remove, index) if len(seats) > fewest else None, levels)

    return labelled(
        say("Players"),
        h("ol.seat-list", map(row, range(len(seats)))),
        h(
            "div.row",
            button("add-person", (icon("user-plus"), say("Add a person")), adder(Seat())),
            button("add-bot", (icon("bot"), say("Add a bot")), adder(Seat(bot="normal"))),
        ),
        note=note,
    )


def _row(seats: list[Seat], index: int, remove: Action | None, levels: Sequence[str]) -> Element:
    seat, name = seats[index], names_of(seats)[index]

    def rename(text: str) -> None:
        seats[index] = evolve(seats[index], name=text)

    def set_level(level: str) -> None:
        seats[index] = evolve(seats[index], bot=level)

    if seat.bot is None:
        label = say("Name of player {number}", number=index + 1)
        editor = text_input(f"name-{index}", label, seat.name, rename, NAME_LIMIT, placeholder=name)
    else:
        editor = level_choice(f"level-{index}", levels, seat.bot, set_level)
    return h(
        "li",
        icon("user" if seat.bot is None else "bot"),
        editor,
        icon_button(f"remove-{index}", "x", say("Remove {name}", name=name), remove),
    )
