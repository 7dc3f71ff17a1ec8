"""The set-up of "Parent and child", which can be filled in by its pictures alone."""

from collections.abc import Callable, Iterable
from functools import partial

from attrs import define

from gamenight.engine.seats import NAME_LIMIT, Seat
from gamenight.engine.text import Text, say
from gamenight.game_api.screens import Lineup
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.editions import COLOURS
from gamenight.games.hunt.rules.words import HERO_NAMES
from gamenight.games.hunt.screens import art, mat
from gamenight.games.hunt.screens.setup import CHILDS_HINTS, length_choice, powers_switch
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import choice, icon, switch, text_input

OPTIONS = {"length": "short", "obstacles": 2, "powers": False}
"""A small child's game, until the players choose otherwise."""
_RECALLED = ("together", "quick", "length", "powers")


@define
class _Player:
    id: str
    role: Text
    hero: str
    hints: bool
    name: str = ""


class PairSetup:
    def __init__(
        self, lineup: Lineup, earlier: Iterable[Lineup], word: Callable[[Text], str]
    ) -> None:
        self._lineup, self._word = lineup, word
        self._parent = _Player("parent", say("Parent"), "blue", False, lineup.seats[0].name)
        self._child = _Player("child", say("Child"), "red", True)
        self._alone = False
        if last := next(filter(_is_a_pairs, earlier), None):
            self._recall(last)
        lineup.options |= OPTIONS | lineup.options
        self._fill_lineup()

    def __call__(self, page_options: Node) -> Node:
        options = self._lineup.options
        parent, child = (art.portrait(art.hero(p.hero)) for p in (self._parent, self._child))
        small = h("span.small", child)
        company = {
            False: _pictured(say("With a parent"), small, parent),
            True: _pictured(say("With a bot"), small, icon("bot")),
        }
        goals = {
            False: _pictured(say("A race"), art.inline("crown")),
            True: _pictured(say("Together"), art.inline("lit-candle")),
        }
        tables = {
            True: _pictured(say("Quick start"), art.inline("chest")),
            False: _pictured(say("Lay it out by hand"), art.inline("hand")),
        }
        together, quick = options.get("together", False), options.get("quick", True)

        def option(name: str) -> partial[None]:
            return partial(options.__setitem__, name)

        return h(
            "div.hunt.hunt-pair",
            choice("alone", say("Players"), company, self._alone, self._set_alone),
            map(self._card, reversed(self._players)),
            choice("together", say("Winning"), goals, together, option("together")),
            choice("quick", say("Setting up"), tables, quick, option("quick")),
            page_options,
            length_choice(self._lineup),
            powers_switch(self._lineup),
        )

    @property
    def _players(self) -> tuple[_Player, ...]:
        """The parent has the first seat, since the device's progress is counted for that one."""
        return (self._child,) if self._alone else (self._parent, self._child)

    def _recall(self, last: Lineup) -> None:
        """The options of a link come first."""
        options = {**GAME.defaults, **last.options}
        self._alone = last.seats[1].bot is not None
        for seat, player in enumerate(self._players):
            name = last.seats[seat].name
            if name not in ("", self._word(player.role)):
                player.name = name
            player.hints = seat in options["children"]
            self._pick(player, options["heroes"][seat])
        self._lineup.options |= {name: options[name] for name in _RECALLED} | self._lineup.options

    def _card(self, player: _Player) -> Element:
        def change(field: str, value: object) -> None:
            setattr(player, field, value)
            self._fill_lineup()

        picks = (
            mat.pick(
                f"{player.id}-{colour}",
                art.portrait(art.hero(colour, cheering=colour == player.hero)),
                HERO_NAMES[colour],
                colour == player.hero,
                partial(self._pick, player, colour),
            )
            for colour in COLOURS
        )
        rename, role = partial(change, "name"), player.role
        return h(
            "div.player",
            h("div.heroes", picks),
            text_input(
                f"{player.id}-name", role, player.name, rename, NAME_LIMIT, placeholder=role
            ),
            switch(f"{player.id}-hints", CHILDS_HINTS, player.hints, partial(change, "hints")),
            id=player.id,
            role="group",
            aria_label=role,
        )

    def _pick(self, player: _Player, colour: str) -> None:
        """Picking the other's hero trades the two."""
        for other in (self._parent, self._child):
            if other.hero == colour:
                other.hero = player.hero
        player.hero = colour
        self._fill_lineup()

    def _set_alone(self, alone: bool) -> None:
        self._alone = alone
        self._fill_lineup()

    def _fill_lineup(self) -> None:
        players, bots = self._players, [Seat(bot="gentle")] * self._alone
        self._lineup.seats[:] = [*(Seat(player.name) for player in players), *bots]
        roles = () if self._alone else (self._word(player.role) for player in players)
        self._lineup.roles = dict(enumerate(roles))
        self._lineup.options |= {
            "heroes": [player.hero for player in players],
            "children": [seat for seat, player in enumerate(players) if player.hints],
        }


def _is_a_pairs(lineup: Lineup) -> bool:
    """Only this form picks each person's hero before the match."""
    heroes, people = lineup.options.get("heroes"), [seat for seat in lineup.seats if not seat.bot]
    picked = isinstance(heroes, list) and len(heroes) == len(people) > 0
    return picked and lineup.seats[0].bot is None and lineup.problem(GAME) is None


def _pictured(label: Text, *pictures: Node) -> Node:
    return h("span.pictures", pictures), h("span", label)
