"""The Share dialog: what a link is for, the link, and then a frame or a picture."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial

from gamenight.app.services import Services
from gamenight.app.shell.link import MAX_QUESTION, Link
from gamenight.app.shell.notices import NOT_LOADED
from gamenight.engine.match import AnyMatch
from gamenight.engine.seats import Seat
from gamenight.engine.text import say, say_in
from gamenight.features.share.fields import Fields
from gamenight.features.share.fragment import fits
from gamenight.features.share.frame_panel import FramePanel
from gamenight.features.share.notes import Notes
from gamenight.features.share.offer import Offer, Purpose
from gamenight.features.share.picture_panel import PicturePanel
from gamenight.features.share.pictures import Pictures
from gamenight.features.share.snippets import markdown_snippet
from gamenight.games.registry import Entry
from gamenight.ports.clock import Timer
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import (
    COPY_OUTCOMES,
    button,
    choice,
    dialog,
    icon,
    icon_button,
    switch,
    text_input,
)

LABELS = {
    Purpose.STEP: say_in("what a link is for", "Replay"),
    Purpose.SOLVE: say("What would you play?"),
    Purpose.PLAY: say_in("what a link is for", "Play on"),
    Purpose.NEW: say_in("what a link is for", "New game"),
}
NOTES = {
    Purpose.STEP: say("It opens at this moment, to step through move by move."),
    Purpose.SOLVE: say("The reader plays this turn, and learns how it compares with the best."),
    Purpose.PLAY: say("Whoever opens it plays on from this moment, in a copy of their own."),
    Purpose.NEW: say("It starts a new game with as many people and the same bots."),
}
FORMS = {
    "frame": (icon("code"), " ", say_in("how to share", "Embed")),
    "picture": (icon("image"), " ", say_in("how to share", "Picture")),
}
HOW_TO_ANNOTATE = say("Notes that you write while stepping through go with it.")
SECRET = say("This game has secrets, so its moves can be shared only once it is over.")
RATED = say("This game is rated, so its moves can be shared only once it is over.")
TOO_LONG = say("This game is too long for a link. Download its record instead.")
TYPING_PAUSE = 0.6
"""Seconds until the preview follows the question, since it reloads for each change."""


class ShareDialog:
    def __init__(self, services: Services) -> None:
        self._device = services.device
        self._overlays = services.overlays
        self._language = services.language
        self._think = services.think

    def open(
        self,
        entry: Entry,
        seats: Sequence[Seat],
        match: AnyMatch | None,
        seat: int | None,
        ply: int | None = None,
        notes: Notes | None = None,
        *,
        rated: bool = False,
    ) -> None:
        """Without a `match`, as for a guest in a secret game, it offers only a new game."""
        self._offer = offer = Offer(entry, seats, match, seat, ply, notes or {}, rated)
        device, self._title = self._device, self._language.word(entry.title)
        self._link = lru_cache(maxsize=8)(offer.link)
        self._fits = cache(fits)
        self._fields = Fields(device)
        locale = self._language.locale
        self._pictures = pictures = Pictures(offer, device, self._think, locale)
        self._frame = FramePanel(device.home, self._title, locale.code, self._fields)
        name = f"{entry.id}-{offer.moment.ply if offer.moment else 0}"
        ask_hint = None if offer.mover is None else pictures.ask_hint
        self._picture = PicturePanel(device, name, self._fields, ask_hint, self._overlays.tell)
        self.purpose, self.form = offer.purposes[0], "frame"
        self.hints, self.names, self.notes = False, True, True
        self._question = self._previewed_question = ""
        self._preview_timer = Timer(device)
        pictures.load()
        self._overlays.open_dialog(self._render)

    def _render(self) -> Node:
        link = self._link_asking(self._question)
        usable = link if not link.fragment or self._fits(link.fragment) else None
        preview, controls = (self._as_frame if self.form == "frame" else self._as_picture)(usable)
        return dialog(
            "share-dialog",
            say("Share"),
            h("div.share-part", self._purposes()),
            h("div.share-part", self._switches(), self._link_field(usable)),
            choice("share-as", say("How to share"), FORMS, self.form, self._setter("form")),
            preview and h("div.share-preview", preview),
            h("div.share-part", controls, id=f"share-{self.form}-controls"),
            close=self._overlays.close_dialog,
        )

    def _link_asking(self, question: str) -> Link:
        options = {"hints": self.hints, "names": self.names, "notes": self.notes}
        return self._link(self.purpose, question=question, **options)

    def _purposes(self) -> Node:
        offer, purpose, asking = self._offer, self.purpose, say("Your question, if you like")
        labels = {offered: LABELS[offered] for offered in offer.purposes}
        withheld = SECRET if offer.entry.game.secret else RATED
        tip = purpose is Purpose.STEP and not offer.notes and HOW_TO_ANNOTATE
        question = text_input(
            "share-question", asking, self._question, self._ask, MAX_QUESTION, placeholder=asking
        )
        return (
            len(labels) > 1
            and choice("share", say("What to share"), labels, purpose, self._setter("purpose")),
            h("p.note", NOTES[purpose], " ", tip if offer.open else withheld),
            purpose is Purpose.SOLVE and question,
        )

    def _switches(self) -> Node:
        offer, purpose = self._offer, self.purpose
        shows_players = purpose is not Purpose.NEW or self.form == "picture"
        rows = (
            ("hints", say("With hints"), purpose in (Purpose.PLAY, Purpose.NEW)),
            ("notes", say("With the notes"), purpose is Purpose.STEP and offer.notes),
            (
                "names",
                say("With the players’ names"),
                shows_players and any(seat.name for seat in offer.seats),
            ),
        )
        switches = [
            switch(f"share-{name}", label, getattr(self, name), self._setter(name))
            for name, label, offered in rows
            if offered
        ]
        return switches and h("div.share-switches", switches)

    def _link_field(self, link: Link | None) -> Node:
        if link is None:
            return h("p.problem", TOO_LONG)
        device, address = self._device, f"{self._device.home}{link}"
        failed = partial(self._overlays.tell, COPY_OUTCOMES[False])
        send = partial(device.share, self._title, address, failed)
        beside = device.can_share and icon_button(
            "share-send", "share-2", say("Send the link"), send
        )
        return self._fields.field("link", say("Link"), address, beside=beside)

    def _as_frame(self, link: Link | None) -> tuple[Node, Node]:
        if link is None:
            return None, None
        seat = self._offer.seat_for(self.purpose)
        embed = partial(self._pictures.with_poster, seat=seat, names=self.names)
        previewed = embed(self._link_asking(self._previewed_question))
        preview = _spinner() if self._pictures.loading else self._frame.preview(previewed)
        return preview, self._frame.controls(embed(link))

    def _as_picture(self, link: Link | None) -> tuple[Node, Node]:
        pictures, panel = self._pictures, self._picture
        address = f"{self._device.home}{link}" if link else None
        seat = self._offer.seat_for(self.purpose)
        if picture := pictures.picture(seat, names=self.names, hint=panel.hint):
            ready = not panel.hint or pictures.hint is not None
            preview = panel.preview(picture), not ready and _spinner()
            return preview, panel.controls(picture, address, ready=ready)
        if pictures.loading:
            return _spinner(), None
        if pictures.failed:
            retry = button("share-retry", say("Try again"), pictures.load)
            return None, (h("p.problem", NOT_LOADED), retry)
        return None, (
            h("p.note", say("There is no picture of this game at this device.")),
            address
            and self._fields.field(
                "markdown", say("Markdown"), markdown_snippet(address, self._title)
            ),
        )

    def _ask(self, question: str) -> None:
        def preview() -> None:
            self._previewed_question = self._question
            self._device.redraw()

        self._question = question[:MAX_QUESTION]
        self._preview_timer.set(TYPING_PAUSE, preview)

    def _setter(self, name: str) -> partial[None]:
        return partial(setattr, self, name)


def _spinner() -> Node:
    return h("div.spinner", role="status", aria_label=say("Loading"))
