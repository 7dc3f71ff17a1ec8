"""The stage: reacts to each scene, and lays out the current step."""

from collections.abc import Callable
from functools import partial
from itertools import starmap

from attrs import evolve, frozen

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say
from gamenight.game_api.screens import Stage
from gamenight.game_api.stage_parts import advice, prompt
from gamenight.games.activity.rules.figures import COLOURS, MEMORISE_SECONDS, PILES, Colour, Method
from gamenight.games.activity.rules.moves import CLUE, END, GO, MISSED, READY, Move, Pick, Take
from gamenight.games.activity.rules.scoring import pushed, succeeded
from gamenight.games.activity.rules.state import Mode
from gamenight.games.activity.rules.steps import colours_due
from gamenight.games.activity.rules.view import Step, View
from gamenight.games.activity.rules.wording import MANNERS
from gamenight.games.activity.screens import card, recap, talk, verdicts
from gamenight.games.activity.screens.pad import Pad
from gamenight.games.activity.screens.prompts import explanation, part_to_play, prompt_text
from gamenight.games.activity.screens.roles import ActivityScene, Roles
from gamenight.games.activity.screens.sand import Countdown, hourglass
from gamenight.games.activity.screens.track import symbol, track
from gamenight.games.activity.screens.verdicts import move_button
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import Action, button, icon, icon_button, player_name

Dialog = Callable[[Roles, Action], Element]
ALARM_BUZZ = (300, 120, 300, 120, 500)
LOOK = say("Hold to see the task")


@frozen
class _Panel:
    """What a step shows beside the track."""

    focus: Node = None
    actions: Node = None
    easel: Node = None


