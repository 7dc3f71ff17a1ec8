"""A match on the screen, wherever it is hosted."""

from __future__ import annotations

import json
from functools import partial
from itertools import takewhile
from time import gmtime, strftime
from typing import TYPE_CHECKING, Any

from gamenight.app.pages import play_dialogs
from gamenight.app.shell.page import Page
from gamenight.engine.bot import Plan
from gamenight.engine.data import Json
from gamenight.engine.match import RESIGN, UNDO
from gamenight.engine.refusal import Refusal, StaleMove
from gamenight.engine.text import Text, say
from gamenight.game_api.scene import AnyScene, Scene
from gamenight.game_api.stage_parts import FIRST_TIME, rule_link
from gamenight.ports.device import Device
from gamenight.session.hints import Coach
from gamenight.session.save import WEAKENED, Save
from gamenight.session.source import MatchSource, Snapshot
from gamenight.session.store import Outcome
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, banner, button, flag, icon_button

if TYPE_CHECKING:
    from gamenight.app.app import App

NEWS_LIMIT = 4
"""How many new lines of the log a screen reader is told at once."""


def download_record(device: Device, save: Save) -> None:
    day = strftime("%Y-%m-%d", gmtime(save.started + device.utc_offset() * 60))
    text = json.dumps(save.record, ensure_ascii=False, indent=1) + "\n"
    name = f"{save.entry.id}-{day}-{save.id[:4]}.json"
    device.download(name, text.encode(errors="replace"), "application/json")


