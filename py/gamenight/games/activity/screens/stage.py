"""The stage: reacts to each scene, and lays out the current step."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from attrs import evolve

from gamenight.engine.text import Text, say
from gamenight.game_api.screens import Stage
from gamenight.game_api.stage_parts import coach
from gamenight.games.activity.rules.editions import MEMORISE_SECONDS, PILES, Method
from gamenight.games.activity.rules.moves import END, GO, READY, Move, Pick
from gamenight.games.activity.rules.state import Mode
from gamenight.games.activity.rules.view import Step, View
from gamenight.games.activity.screens import art, card, effects, players, recap, talk, verdicts
from gamenight.games.activity.screens.pad import Pad
from gamenight.games.activity.screens.piles import piles, targets
from gamenight.games.activity.screens.presenter_banner import billing
from gamenight.games.activity.screens.prompts import (
    NO_FAMILY_SOLO,
    explanation,
    part_to_play,
    prompt_text,
)
from gamenight.games.activity.screens.roles import ActivityScene, Roles
from gamenight.games.activity.screens.sand import Countdown, hourglass
from gamenight.games.activity.screens.task_pictures import TaskPictures
from gamenight.games.activity.screens.track import STRIP_CELLS, meadow
from gamenight.games.activity.screens.verdicts import move_button
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import Action, button, icon, picture

Dialog = Callable[[Roles, Action], Element]
ALARM_BUZZ = (300, 120, 300, 120, 500)
TICKING_SECONDS = 5
LINGER_SECONDS = 3
"""How long a phone's strip of the track stays with a pawn that has moved."""
LOOK = say("Hold to see the task")


class _Parts(NamedTuple):
    """What a step shows. `layout` is the class by which the styles arrange it."""

    layout: str
    centre: Node
    actions: Node = None
    heading: Node = None
    """What stands above the prompt."""
    aside: Node = None