class ActivityStage(Stage[Move, View]):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._peek = card.Peek(self._start_memorising)
        self._sand = Countdown(device, self._sand_ticked)
        self._memorise = Countdown(device, self._memorise_ticked)
        self._pad, self._guess_form = Pad(device), talk.GuessForm()
        self._dialog: Dialog | None = None

    def update(self, before: ActivityScene | None, after: ActivityScene) -> None:
        self._roles = roles = Roles(after)
        if before is None or _step_key(before.view) != _step_key(after.view):
            self._enter(roles)
        if before and len(before.view.board.turns) < len(roles.board.turns) and roles.live:
            self.device.sound("score" if succeeded(roles.board.turns[-1]) else "step")
        sand, now = roles.sand, self.device.now() + after.skew
        left = sand.left(now) if sand else after.options["seconds"]
        self._sand.set(left, running=bool(sand) and not roles.paused)
        self.device.keep_awake(sand is not None)
        self._peek.shown &= roles.view.step is not Step.PERFORMING or self._may_look(roles)
        self._pad.update(after)

    def render(self, scene: ActivityScene) -> Node:
        roles, view = Roles(scene), scene.view
        panel = self._panel(roles)
        typing = view.step is Step.PERFORMING and (roles.solo or roles.apart)
        guessing = typing and bool(roles.guessers)
        return h(
            "div.activity.stage",
            prompt(scene, prompt_text(roles, self._sand.seconds), asking=guessing),
            recap.standings(roles),
            h("div.board", track(view.board, roles.names, _targets(roles))),
            panel.easel,
            h("div.hand", h("div.focus", panel.focus), h("div.actions", panel.actions)),
            h("div.foot", self._advice(roles), self._corner(roles)),
            roles.live and self._dialog is not None and self._dialog(roles, self._opener(None)),
            id="activity",
            cls=classes(drawing=panel.easel, typing=typing),
            data_step=view.step.value,
        )

    def summary(self, scene: ActivityScene) -> Node:
        return recap.evening(Roles(scene))

    def headline(self, scene: ActivityScene) -> Text | None:
        roles = Roles(scene)
        winners = scene.result.winners if scene.result else ()
        if roles.board.mode is not Mode.TEAMS or not winners:
            return None
        return say("{name} wins!", name=roles.team(roles.board.team_of(winners[0]) or 0))

    def close(self) -> None:
        self._sand.set(0)
        self._memorise.set(0)
        self.device.keep_awake(False)

    def _enter(self, roles: Roles) -> None:
        """A new step covers the task, and starts with a clean pad and field."""
        self._peek.shown = self._peek.looked = False
        self._memorise.set(MEMORISE_SECONDS)
        self._pad, self._guess_form = Pad(self.device), talk.GuessForm()
        if self._dialog is not verdicts.roster_dialog:
            self._dialog = None
        if roles.view.step is Step.PERFORMING and roles.solo and roles.presenting:
            self.device.focus("say")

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

    def _hourglass(self, roles: Roles) -> Element:
        return hourglass(self._sand.seconds, roles.scene.options["seconds"], paused=roles.paused)

    def _may_look(self, roles: Roles) -> bool:
        """Where guessers share the screen, the task can be checked only while the sand stands."""
        return bool(roles.secret) and (not roles.guessers or roles.paused or not self._sand.seconds)

    def _panel(self, roles: Roles) -> _Panel:
        colour = roles.view.colour
        match roles.view.step:
            case Step.SELECTING:
                return self._selecting(roles)
            case Step.MEMORISING if colour:
                return self._memorising(roles, colour)
            case Step.BRIEFING if colour:
                return self._briefing(roles, colour)
            case Step.PERFORMING if colour:
                return self._performing(roles, colour)
            case Step.FINISHING if roles.live and (roles.scene.moves or roles.scene.host):
                end = move_button(roles, END, (icon("trophy"), say("End the game")), "primary")
                return _Panel(self._recap(roles), h("div.buttons", end))
            case Step.CHOOSING | Step.DEALING:
                return _Panel(self._recap(roles), _piles(roles))
        return _Panel(self._recap(roles))

    def _recap(self, roles: Roles) -> Node:
        if not roles.board.turns:
            return recap.line_up(roles)
        correct = verdicts.judge_of(roles) is not None and button(
            "correct",
            (icon("undo-2"), h("span", say("Correct the verdict"))),
            self._opener(verdicts.correction_dialog),
        )
        return recap.last_turns(roles, correct)

    def _selecting(self, roles: Roles) -> _Panel:
        scene, peek = roles.scene, self._peek
        sheet = h("div.card", card.whole_card(roles.secret if peek.shown else ()))
        if not scene.moves:
            return _Panel(sheet)

        def take(number: int, colour: Colour) -> Element:
            name = say("Task {number}: {method}", number=number, method=MANNERS[colour.method].name)
            label = (number, symbol(colour))
            return move_button(roles, Take(colour), label, hint=peek.looked, aria_label=name)

        takes = starmap(take, enumerate(COLOURS, 1))
        look = peek.button(say("Hold to see the card"), gold=not peek.looked and bool(scene.hint))
        return _Panel(sheet, (h("div.buttons", look), h("div.buttons.takes", takes)))

    def _memorising(self, roles: Roles, colour: Colour) -> _Panel:
        mine = bool(roles.scene.moves)
        sheet = h(
            "div.card", card.method_line(colour), self._task(roles), mine and self._memorise_clock()
        )
        if not mine:
            return _Panel(sheet)
        return _Panel(sheet, self._look_then(roles, READY, say("Got it"), look_first=True))

    def _briefing(self, roles: Roles, colour: Colour) -> _Panel:
        open_round = roles.view.open_round
        heading = card.method_line(colour, open_round=open_round)
        sheet = h("div.card", heading, self._task(roles), card.limits(colour))
        if roles.scene.moves:
            turn = (icon("hourglass"), say("Turn the sand"))
            rivals_look = bool(roles.rivals) and not open_round
            return _Panel(sheet, self._look_then(roles, GO, turn, look_first=rivals_look))
        return _Panel(sheet, bool(roles.secret) and h("div.buttons", self._peek.button(LOOK)))

    def _look_then(self, roles: Roles, move: Move, label: Node, *, look_first: bool) -> Element:
        due = look_first and not self._peek.looked and bool(roles.scene.hint)
        go_on = move_button(roles, move, label, "primary", hint=not due)
        return h("div.buttons", self._peek.button(LOOK, gold=due), go_on)

    def _task(self, roles: Roles) -> Element:
        return card.task_text(roles.secret[0] if self._peek.shown and roles.secret else None)

    def _performing(self, roles: Roles, colour: Colour) -> _Panel:
        scene, paused = roles.scene, roles.paused
        pause = roles.judging and icon_button(
            "pause",
            "play" if paused else "pause",
            say("Resume") if paused else say("Pause"),
            partial(scene.signal, {"pause": not paused}) if self._sand.seconds else None,
        )
        # The task lies over the limits, so that the button does not move under the finger.
        about = h("div.about", card.limits(colour), self._peek.shown and self._task(roles))
        focus = (
            h(
                "div.clock",
                h("div.dial", self._hourglass(roles)),
                card.method_line(colour, open_round=roles.view.open_round),
                self._may_look(roles) and self._peek.button(LOOK, round=True),
                pause,
                not roles.solo and about,
            ),
            roles.solo and talk.clues(roles.view.clues),
            (roles.solo or roles.apart) and talk.feed(roles),
        )
        on_screen = colour.method is Method.DRAW and not scene.options["paper"]
        easel = on_screen and self._pad.render(scene, drawing=roles.live and roles.presenting)
        return _Panel(focus, (self._guess_form.form(roles), self._verdicts(roles)), easel)

    def _verdicts(self, roles: Roles) -> Node:
        scene = roles.scene
        if roles.solo:
            clue = CLUE in scene.moves and move_button(roles, CLUE, say("Next clue"))
            give_up = move_button(roles, MISSED, say("Give up"))
            return bool(scene.moves) and h("div.buttons", clue, give_up)
        if roles.judging:
            return verdicts.verdict_buttons(roles, self._opener(verdicts.foul_dialog))
        if not (roles.live and roles.rivals):
            return None
        called = roles.foul_caller is not None
        call = None if called else partial(roles.seat(roles.rivals[0]).signal, {"foul": True})
        label = (icon("hand"), say("Call a foul"))
        return h("div.buttons", button("call-foul", label, call, cls="danger"))

    def _advice(self, roles: Roles) -> Element:
        scene = roles.scene
        if scene.notes.get("trouble") == "words":
            note = say("Your own words are not on this device, so the built-in deck is in play.")
            scene = evolve(scene, remark=h("p.remark", note))
        elif roles.view.step in (Step.CHOOSING, Step.FINISHING, Step.OVER):
            scene = evolve(scene, latest=None)  # the recap says it
        elif scene.guided and (part := part_to_play(roles)):
            scene = evolve(scene, latest=part)
        return advice(scene, explanation(roles))

    def _corner(self, roles: Roles) -> Element:
        scene = roles.scene
        roster = roles.live and scene.host and not roles.solo
        return h(
            "div.controls",
            not scene.guided
            and bool(scene.mine)
            and icon_button("hint", "lightbulb", say("Hint"), scene.ask_hint),
            roster
            and icon_button(
                "players", "users", say("Players"), self._opener(verdicts.roster_dialog)
            ),
        )

    def _opener(self, dialog: Dialog | None) -> Action:
        return partial(setattr, self, "_dialog", dialog)


