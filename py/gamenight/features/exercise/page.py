"""An exercise on its game's own stage, with the goal and the verdict in the coach's place."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from math import ceil
from typing import NamedTuple

from gamenight.app.pages.play import why
from gamenight.app.services import Services
from gamenight.app.shell.overlays import DialogChanged
from gamenight.app.shell.page import Page
from gamenight.engine.data import Json
from gamenight.engine.refusal import Refusal, reporting
from gamenight.engine.text import Text, say
from gamenight.features.exercise.trial import Outcome, Trial
from gamenight.game_api.exercise import Attempt, Exercise, Verdict
from gamenight.game_api.scene import AnyScene, Scene
from gamenight.game_api.stage_parts import rule_link, rules_button
from gamenight.games.registry import entry_named
from gamenight.ports.motion import Pop
from gamenight.session.bus import on
from gamenight.session.source import RECENT_LINES, lines_of
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import Action, button, icon, icon_button, picture

__all__ = ["ExercisePage", "Onward", "Outcome"]

START_AGAIN = say("Start again")
USUAL_LINES, MOST_LINES = 4, 7
LINE_LENGTH = 34
"""English characters on a line of a phone's bubble, with room for the longer languages."""


class Onward(NamedTuple):
    """A way out of the exercise."""

    label: Text
    action: Action
    leads: bool = False
    """Whether, with hints on, it is gold once the exercise is solved."""