class PlayPage(Page):
    """Shows a sitting through the game's stage, and keeps its save up to date."""

    fills_screen = True

    def __init__(self, app: App, source: MatchSource, save: Save, rematch: Action | None) -> None:
        self.app = app
        self.entry = save.entry
        self.title = self.entry.title
        self.stage = self.entry.screens.stage(app.device)
        self.rematch = rematch
        self.ending_shown = True
        self._scene: AnyScene | None = None
        self.me = source.mine[0] if source.mine else None
        self._hint_asked: tuple[int, int] | None = None
        self._news: list[Text] = []
        self.sit(source, save)

    def sit(self, source: MatchSource, save: Save) -> None:
        self.source = source
        self.save = save
        self.unsaved = self.app.shelf.unsaved(save.id)
        self._written: Json = self._worth_saving() if save.revision else None
        self._coach = Coach(self.entry, self.app.think, self.save.seed or self.save.id)
        self._seen = source.snapshot(None)
        source.watchers.append(self.changed)
        self._follow_turn()

    def changed(self) -> None:
        """Save the match, and tell the player and the add-ons what is new."""
        before, now = self._seen, self.source.snapshot(None)
        self._seen = now
        was_your_turn = self.your_turn
        self._follow_turn()
        if now.ply != before.ply:
            fresh = takewhile(lambda line: line[0] > before.ply, self.source.lines())
            self._news = [line for _, line in fresh][:NEWS_LIMIT][::-1]
        if now.result and not before.result:
            beaten = self.source.mine and set(self.source.mine).isdisjoint(now.result.winners)
            self.app.device.sound("loss" if beaten else "win")
        elif self.your_turn and not was_your_turn:
            self.app.device.sound("turn")
        self.keep()
        self.tell_addons()

    def tell_addons(self) -> None:
        for addon in self.app.addons:
            addon.played(self)

    def keep(self) -> None:
        """Write the save, unless nothing in it has changed or only the host has the log."""
        if self.source.match is None:
            return
        self.save.follow(self.source.match)
        self.save.mine = self.source.mine
        content = self._worth_saving()
        if content == self._written and not self.unsaved:
            return
        self._written = content
        self.save.updated = self.app.device.now()
        outcome = self.app.shelf.write(self.save)
        self.unsaved = outcome in (Outcome.REFUSED, Outcome.OVERTAKEN)
        if outcome is Outcome.RESTORED:
            self.restored()
        elif outcome is Outcome.OVERTAKEN:
            self.overtaken()

    def restored(self) -> None:
        self.app.tell(say("This game had vanished from storage, so it has been saved again."))

    def bots_weakened(self) -> None:
        if any(seat.bot for seat in self._seen.seats):
            self.save.extras[WEAKENED] = True

    def overtaken(self) -> None:
        """Another tab has written this match's save."""

    def scene(self, seat: int | None) -> AnyScene:
        source, app = self.source, self.app
        now = source.snapshot(seat)
        guided = seat in self.save.guided
        hint = None
        wanted = guided or self._hint_asked == (seat, now.decision)
        # Under a dialog nothing can be clicked, and the dialog may have a gold control of its own.
        if seat is not None and now.moves and wanted and app.dialog is None:
            hint = self._coach.hint(source.match, seat, now)
        remark = () if seat is None else self._coach.remark(seat, now.decision)
        return Scene(
            game=self.entry.id,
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
            latest=next((line for _, line in source.lines()), None),
            notes=source.notes,
            skew=source.skew,
            guided=guided,
            hint=hint,
            remark=play_dialogs.remark(remark),
            instant=app.instant,
            cosmetics=app.preferences.cosmetics,
            play=partial(self._play, seat, now, hint),
            refuse=self.refuse,
            signal=partial(self._signal, seat),
            undo=partial(self._play, seat, now, None, UNDO) if now.can_undo else None,
            ask_hint=partial(self._ask_hint, seat, now.decision) if now.moves else None,
            as_seat=self.scene,
        )

    def render(self) -> Node:
        scene = self.scene(self.me)
        before, self._scene = self._scene, scene
        self.stage.update(before, scene)
        return h(
            "div.play",
            self.stage.render(scene),
            h("div.unseen", (h("p", line) for line in self._news), id="news", aria_live="polite"),
            scene.result is not None and play_dialogs.ending(self, scene),
            id=f"match-{self.save.id}",
            data_ply=scene.ply,
            data_table=scene.cosmetics.get("table"),
        )

    def bar(self) -> Node:
        guided = self.me in self.save.guided
        return (
            self.me is not None
            and self._seen.result is None
            and icon_button(
                "first-time",
                "graduation-cap",
                FIRST_TIME,
                partial(self.set_guided, not guided),
                aria_pressed=flag(guided),
            ),
            self._seen.result is not None and play_dialogs.result_button(self),
            icon_button(
                "log",
                "scroll-text",
                say("What has happened"),
                partial(self.app.open_dialog, partial(play_dialogs.log, self)),
            ),
        )

    def menu(self) -> Node:
        return play_dialogs.menu(self)

    def banners(self) -> Node:
        return self.unsaved and banner(
            say("This game is not being saved: storage is full, blocked or in other use."),
            button("rescue", say("Download"), self.download),
            id="unsaved",
        )

    def close(self) -> None:
        self.stage.close()
        self.source.close()
        self.app.shelf.release(self.save.id)

    def download(self) -> None:
        download_record(self.app.device, self.save)

    def introduce(self, paragraphs: tuple[Text, ...]) -> None:
        self.app.open_dialog(partial(play_dialogs.introduction, self, paragraphs))

    def refuse(self, refusal: Refusal) -> None:
        self.app.device.sound("refuse")
        self.app.tell(refusal.text, rule_link(self.entry.id, refusal.rule))

    def set_guided(self, on: bool) -> None:
        """For the seat that shows, or in a party game, where that keeps changing, for all."""
        seats = {self.me} if self.entry.screens.clocked else set(self.source.mine)

        def change() -> None:
            guided = {*self.save.guided, *seats} if on else set(self.save.guided) - seats
            self.save.guided = tuple(seat for seat in self.source.mine if seat in guided)
            self.app.preferences.change(guided=on)
            self.keep()

        if on:
            self._allow_hints(change)
        else:
            change()

    def ask_to_resign(self) -> None:
        seat = self.me
        warnings = [addon.quit_warning(self.save) for addon in self.app.addons]
        if seat is not None:
            self.app.confirm(
                say("Resign this game?"),
                [say("You can then no longer win it."), *warnings],
                say("Resign"),
                partial(self._submit, seat, RESIGN, None),
            )

    def _worth_saving(self) -> Json:
        save = self.save
        return (len(save.record["log"]), save.guided, save.hinted, {**save.notes}, {**save.extras})

    def _follow_turn(self) -> None:
        match, actors = self.source.match, self._seen.actors
        mine = [seat for seat in self.source.mine if not (match and seat in match.resigned)]
        if mine:
            self.me = self.stage.seat_to_show(self.me if self.me in mine else mine[0], mine, actors)
        elif self.me not in self.source.mine:
            self.me = None
        self.your_turn = any(seat in actors for seat in mine)

    def _play(self, seat: int | None, now: Snapshot, hint: Plan[Any] | None, move: object) -> None:
        if seat is None:
            self.refuse(Refusal(say("You are watching this game.")))
            return
        before = self.source.match
        current = before is not None and before.decisions[seat] == now.decision
        if self._submit(seat, str(move), now.decision) and before and current and hint:
            self._coach.weigh(before, seat, str(move), hint)

    def _submit(self, seat: int, move: str, decision: int | None) -> bool:
        self.app.dismiss_toast()
        try:
            self.source.submit(seat, move, decision)
        except StaleMove:
            return False  # a second click on a position that has gone needs no answer
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return True

    def _signal(self, seat: int | None, data: Json) -> None:
        try:
            self.source.signal(seat, data)
        except Refusal as refusal:
            self.refuse(refusal)

    def _ask_hint(self, seat: int | None, decision: int) -> None:
        def show() -> None:
            self._hint_asked = None if seat is None else (seat, decision)
            self.keep()

        self._allow_hints(show)

    def _allow_hints(self, then: Action) -> None:
        def allow() -> None:
            self.save.hinted = True
            then()

        addons = () if self.save.hinted else self.app.addons
        if warnings := [text for addon in addons if (text := addon.hint_warning(self.save))]:
            self.app.confirm(say("Show a hint?"), warnings, say("Show the hint"), allow)
        else:
            allow()
