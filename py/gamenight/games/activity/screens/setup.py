"""The set-up form: the party, and the options behind “Customise”."""

from collections.abc import Iterator, Mapping
from functools import partial

from gamenight.engine.data import Json
from gamenight.engine.text import Text, say, say_n
from gamenight.game_api.screens import Lineup
from gamenight.games.activity.game import GAME
from gamenight.games.activity.rules.editions import NEWEST
from gamenight.games.activity.screens.own_words import OwnWordsForm
from gamenight.games.activity.screens.party import PartyForm
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import button, choice, flag, icon, labelled

TURN_SECONDS = (30, 45, 60, 90, 120)
TRACK_LENGTHS = (19, 34, len(NEWEST.track))


class SetupForm:
    def __init__(self, lineup: Lineup, device: Device, language: str) -> None:
        self._lineup = lineup
        self._languages = device.spoken
        self._language = language
        self._party = PartyForm(lineup, device)
        self._own_words = OwnWordsForm(lineup, device)
        self._customising = self._own_words.from_link

    def render(self) -> Node:
        toggle = button(
            "customise",
            (icon("sliders-horizontal"), say("Customise")),
            partial(setattr, self, "_customising", not self._customising),
            cls="quiet",
            aria_expanded=flag(self._customising),
        )
        return h(
            "div.activity.form",
            self._party.render(),
            h("div.row.customise", toggle),
            self._options() if self._customising else self._lineup.fixed and self._summary(),
            self._own_words.dialog(),
        )

    @property
    def _solo(self) -> bool:
        return len(self._party.people) == 1

    def _offered(self) -> Iterator[tuple[str, Text, Mapping[Json, Node]]]:
        """Each option's name, its label, and the words for its values."""
        yield "cells", say("Track"), {n: say_n("{n} cell", "{n} cells", n) for n in TRACK_LENGTHS}
        yield "seconds", say("Seconds in a turn"), {n: n for n in TURN_SECONDS}
        yield "exact", say("Answers"), {False: say("Any ending"), True: say("Exact wording")}
        if not self._solo:
            yield "paper", say("Drawing"), {False: say("On the screen"), True: say("On paper")}
        yield "language", say("Deck"), self._languages

    def _options(self) -> Node:
        options, usual = self._lineup.options, {**GAME.defaults, "language": self._language}

        def row(name: str, label: Text, values: Mapping[Json, Node]) -> Element:
            chosen, choose = options.get(name) or usual[name], partial(options.__setitem__, name)
            return labelled(label, choice(name, label, values, chosen, choose))

        return (
            [row(*option) for option in self._offered()],
            h("p.note", say("The solo needs clues, so it uses the built-in deck."))
            if self._solo
            else self._own_words.render(),
        )

    def _summary(self) -> Element:
        """For a room, whose guests cannot open the options.

        A deck that nobody chose is left out: it follows the host's language, which they don't know.
        """
        chosen = {**GAME.defaults, **self._lineup.options}
        rows = [(label, values.get(chosen[name])) for name, label, values in self._offered()]
        if chosen["words"] and not self._solo:
            share = say("With the built-in deck") if chosen["mixed"] else say("Only these")
            rows.append((say("Own words"), share))
        return h("dl.chosen", ((h("dt", label), h("dd", value)) for label, value in rows if value))