def _step_key(view: View) -> tuple[Step, int, int]:
    return view.step, len(view.board.turns), view.board.presenter


def _targets(roles: Roles) -> dict[int, int]:
    board = roles.board
    if roles.view.step is not Step.CHOOSING or roles.scene.result:
        return {}
    return {min(board.cell + pile, board.finish): pile for pile in reversed(PILES)}


def _piles(roles: Roles) -> Element:
    """Who presents next and how, and the three piles."""
    board, scene = roles.board, roles.scene
    colours = () if board.teams[board.playing].bot else colours_due(board)
    any_method = bool(colours) and h("p.method", say("Any method"))
    how = card.method_line(colours[0]) if len(colours) == 1 else any_method

    def pile_button(pile: int) -> Element:
        mark = None
        if board.cell + pile >= board.finish:
            mark = icon("flag", say("Reaches the finish"))
        elif pushed(board, board.playing, pile):
            mark = icon("chevrons-left", say("Pushes a rival back"))
        mine = Pick(pile) in scene.moves
        wait = Refusal(say("The presenter picks the pile."), "A6")
        return h(
            "button.pile",
            h("span.unseen", say("Pile {pile}", pile=pile)),
            h("b", pile, aria_hidden="true"),
            mark,
            id=f"pile-{pile}",
            cls=f"worth-{pile}",
            type="button",
            on_click=partial(scene.play, Pick(pile)) if mine else partial(scene.refuse, wait),
            aria_disabled=None if mine else "true",
            data_move=mine,
            data_hint=scene.advised == Pick(pile),
        )

    up_next = h("div.up-next", h("b", player_name(roles.presenter)), how)
    return h("div.piles", up_next, map(pile_button, PILES))
