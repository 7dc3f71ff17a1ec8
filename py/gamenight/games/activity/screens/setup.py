"""The set-up form: the party, and the options behind “Customise”."""

from collections.abc import Iterator, Mapping
from functools import partial

from gamenight.engine.data import Json
from gamenight.engine.text import Text, all_of, say, say_n
from gamenight.game_api.screens import InPlay, Lineup
from gamenight.games.activity.game import GAME
from gamenight.games.activity.rules.editions import NEWEST
from gamenight.games.activity.rules.wording import MANNERS
from gamenight.games.activity.screens.game_length import length_choice
from gamenight.games.activity.screens.methods import in_play, method_switches, sight_choice
from gamenight.games.activity.screens.own_words import OwnWordsForm
from gamenight.games.activity.screens.party import PartyForm
from gamenight.games.activity.screens.prompts import NO_FAMILY_SOLO
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import button, choice, flag, icon, labelled

TURN_SECONDS = (30, 45, 60, 90, 120)
TRACK_LENGTHS = (19, 34, len(NEWEST.track))


class SetupForm:
    def __init__(self, lineup: Lineup, device: Device, language: str, in_play: InPlay) -> None:
        self._lineup = lineup
        self._languages = device.spoken
        self._language = language
        self._party = PartyForm(lineup, device)
        self._own_words = OwnWordsForm(lineup, device, in_play)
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
            self._lineup.fixed and sight_choice(self._lineup.options),
            self._audience(),
            self._party.render(),
            length_choice(self._lineup),
            self._left_out(),
            h("div.row.customise", toggle),
            self._options() if self._customising else self._lineup.fixed and self._summary(),
            self._own_words.dialog(),
        )

    @property
    def _solo(self) -> bool:
        return len(self._party.people) == 1

    @property
    def _chosen(self) -> dict[str, Json]:
        return {**GAME.defaults, **GAME.usual_options(self._lineup.seats), **self._lineup.options}

    def _offered(self) -> Iterator[tuple[str, Text, Mapping[Json, Node]]]:
        """Each option's name, its label, and the words for its values."""
        yield "cells", say("Track"), {n: say_n("{n} cell", "{n} cells", n) for n in TRACK_LENGTHS}
        yield "seconds", say("Seconds in a turn"), {n: n for n in TURN_SECONDS}
        yield "exact", say("Answers"), {False: say("Any ending"), True: say("Exact wording")}
        if self._solo:
            ways = {True: say("Draws or writes"), False: say("Only writes")}
            yield "sketches", say("Team-mate"), ways
        else:
            yield "paper", say("Drawing"), {False: say("On the screen"), True: say("On paper")}
        if not (self._solo or self._lineup.options.get("family")):
            yield "swap", say("Swapping a card"), {False: say("Never"), True: say("Once in a turn")}
        yield "language", say("Deck"), self._languages

    def _options(self) -> Node:
        options = self._chosen | {"language": self._chosen["language"] or self._language}

        def row(name: str, label: Text, values: Mapping[Json, Node]) -> Element:
            chosen = None if self._overruled(name) else options[name]
            return labelled(label, choice(name, label, values, chosen, partial(self._set, name)))

        return (
            not self._solo and method_switches(self._lineup.options),
            [row(*option) for option in self._offered()],
            h("p.note", say("The solo needs clues, so it uses the built-in deck."))
            if self._solo
            else self._own_words.render(),
        )

    def _audience(self) -> Element:
        options, label = self._lineup.options, say("Tasks")
        family = bool(options.get("family"))
        note = say("Things that a child of six knows, each with a picture.")
        if self._solo and not self._lineup.fixed:
            note = NO_FAMILY_SOLO
        elif options.get("words"):
            note = say("Your own words are in play, and they have no pictures.")
        decks = {False: say("From 12 years"), True: say("For the family")}
        chooser = choice("family", label, decks, family, partial(self._set, "family"))
        return labelled(label, chooser, note=family and note)

    def _set(self, name: str, value: Json) -> None:
        if self._overruled(name):
            del self._lineup.options["minutes"]
        self._lineup.options[name] = value

    def _overruled(self, name: str) -> bool:
        return name == "cells" and bool(self._lineup.options.get("minutes"))

    def _left_out(self) -> Node:
        """Said outside “Customise” too, since the options of the last game come back."""
        methods = tuple(MANNERS[method].name for method in in_play(self._lineup.options))
        shown = len(methods) < len(MANNERS) and not (self._solo or self._customising)
        return shown and h("p.note", say("You play with {names} only.", names=all_of(methods)))

    def _summary(self) -> Element:
        """For a room, whose guests cannot open the options.

        A deck that nobody chose is left out: it follows the host's language, which they don't know.
        """
        chosen = self._chosen
        offered = (option for option in self._offered() if not self._overruled(option[0]))
        rows = [(label, values.get(chosen[name])) for name, label, values in offered]
        if chosen["words"] and not self._solo:
            share = say("With the built-in deck") if chosen["mixed"] else say("Only these")
            rows.append((say("Own words"), share))
        return h("dl.chosen", ((h("dt", label), h("dd", value)) for label, value in rows if value))