class ExercisePage(Page):
    """Nothing is saved. With `hints` the solution is gold from the start, and with `help_after`
    from so many misses on. An `unsolved` exercise can be played while `solve` is awaited."""

    fills_screen = True
    reward: Node = None
    """Shown with a verdict. `judged` may set it."""

    def __init__(
        self,
        services: Services,
        exercise: Exercise,
        *,
        title: Text,
        caption: Text | None = None,
        hints: bool = False,
        help_after: int | None = None,
        unsolved: bool = False,
        onward: Onward | None = None,
        back: Onward | None = None,
        judged: Callable[[Outcome], object] = lambda _: None,
    ) -> None:
        self.title = title
        self.onward = onward
        self.trial = Trial(
            exercise, self._announce, guiding=hints, help_after=help_after, unsolved=unsolved
        )
        self._services = services
        self._exercise = exercise
        self._caption = caption
        self._hints = hints
        self._back = back
        self._judged = judged
        self._entry = entry_named(exercise.start.game.id)
        self._stage = self._entry.screens.stage(services.device)
        self.look = f"stage {self._stage.look}"
        self._scene: AnyScene | None = None
        self._staged: Attempt | None = None
        self._restored: Attempt | None = None
        self._decision = 0
        self._lines = _lines_for(exercise, caption)
        self._restoring = self._astray = False
        self._unsubscribe = services.events.subscribe(on(DialogChanged, lambda _: self.update()))

    def update(self) -> None:
        if self._staged is not self.trial.attempt:
            self._staged, self._decision = self.trial.attempt, self._decision + 1
        self._astray = self.trial.astray
        before, self._scene = self._scene, self._next_scene()
        self._stage.update(before, self._scene)
        self._services.device.redraw()

    def close(self) -> None:
        self._unsubscribe()
        self._stage.close()

    def progress(self) -> Json:
        return self.trial.pack()

    def restore(self, progress: Json) -> None:
        """A verdict that comes back has been announced before."""
        self._restoring = True
        self.trial.replay(progress)
        self._restoring, self._restored = False, self.trial.attempt
        self.update()

    def solve(self, exercise: Exercise) -> None:
        self._restoring = self.trial.attempt is self._restored
        self.trial.solve(exercise)
        self._restoring = False
        self.update()

    def render(self) -> Node:
        if (scene := self._scene) is None:
            return None
        return h(
            "div.play",
            self._stage.render(scene),
            id="exercise",
            cls=classes(wordy=self._lines > USUAL_LINES, dense=_has_long_question(self._exercise)),
            data_trial=classes(aiming=scene.goal or scene.verdict, judged=scene.verdict),
            style=f"--lines:{self._lines}",
            data_ply=self.trial.attempt.match.ply,
            data_table=scene.cosmetics.get("table"),
        )

    def bar(self) -> Node:
        back, trial = self._back, self.trial
        return (
            back and icon_button("exercise-back", "arrow-left", back.label, back.action),
            icon_button(
                "exercise-restart",
                "rotate-ccw",
                START_AGAIN,
                self._doing(trial.restart) if trial.attempt.previous else None,
                **self._gold(self._astray),
            ),
        )

    def menu(self) -> Node:
        return h("div.menu", self.menu_entries(), rules_button(self._entry.id))

    def menu_entries(self) -> Node:
        return None

    def _next_scene(self) -> AnyScene:
        services, trial, seat = self._services, self.trial, self._exercise.seat
        match, obscured = trial.shown.match, services.overlays.dialog is not None
        log = tuple(islice(lines_of(match), RECENT_LINES))
        can_undo = trial.playing and trial.attempt.previous is not None
        astray = say("That is not my way. Play on, or start again to see it.")
        return Scene(
            game=match.game.id,
            view=match.view(seat),
            seats=match.seats,
            options=match.options,
            ply=match.ply,
            actors=match.actors,
            me=seat,
            mine=(seat,),
            moves=trial.attempt.offered if trial.playing else (),
            decision=self._decision,
            log=log,
            hint=None if obscured else trial.advice,
            obscured=obscured,
            goal=self._goal(),
            verdict=None if trial.playing else self._verdict(trial.verdict),
            remark=trial.astray and h("p.remark", astray),
            instant=services.navigator.instant,
            cosmetics=services.preferences.cosmetics,
            play=partial(self._play, trial.attempt),
            refuse=self._refuse,
            undo=self._doing(trial.undo) if can_undo else None,
            seeking=trial.guiding and trial.unsolved,
            ask_hint=self._doing(trial.show) if trial.playing and not trial.advice else None,
            ask_why=self._open_why,
        )

    def _open_why(self, explanation: Text | None, rule: str | None) -> None:
        overlays = self._services.overlays
        if advice := self.trial.advice:
            sheet = partial(why.sheet, self._entry.id, advice.steps[0], next_best=(), last_move=())
            close = overlays.close_dialog
            overlays.open_dialog(partial(sheet, explanation=explanation, rule=rule, close=close))

    def _goal(self) -> Node:
        exercise = self._exercise
        status = exercise.status(self.trial.attempt)
        return (
            h(
                "span.exercise-aim",
                self._caption and (h("span.exercise-caption", self._caption), " "),
                h("bdi", exercise.goal, id="exercise-goal"),
                status and (" ", h("span.exercise-status", status, id="exercise-status")),
            ),
            [h("span.exercise-teaching", " ", line) for line in exercise.teaching],
        )

    def _verdict(self, verdict: Verdict | None) -> Element:
        if verdict is None:
            return h("div.exercise-verdict.paper", picture("leo-calm"), h("div.spinner"))
        headline, *rest = verdict.words or (None,)
        mark = icon("check" if verdict.solved else "x")
        words = h(
            "div.exercise-words",
            h("p.exercise-headline", h("span", mark, headline), self.reward),
            h("p", [(line, " ") for line in rest]),
            id="exercise-verdict",
            data_verdict="solved" if verdict.solved else "missed",
            role="status",
            tabindex=0,
        )
        return h(
            "div.exercise-verdict.paper",
            picture("leo-pleased" if verdict.solved else "leo-worried"),
            words,
            h("div.exercise-keys", self._keys(verdict.solved)),
            id="exercise-card",
            cls=classes(solved=verdict.solved),
        )

    def _keys(self, solved: bool) -> Node:
        """They come up under the finger that ended the turn, so a repeated tap must not count."""
        trial, onward, again = self.trial, self.onward, self._doing(self.trial.restart)
        if solved:
            return (
                button("exercise-again", START_AGAIN, again, data_final=True),
                onward
                and button(
                    "exercise-onward",
                    onward.label,
                    onward.action,
                    cls="primary",
                    data_final=True,
                    **self._gold(self._hints and onward.leads),
                ),
            )
        undo, show = self._doing(trial.undo), self._doing(trial.show)
        return (
            icon_button("exercise-undo", "undo-2", say("Undo"), undo, data_final=True),
            button("exercise-show", say("Show me"), show, data_final=True),
            button(
                "exercise-again",
                say("Try again"),
                again,
                cls="primary",
                data_final=True,
                **self._gold(trial.guiding),
            ),
        )

    def _gold(self, wanted: bool) -> dict[str, bool]:
        gold = wanted and self._services.overlays.dialog is None
        return {"data_hint": gold, "data_move": gold}

    def _doing(self, change: Action) -> Callable[[], None]:
        def act() -> None:
            judged = not self.trial.playing
            self.reward = None
            self._services.overlays.dismiss_toast()
            change()
            self.update()
            if judged:
                self._services.device.focus("prompt")

        return act

    def _play(self, attempt: Attempt, move: object) -> None:
        if attempt is self.trial.attempt and self.trial.playing:
            self._services.overlays.dismiss_toast()
            with reporting(self._refuse):
                self.trial.play(move)
            self.update()

    def _refuse(self, refusal: Refusal) -> None:
        if self.trial.playing:
            self._services.device.sound("refuse")
            self._services.overlays.tell(refusal.text, rule_link(self._entry.id, refusal.rule))

    def _announce(self, outcome: Outcome) -> None:
        device = self._services.device
        if self._restoring or self._services.navigator.page is not self:
            return
        self._judged(outcome)
        self.update()
        device.sound("guessed" if outcome.verdict.solved else "missed")
        device.animate(Pop("exercise-card"))
        device.focus("exercise-verdict")


def _has_long_question(exercise: Exercise) -> bool:
    """An author's own, which a phone sets in small type to leave the board its room."""
    return isinstance(exercise.goal, str) and len(exercise.goal) > 2 * LINE_LENGTH


def _lines_for(exercise: Exercise, caption: Text | None) -> int:
    """The bubble keeps one height, so that the board never jumps. A line is for the prompt."""
    length = sum(len(str(words)) for words in (caption or "", exercise.goal, *exercise.teaching))
    return min(max(ceil(length / LINE_LENGTH) + 1, USUAL_LINES), MOST_LINES)
