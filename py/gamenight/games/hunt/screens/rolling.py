"""The controller before a turn, until its player taps to roll."""

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say, say_in
from gamenight.game_api.stage_parts import undo_button
from gamenight.games.hunt.rules.state import Rolling
from gamenight.games.hunt.screens import art, mat
from gamenight.games.hunt.screens.controller import Controller
from gamenight.ui.html import Node, h


class RollController(Controller):
    layout = "rolling"

    def prompt(self) -> Text:
        assert isinstance(self.state.phase, Rolling)
        seat = self.state.phase.seat
        name = self.scene.names[seat]
        nameless = len(self.scene.mine) == 1 and not self.scene.seats[seat].name
        if seat in self.state.settings.children:
            if nameless:
                return say_in("to a child", "Your turn! Tap the dice to roll them.")
            return say_in("to a child", "Your turn, {name}! Tap the dice to roll them.", name=name)
        if nameless:
            return say("Your turn! Tap the dice to roll them.")
        return say("Your turn, {name}! Tap the dice to roll them.", name=name)

    def dish(self) -> Node:
        return h(
            "button.dish",
            mat.tumbling_dice(),
            art.inline("hand", cls="tapping"),
            id="roll",
            type="button",
            aria_label=say("Roll the dice"),
            on_click=self.scene.held,
            data_move=True,
            data_final=True,
            data_hint=self.scene.guided and not self.scene.obscured,
        )

    def keys(self) -> Node:
        return self.scene.undo and undo_button(self.scene)

    def tap(self) -> None:
        self.scene.refuse(Refusal(say("A turn starts with a roll of four dice."), "H10"))
