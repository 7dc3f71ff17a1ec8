"""Activity's implementation of the engine's `Game`."""

import re
from collections.abc import Callable, Sequence
from random import Random

from gamenight.engine.data import Json
from gamenight.engine.game import Dealer, Game, Names, Options
from gamenight.engine.refusal import bad_option
from gamenight.engine.seats import Seat
from gamenight.engine.text import Text
from gamenight.games.activity.rules import length, steps, teams, wording
from gamenight.games.activity.rules.editions import (
    EDITIONS,
    MAX_SEATS,
    SAND_SECONDS,
    SHORTEST_TRACK,
    START,
    Edition,
)
from gamenight.games.activity.rules.house_rules import METHODS, HouseRules
from gamenight.games.activity.rules.moves import MISSED, Move, Verdict, parse_move
from gamenight.games.activity.rules.packing import pack_view, unpack_view
from gamenight.games.activity.rules.scoring import leaders
from gamenight.games.activity.rules.state import Board, Choosing, Finishing, Mode, State, Trying
from gamenight.games.activity.rules.view import View, view_of


class Activity(Game[State, Move, View]):
    id = "activity"
    secret = True
    house_rules = ("minutes", "family", "children", "swap", "without", "sketches")
    link_switches = ("family",)
    seat_options = ("first", "children")

    def __init__(self, editions: Sequence[Edition]) -> None:
        self.editions = editions
        self.defaults = {
            "rules": len(editions),
            "cells": len(editions[-1].track),
            "seconds": 60,
            "exact": False,  # the whole wording, or else another ending will do
            "first": [],  # the seats that present first in their teams
            "paper": False,  # draw on paper, not on the screen
            "language": "",  # of the built-in deck; empty for the page's own
            "words": "",  # the id of a list of own words
            "mixed": False,  # whether those are mixed into the built-in deck
            "minutes": 0,  # a length, which then decides the track in place of `cells`
            "family": False,  # every task is from the children's deck (A21)
            "children": [],  # the seats whose tasks are, in any game
            "swap": False,  # whether a card may be swapped, as in every family game (A22)
            "without": [],  # the methods that are left out (A23)
            "sketches": False,  # whether the solo's team-mate draws on a drawing cell (A24)
        }

    def seating(self, people: Sequence[str], bots: Sequence[str]) -> tuple[Seat, ...]:
        return teams.seating(people, bots)

    def usual_options(self, seats: Sequence[Seat]) -> Options:
        return {"sketches": True} if sum(seat.bot is None for seat in seats) == 1 else {}

    def start(self, options: Options, seats: Sequence[Seat]) -> State:
        edition = self.editions[options["rules"] - 1]
        _check(options, edition)
        mode, sides = teams.form_teams(seats, options["first"])
        playing = {seat for team in sides for seat in team.members}
        cells = options["cells"]
        if options["minutes"]:
            cells = length.cells_for(options["minutes"], edition, mode, sides, options["seconds"])
        board = Board(
            edition=edition,
            house=_house_rules(options, mode),
            mode=mode,
            finish=cells + 1,
            teams=sides,
            bench=tuple(seat for seat in range(len(seats)) if seat not in playing),
            pawns=(START,) * len(sides),
        )
        return State(board, Choosing())

    def actors(self, state: State) -> tuple[int, ...]:
        return steps.actors(state)

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return steps.legal_moves(state)

    def draw(self, state: State, rng: Random) -> Move | None:
        board = state.board
        level = board.teams[board.playing].bot
        if not isinstance(state.phase, Trying) or level is None:
            return None
        lucky = rng.randrange(100) < board.edition.rates(level)[state.phase.pile]
        return Verdict(board.playing) if lucky else MISSED

    def apply(self, state: State, actor: int, move: Move) -> State:
        return steps.apply(state, move)

    def parse(self, text: str) -> Move:
        return parse_move(text)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def winners(self, state: State, among: Sequence[int]) -> tuple[int, ...]:
        board = state.board
        sides = [index for index, team in enumerate(board.teams) if set(team.members) & {*among}]
        ahead = leaders(board, sides) if sides else []
        return tuple(seat for seat in among if board.team_of(seat) in ahead)

    def describe(
        self, before: State, actor: int, move: Move, after: State, names: Names
    ) -> Text | None:
        return wording.describe(before, move, after, names)

    def undoable(self, state: State, move: Move) -> bool:
        """Nearly every move shows a secret. A verdict is corrected instead (A19)."""
        return False

    def conceals(self, state: State) -> bool:
        return not isinstance(state.phase, (Choosing, Finishing))

    def dealer(self, read_asset: Callable[[str], bytes], language: str) -> Dealer:
        from gamenight.games.activity.words import children, deck, sketches

        try:
            usual = deck.read_deck(read_asset(deck.deck_asset(language)))
            pictured = children.read_children(read_asset(children.children_asset(language)))
            drawn = sketches.read_sketches(read_asset(sketches.sketches_asset(language)))
        except FileNotFoundError:
            raise bad_option("language", language) from None
        return deck.plain_dealer(usual, pictured, [sketch.entry for sketch in drawn])

    def pack_view(self, view: View) -> Json:
        return pack_view(view, self.editions)

    def unpack_view(self, data: Json) -> View:
        return unpack_view(data, self.editions)


def _house_rules(options: Options, mode: Mode) -> HouseRules:
    if mode is Mode.SOLO:
        return HouseRules(sketches=options["sketches"])
    return HouseRules(
        family=options["family"],
        children=tuple(sorted({*options["children"]})),
        swap=options["swap"] or options["family"],
        methods=tuple(method for method in METHODS if method not in options["without"]),
    )


def _check(options: Options, edition: Edition) -> None:
    valid = {
        "cells": SHORTEST_TRACK <= options["cells"] <= len(edition.track),
        "seconds": options["seconds"] in SAND_SECONDS,
        "first": all(type(seat) is int for seat in options["first"]),
        "language": re.fullmatch("[A-Za-z_-]{0,12}", options["language"]),
        "words": re.fullmatch("[0-9a-f]{0,32}", options["words"]),
        "minutes": options["minutes"] in (0, *length.MINUTES),
        "children": all(type(s) is int and 0 <= s < MAX_SEATS for s in options["children"]),
        "without": all(method in METHODS for method in options["without"])
        and any(method not in options["without"] for method in METHODS),
    }
    for name, fits in valid.items():
        if not fits:
            raise bad_option(name, options[name])


GAME = Activity(EDITIONS)