class ActivityStage(Stage[Move, View]):
    look = "no-home"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._peek = card.Peek(self._start_memorising)
        self._sand = Countdown(device, self._sand_ticked)
        self._memorise = Countdown(device, self._memorise_ticked)
        self._linger = Countdown(device, self._linger_ticked)
        self._last_move = 0.0
        self._step: Step | None = None
        self._pad, self._guess_form = Pad(device), talk.GuessForm()
        self._pictures = TaskPictures(device)
        self._seen_on_card = False
        """Whether the task was read among the start's six."""
        self._news: Text | None = None
        self._enlarged: int | None = None
        self._dialog: Dialog | None = None

    def update(self, before: ActivityScene | None, after: ActivityScene) -> None:
        self._roles = roles = Roles(after)
        if before is None or _step_key(before.view) != _step_key(after.view):
            self._enter(roles)
        if before:
            effects.announce(self.device, Roles(before), roles)
            self._follow_pawns(before.view, roles)
            if roles.live:
                self._news = players.news_of(Roles(before), roles) or self._news
        sand, now = roles.sand, self.device.now() + after.skew
        left = sand.left(now) if sand else after.options["seconds"]
        self._sand.set(left, running=bool(sand) and not roles.paused)
        self.device.keep_awake(sand is not None)
        self._peek.shown &= roles.view.step is not Step.PERFORMING or self._may_look(roles)
        if not roles.solo:
            self._pad.update(after)
        if roles.board.house.family or roles.board.house.children:
            self._pictures.load()

    def render(self, scene: ActivityScene) -> Node:
        roles = Roles(scene)
        board, parts = roles.board, self._parts(roles)
        if self._linger.seconds:
            ground = meadow(board, roles.names, {}, self._last_move - STRIP_CELLS / 2)
        else:
            ground = meadow(board, roles.names, targets(roles), roles.focus_cell)
        return h(
            "div.activity.stage",
            players.standings(roles, self._opener(players.players_dialog)),
            parts.aside,
            h("div.centre", parts.centre, id="centre"),
            ground,
            h(
                "div.desk",
                parts.heading,
                self._coach(roles),
                h("div.actions", players.skip_button(roles) or parts.actions, id="actions"),
                id="desk",
                cls=f"light-{roles.method or 'any'}",
            ),
            self._dialog is not None and self._dialog(roles, self._opener(None)),
            id="activity",
            cls=f"{parts.layout} light-{_light(roles)} " + classes(advised=scene.guided),
            data_step=roles.view.step.value,
        )

    def summary(self, scene: ActivityScene) -> Node:
        from gamenight.games.activity.screens.summary import Summary

        enlarge = partial(setattr, self, "_enlarged")
        return Summary(self.device, self._enlarged, enlarge).render(Roles(scene))

    def tableau(self, scene: ActivityScene) -> Node:
        from gamenight.games.activity.screens.podium import podium

        return podium(Roles(scene))

    def headline(self, scene: ActivityScene) -> Text | None:
        roles = Roles(scene)
        if roles.board.mode is not Mode.TEAMS or not (scene.result and scene.result.winners):
            return None
        return say("{name} wins!", name=roles.team(roles.leaders[0]))

    def close(self) -> None:
        for countdown in (self._sand, self._memorise, self._linger):
            countdown.set(0)
        self._pictures.close()
        self.device.keep_awake(False)

    def _enter(self, roles: Roles) -> None:
        """A new step covers the task, and starts with a clean pad and field."""
        self._seen_on_card = self._peek.looked and self._step is Step.SELECTING
        self._step, self._news = roles.view.step, None
        self._peek.shown = self._peek.looked = False
        self._memorise.set(MEMORISE_SECONDS)
        self._pad, self._guess_form = Pad(self.device), talk.GuessForm()
        if self._dialog is not players.players_dialog:
            self._dialog = None
        if roles.view.step is Step.PERFORMING and roles.solo and roles.presenting:
            self.device.focus("say")

    def _follow_pawns(self, before: View, roles: Roles) -> None:
        pairs = zip(before.board.pawns, roles.board.pawns, strict=True)
        start, end = max(pairs, key=lambda pair: pair[1] - pair[0])
        if start < end and roles.live and not roles.scene.instant:
            self._last_move = (start + end) / 2
            self._linger.set(LINGER_SECONDS, running=True)

    def _linger_ticked(self) -> None:
        if not self._linger.seconds:
            self.device.redraw()

    def _start_memorising(self) -> None:
        self._memorise.set(MEMORISE_SECONDS, running=READY in self._roles.scene.moves)

    def _memorise_ticked(self) -> None:
        self.device.patch(self._memorise_clock())
        if not self._memorise.seconds:
            self._roles.scene.play(READY)

    def _memorise_clock(self) -> Element:
        return h("span.countdown", icon("timer"), self._memorise.seconds, id="countdown")

    def _sand_ticked(self) -> None:
        self.device.patch(self._hourglass(self._roles))
        if not self._sand.seconds:
            self.device.sound("alarm")
            self.device.vibrate(ALARM_BUZZ)
            self.device.redraw()
        elif self._sand.seconds <= TICKING_SECONDS:
            self.device.sound("tick")

    def _hourglass(self, roles: Roles) -> Element:
        return hourglass(self._sand.seconds, roles.scene.options["seconds"], paused=roles.paused)

    def _illustrator(self, roles: Roles, presenter: int) -> card.Illustrate:
        pictured = roles.board.house.for_children(presenter)
        return self._pictures.picture if pictured else card.no_picture

    def _may_look(self, roles: Roles) -> bool:
        """Where guessers share the screen, the task can be checked only while the sand stands."""
        return bool(roles.secret) and (not roles.guessers or roles.paused or not self._sand.seconds)

    def _parts(self, roles: Roles) -> _Parts:
        if roles.decided or roles.view.step in (Step.CHOOSING, Step.DEALING):
            return self._between_turns(roles)
        if roles.view.step is Step.PERFORMING and roles.method:
            return self._performing(roles, roles.method)
        return self._reading(roles)

    def _between_turns(self, roles: Roles) -> _Parts:
        actions: Node = not roles.decided and piles(roles)
        if (
            roles.view.step is Step.FINISHING
            and roles.live
            and (roles.scene.moves or roles.scene.host)
        ):
            actions = move_button(roles, END, say("End the game"), "primary main")
        if roles.scene.result:
            return _Parts("between first over", (billing(roles), recap.line_up(roles)))
        if not roles.board.turns:
            return _Parts("between first", (billing(roles), recap.line_up(roles)), actions)
        correct = verdicts.judge_of(roles) is not None and button(
            "correct",
            (art.glyph("undo"), h("span", say("Correct the verdict"))),
            self._opener(verdicts.correction_dialog),
            cls="quiet",
        )
        last = roles.board.turns[recap.first_recalled(roles.board)]
        story = recap.last_turns(roles, correct, self._illustrator(roles, last.presenter))
        return _Parts("between", story, actions, billing(roles))

    def _reading(self, roles: Roles) -> _Parts:
        """From the draw until the sand is turned. A hint leads to a look before it leads on."""
        scene, view, peek = roles.scene, roles.view, self._peek
        rivals_look = bool(roles.rivals) and not view.open_round
        must_look = not peek.looked and (view.step is not Step.BRIEFING or rivals_look)
        label = say("Hold to see the card") if view.step is Step.SELECTING else LOOK
        sheet = card.card(
            view.colour,
            view.pile or min(PILES),
            roles.secret if peek.shown else (),
            presenting=roles.presenting,
            red=roles.red,
            countdown=READY in scene.moves and self._memorise_clock(),
            peek=bool(roles.secret) and peek.button(label, gold=must_look and bool(scene.hint)),
            illustrate=self._illustrator(roles, roles.board.presenter),
        )
        actions: Node = None
        if view.step is Step.SELECTING:
            takes = verdicts.take_buttons(roles, hint=not must_look)
            actions = bool(scene.moves) and (takes, verdicts.swap_button(roles))
        elif scene.moves:
            # Only rivals at other devices need "Got it": it sends them the task.
            turn = (picture("activity/hourglass"), say("Turn the sand"))
            move, words = (
                (READY, say("Got it")) if roles.apart and READY in scene.moves else (GO, turn)
            )
            gold = bool(scene.hint) and not must_look
            go_on = move_button(roles, move, words, "primary main", data_hint=gold)
            if view.step is Step.MEMORISING and not (peek.looked or self._seen_on_card):
                go_on = verdicts.held_back(roles, move, words)
            # "Foul" comes next on the left, where a second tap on `go_on` cannot land.
            side = verdicts.swap_button(roles) or art.mascot(roles.board.playing)
            actions = h("div.buttons.go-on", side, go_on)
        return _Parts("reading", sheet, actions, aside=billing(roles))

    def _performing(self, roles: Roles, method: Method) -> _Parts:
        scene, paused = roles.scene, roles.paused
        pause = roles.judging and art.key(
            "pause",
            art.glyph("go" if paused else "pause"),
            say("Resume") if paused else say("Pause"),
            partial(scene.signal, {"pause": not paused}) if self._sand.seconds else None,
        )
        keys = h("div.keys", self._may_look(roles) and self._peek.button(LOOK, round=True), pause)
        on_pad = method is Method.DRAW and not (scene.options["paper"] or roles.solo) and roles.live
        typing = roles.solo or roles.apart
        centre: Node = (billing(roles), card.limits(method))
        if roles.board.sketch_due:
            from gamenight.games.activity.screens.sketching import sketching

            centre = sketching(roles)
        elif roles.solo:
            centre = talk.clues(roles.view.clues)
        elif on_pad:
            shared = roles.apart or not scene.host
            centre = self._pad.render(scene, drawing=roles.presenting, shared=shared)
        illustrate = self._illustrator(roles, roles.board.presenter)
        task = self._peek.shown and card.task_text(roles.secret[0], illustrate)
        secret = h("div.glimpse", task, role="status")
        aside = (
            (on_pad or roles.solo) and billing(roles),
            self._hourglass(roles),
            keys,
        )
        answers = verdicts.turn_buttons(roles, self._opener(verdicts.foul_dialog))
        layout = classes(performing=True, drawing=on_pad, typing=typing, solo=roles.solo)
        return _Parts(
            f"{layout} sketched" if roles.board.sketch_due else layout,
            (centre, secret),
            (self._guess_form.form(roles), answers),
            typing and talk.feed(roles),
            aside,
        )

    def _coach(self, roles: Roles) -> Node:
        """The log's last line is left out: the stage itself shows it."""
        part = part_to_play(roles, self._sand.seconds) if roles.scene.guided else None
        scene = evolve(roles.scene, latest=self._news or part)
        if scene.notes.get("trouble") == "words":
            note = say("Your own words are not on this device, so the built-in deck is in play.")
            scene = evolve(scene, remark=h("p.remark", note))
        elif roles.solo and scene.options["family"] and not roles.board.turns:
            scene = evolve(scene, remark=h("p.remark", NO_FAMILY_SOLO))
        guessing = roles.view.step is Step.PERFORMING and bool(roles.guessers)
        text = prompt_text(roles, self._sand.seconds, looked=self._peek.looked)
        worded = bool(scene.hint and scene.hint.steps[0].action)  # else the prompt has the name
        named = worded and isinstance(scene.advised, Pick) and len(scene.mine) > 1
        return coach(scene, text, explanation(roles), asking=guessing, named=named)

    def _opener(self, dialog: Dialog | None) -> Action:
        return partial(setattr, self, "_dialog", dialog)


def _step_key(view: View) -> tuple[Step, int, int, bool]:
    return view.step, len(view.board.turns), view.board.presenter, view.board.swapped


def _light(roles: Roles) -> str:
    """What colours the screen: the method, an open round, or how the last task ended."""
    board = roles.board
    if board.turns and (roles.decided or roles.view.step in (Step.CHOOSING, Step.DEALING)):
        guessed = board.turns[recap.first_recalled(board)].verdict.guesser is not None
        return "won" if guessed else "lost"
    return "open" if roles.red else roles.method or "any"
