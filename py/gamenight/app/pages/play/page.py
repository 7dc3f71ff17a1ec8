"""A session on the screen: it turns the session's events into scenes for the game's stage."""

from functools import partial
from itertools import chain

from attrs import evolve

from gamenight.app.pages.play import dialogs, slots, why
from gamenight.app.pages.play.download import download_record
from gamenight.app.shell.overlays import DialogChanged
from gamenight.app.shell.page import Page
from gamenight.app.shell.shell import Shell
from gamenight.engine.data import Json
from gamenight.engine.match import RESIGN, UNDO
from gamenight.engine.refusal import Refusal, reporting
from gamenight.engine.seats import names_of
from gamenight.engine.text import Text, say
from gamenight.game_api.scene import AnyScene, Scene
from gamenight.game_api.stage_parts import FIRST_TIME, rule_link, rules_button
from gamenight.ports.clock import Timer
from gamenight.ports.motion import Celebrate, Pop
from gamenight.session.bus import on
from gamenight.session.session import Changed, Ended, HelpGiven, MatchSession, Moved, Restored
from gamenight.session.source import MatchSource
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, banner, button, icon, icon_button, switch

NEWS_LIMIT = 4
"""How many new lines of the log a screen reader is told at once."""


class PlayPage(Page):
    fills_screen = True

    def __init__(self, shell: Shell, session: MatchSession, rematch: Action | None) -> None:
        self.session = session
        self.title = session.entry.title
        self.stage = session.entry.screens.stage(shell.device)
        self.look = f"stage {self.stage.look}"
        self.me = _last_to_move(session.source)
        self.rematch = rematch
        self.ending_shown = True
        self._finale = Timer(shell.device)
        self._resigned = session.source.match.resigned if session.source.match else frozenset()
        self._staged: AnyScene | None = None
        self._announced: Text | None = None
        self._shell = shell
        unsubscribe = shell.events.subscribe(
            on(Changed, lambda event: self.update() if event.session is session else None),
            on(DialogChanged, lambda _: self.update()),
            on(Moved, self._tell_resignation),
            on(Ended, self._end),
            on(Restored, self._restored),
        )
        self.on_close: list[Action] = [unsubscribe]

    def update(self) -> None:
        session, mine = self.session, self.session.active_seats
        if mine:
            current = self.me if self.me in mine else mine[0]
            self.me = self.stage.seat_to_show(current, mine, session.snapshot().actors)
        elif self.me not in session.source.mine:
            self.me = None
        self.your_turn = session.your_turn
        self.scene = self._scene(self.me)
        before, self._staged = self._staged, self.scene
        self.stage.update(before, self.scene)
        self._shell.device.redraw()

    def close(self) -> None:
        for action in self.on_close:
            action()
        self._finale.cancel()
        self.stage.close()
        self._announce(None)

    def render(self) -> Node:
        scene, news = self.scene, self.session.news[:NEWS_LIMIT][::-1]
        return h(
            "div.play",
            self.stage.render(scene),
            h("div.unseen", (h("p", line) for _, line in news), id="news", aria_live="polite"),
            scene.result is not None and self.ending_shown and self._ending(),
            id=f"match-{self.session.save.id}",
            data_ply=scene.ply,
            data_table=scene.cosmetics.get("table"),
        )

    def bar(self) -> Node:
        show_result = partial(self._show_ending, True)
        return (
            self._shell.slots(slots.MATCH_BAR),
            self.scene.result is not None
            and icon_button("show-result", "trophy", say("Show the result"), show_result),
            icon_button("log", "scroll-text", dialogs.LOG, self._open_log),
        )

    def menu(self) -> Node:
        session, match = self.session, self.session.source.match
        playing = self.me is not None and self.scene.result is None
        can_resign = (
            playing and not session.entry.screens.is_party and self.me in session.active_seats
        )
        return (
            h(
                "div.menu",
                rules_button(session.entry.id),
                button("menu-log", (icon("scroll-text"), dialogs.LOG), self._open_log),
                match is not None
                and button(
                    "download", (icon("download"), say("Download the record")), self.download
                ),
                self._shell.slots(slots.MATCH_MENU, session, self.me),
                can_resign and button("resign", (icon("flag"), say("Resign")), self._ask_to_resign),
            ),
            playing and switch("guided", FIRST_TIME, self.scene.guided, self._set_guided),
            self._shell.slots(slots.MATCH_SWITCHES, session),
        )

    def banners(self) -> Node:
        if self.session.following:
            play_here = button("play-here", say("Play here"), self.session.refresh)
            return banner(
                say("This game is being played in another tab."), play_here, id="following"
            )
        return self.session.unsaved and banner(
            say("This game is not being saved: storage is full, blocked or in other use."),
            button("rescue", say("Download"), self.download),
            id="unsaved",
        )

    def refuse(self, refusal: Refusal) -> None:
        self._shell.device.sound("refuse")
        self._shell.overlays.tell(refusal.text, rule_link(self.session.entry.id, refusal.rule))
        if self.session.entry.screens.speaks:
            self._announce(refusal.text)

    def _announce(self, text: Text | None) -> None:
        if text != self._announced:
            self._announced = text
            self._shell.events.emit(slots.Prompted(text))

    def _scene(self, seat: int | None) -> AnyScene:
        shell, session, source = self._shell, self.session, self.session.source
        now = session.snapshot(seat)
        play = partial(self._submit, seat, now.decision)
        # Under a dialog nothing can be clicked, and the dialog may have a gold control of its own.
        hint = None if seat is None or shell.overlays.dialog else session.hint(seat)
        ask_hint = None if seat is None else partial(session.ask_hint, seat, now.decision)
        scene = Scene(
            game=session.entry.id,
            view=now.view,
            seats=now.seats,
            options=now.options,
            ply=now.ply,
            actors=now.actors,
            me=seat,
            mine=source.mine,
            host=source.host,
            moves=now.moves,
            decision=now.decision,
            result=now.result,
            resigned=source.match.resigned if source.match else frozenset(),
            latest=session.recent[0][1] if session.recent else None,
            log=session.recent,
            notes=source.notes,
            connected=source.connected,
            following=session.following,
            skew=source.skew,
            guided=seat in session.save.guided,
            hint=hint,
            seeking=bool(now.moves) and hint is None and session.hint_asked(seat),
            obscured=shell.overlays.dialog is not None,
            remark=dialogs.remark(session.hints.remark(seat, now.decision)),
            instant=shell.navigator.instant,
            cosmetics=shell.preferences.cosmetics,
            play=play,
            refuse=self.refuse,
            announce=self._announce,
            signal=partial(self._signal, seat),
            undo=partial(play, UNDO) if now.can_undo else None,
            ask_hint=partial(self._allow_hints, ask_hint) if ask_hint and now.moves else None,
            ask_why=None if seat is None else partial(self._open_why, seat),
            as_seat=self._scene,
        )
        if session.held and seat == self.me:
            release = partial(self._attempt, session.submit_held)
            return evolve(scene, moves=(), held=release, undo=session.drop_held, ask_hint=None)
        return scene

    def _ending(self) -> Node:
        shell, session = self._shell, self.session
        shared = session.entry.game.cooperative(self.scene.options)
        again = say("Play again") if shared else say("Rematch")
        ways_out = h(
            "div.row",
            button("leave", say("All games"), shell.navigator.go, data_final=True),
            self.rematch and button("rematch", again, self.rematch, cls="primary", data_final=True),
        )
        tools = shell.slots(slots.ENDING_TOOLS, session, self.me)[::-1]
        return dialogs.ending(
            self.stage,
            self.scene,
            lead=shell.slots(slots.ENDING_LEAD, session),
            rewards=shell.slots(slots.ENDING_REWARDS, session),
            foot=(
                shell.slots(slots.ENDING_ACTIONS, session, self.me),
                h("div.row.ending-tools", tools),
                ways_out,
            ),
            close=partial(self._show_ending, False),
        )

    def _end(self, event: Ended) -> None:
        if event.session is not self.session:
            return
        device, source = self._shell.device, self.session.source
        wait = self.session.entry.screens.finale
        resigned = source.match and source.match.event and source.match.event.move == RESIGN
        if wait and not (resigned or self._shell.navigator.instant):
            self.ending_shown = False
            self._finale.set(wait, partial(self._show_ending, True))
        if dialogs.won(self.session.snapshot().result, source.mine):
            device.animate(Celebrate(), Pop("ending-headline", delay=0.2))

    def _open_log(self) -> None:
        overlays = self._shell.overlays
        overlays.open_dialog(
            partial(dialogs.log, self.session.source, self.me, overlays.close_dialog)
        )

    def _open_why(self, seat: int, explanation: Text | None, rule: str | None) -> None:
        session, overlays = self.session, self._shell.overlays
        if (hint := session.hint(seat)) is None:
            return
        now = session.snapshot(seat)
        sheet = partial(
            why.sheet,
            session.entry.id,
            hint.steps[0],
            explanation=explanation,
            rule=rule,
            last_move=session.hints.remark(seat, now.decision),
            close=overlays.close_dialog,
        )
        overlays.open_dialog(waiting := partial(sheet, next_best=None))

        def found(next_best: tuple[Text, ...]) -> None:
            if overlays.dialog is waiting:
                overlays.open_dialog(partial(sheet, next_best=next_best))

        session.hints.next_best(session.source.match, seat, now, hint, found)

    def _show_ending(self, shown: bool) -> None:
        self._finale.cancel()
        self.ending_shown = shown
        self._shell.device.redraw()
        if not shown:
            self._shell.device.focus("show-result")

    def _submit(self, seat: int | None, decision: int | None, move: object) -> None:
        session = self.session

        def submit() -> None:
            if seat is None:
                raise Refusal(say("You are watching this game."))
            waits = not self._shell.navigator.instant and session.entry.screens.holds(str(move))
            if not (waits and session.hold(seat, str(move), decision)):
                session.submit(seat, str(move), decision)

        self._shell.overlays.dismiss_toast()
        self._attempt(submit)

    def _signal(self, seat: int | None, data: Json) -> None:
        self._attempt(partial(self.session.source.signal, seat, data))

    def _attempt(self, action: Action) -> None:
        with reporting(self.refuse):
            action()

    def download(self) -> None:
        def agreed() -> None:
            self._shell.events.emit(HelpGiven(self.session.save))
            self.session.refresh()

        download_record(self._shell, self.session.save, agreed)

    def _ask_to_resign(self) -> None:
        warnings = self._shell.slots(slots.QUIT_WARNINGS, self.session.save)
        shared = self.session.entry.game.cooperative(self.scene.options)
        cost = say("Then nobody wins it.") if shared else say("You can then no longer win it.")
        self._shell.overlays.confirm(
            say("Resign this game?"),
            [cost, *warnings],
            say("Resign"),
            partial(self._submit, self.me, None, RESIGN),
        )

    def _set_guided(self, on: bool) -> None:
        """For the seat that shows, or in a party game, where that keeps changing, for all."""
        session, is_party = self.session, self.session.entry.screens.is_party
        seats = {seat for seat in session.source.mine if seat == self.me or is_party}

        def change() -> None:
            self._shell.preferences.change(guided=on)
            session.set_guided(seats, on)

        if on:
            self._allow_hints(change)
        else:
            change()

    def _allow_hints(self, then: Action) -> None:
        if warnings := self._shell.slots(slots.HINT_WARNINGS, self.session.save):
            self._shell.overlays.confirm(say("Show a hint?"), warnings, say("Show the hint"), then)
        else:
            then()

    def _tell_resignation(self, _: Moved) -> None:
        """If the match ends with it, the end screen says so instead."""
        if match := self.session.source.match:
            fresh, self._resigned = match.resigned - self._resigned, match.resigned
            if fresh and match.result is None:
                name = names_of(match.seats)[min(fresh)]
                self._shell.overlays.tell(say("{name} resigns, and a bot plays on.", name=name))

    def _restored(self, _: Restored) -> None:
        navigator, save = self._shell.navigator, self.session.save
        if navigator.link.get("match"):
            navigator.set_link(navigator.link.to(game=save.entry.id, match=save.id), replace=True)
        self._shell.overlays.tell(
            say("This game had vanished from storage, so it has been saved again.")
        )


def _last_to_move(source: MatchSource) -> int | None:
    """The seat that showed before a reload, from which the stage goes on to whoever acts."""
    moments = source.match.backwards() if source.match and len(source.mine) > 1 else ()
    movers = (m.event.actor for m in moments if m.event and m.event.actor in source.mine)
    return next(chain(movers, source.mine), None)
