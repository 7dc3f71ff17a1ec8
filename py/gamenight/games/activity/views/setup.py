"""The set-up form: the party, and the options behind “Customise”."""

from collections.abc import Mapping
from functools import partial

from gamenight.engine.data import Json
from gamenight.engine.text import Text, say, say_n
from gamenight.games.activity.figures import TRACK
from gamenight.games.activity.game import DEFAULTS
from gamenight.games.activity.views.own_words import OwnWordsForm
from gamenight.games.activity.views.party import PartyForm
from gamenight.kit.device import Device
from gamenight.kit.html import Element, Node, h
from gamenight.kit.screens import Lineup
from gamenight.kit.widgets import button, choice, flag, icon, labelled

TURN_SECONDS = (30, 45, 60, 90, 120)
TRACK_LENGTHS = (19, 34, len(TRACK))


class SetupForm:
    def __init__(self, lineup: Lineup, device: Device, language: str) -> None:
        self._lineup = lineup
        self._languages = device.spoken
        self._language = language
        self._party = PartyForm(lineup, device)
        self._own_words = OwnWordsForm(lineup.options, device)
        self._customising = False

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
            h("div.row", toggle),
            self._customising and self._options(),
        )

    def _options(self) -> Node:
        solo = len(self._party.people) == 1
        lengths = {n: say_n("{n} cell", "{n} cells", n) for n in TRACK_LENGTHS}
        answers = {False: say("Any ending"), True: say("Exact wording")}
        surfaces = {False: say("On the screen"), True: say("On paper")}
        return (
            self._option("cells", say("Track"), lengths),
            self._option("seconds", say("Seconds in a turn"), {n: n for n in TURN_SECONDS}),
            self._option("exact", say("Answers"), answers),
            not solo and self._option("paper", say("Drawing"), surfaces),
            self._option("language", say("Deck"), self._languages, self._language),
            h("p.note", say("The solo needs clues, so it uses the built-in deck."))
            if solo
            else self._own_words.render(),
        )

    def _option(
        self, name: str, label: Text, values: Mapping[Json, Node], usual: Json = None
    ) -> Element:
        options = self._lineup.options
        chosen = options.get(name) or usual or DEFAULTS[name]
        return labelled(
            label, choice(name, label, values, chosen, partial(options.__setitem__, name))
        )
