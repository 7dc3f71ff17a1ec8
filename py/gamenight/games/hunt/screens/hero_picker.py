"""The controller of the set-up for picking a hero and its first disc (H8)."""

from functools import cached_property, partial

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say
from gamenight.games.hunt.rules.editions import COLOURS, TRIANGLE
from gamenight.games.hunt.rules.moves import PlaceHero
from gamenight.games.hunt.rules.setup import offered_colours, starting_discs
from gamenight.games.hunt.rules.words import HERO_NAMES
from gamenight.games.hunt.screens import art, mat
from gamenight.games.hunt.screens.board import DiscStyle
from gamenight.games.hunt.screens.camera import Camera, following
from gamenight.games.hunt.screens.controller import Controller
from gamenight.games.hunt.screens.hand import pointer_at
from gamenight.games.hunt.screens.players import faces
from gamenight.ui.html import Node, h


class HeroPicker(Controller):
    layout = "choosing"

    @cached_property
    def colour(self) -> str:
        return self._offered[0]

    @cached_property
    def _offered(self) -> list[str]:
        return offered_colours(self.state, self.scene.me or 0)

    def prompt(self) -> Text:
        return say("Pick a hero, then tap a marked disc.")

    def explanation(self) -> tuple[Text, str]:
        return say(
            "Heroes start on the three discs nearest to you. The last one placed opens the race."
        ), "H8"

    def camera(self) -> Camera:
        return following(self.state.table, TRIANGLE)

    def disc_style(self, disc: int) -> DiscStyle:
        free = disc in starting_discs(self.state)
        control = {
            "role": "button",
            "tabindex": 0,
            "on_click": partial(self.scene.play, PlaceHero(self.colour, disc)),
            "data_move": free,
            "data_final": free,
            "data_hint": disc == self._advised_disc,
        }
        if free:
            return DiscStyle("able", "step", say("Start here."), control)
        return DiscStyle(attributes=control)

    def over(self) -> Node:
        return self.shown_reason()

    def hand(self) -> Node:
        disc = self._advised_disc
        return disc and pointer_at(self.state.table.centre(disc), self.state)

    def dish(self) -> Node:
        face = faces(self.scene).get(self.scene.me or 0)
        picks = (
            mat.pick(
                f"hero-{colour}",
                art.portrait(art.hero(colour, face, cheering=colour == self.colour)),
                HERO_NAMES[colour],
                colour == self.colour,
                partial(setattr, self, "colour", colour),
            )
            for colour in sorted(self._offered, key=COLOURS.index)
        )
        return h("div.dish", picks)

    def tap(self) -> None:
        self.scene.refuse(Refusal(self.prompt(), "H8"))

    @property
    def _advised_disc(self) -> int | None:
        advised = self.scene.advised
        return advised.disc if isinstance(advised, PlaceHero) else None
