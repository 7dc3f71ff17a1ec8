"""The Share dialog: a link, a plain frame and a script, each ready to copy."""

from collections.abc import Sequence
from functools import cache, partial

from gamenight.app.shell.language import Language
from gamenight.app.shell.link import Link
from gamenight.app.shell.overlays import Overlays
from gamenight.engine.match import AnyMatch
from gamenight.engine.seats import Seat
from gamenight.engine.text import Text, say, say_in
from gamenight.features.share.fragment import fits
from gamenight.features.share.offer import Offer, Purpose
from gamenight.features.share.snippets import frame_snippet, script_snippet
from gamenight.games.registry import Entry
from gamenight.ports.device import Device
from gamenight.ui.html import Node, classes, h
from gamenight.ui.widgets import button, choice, dialog, icon, labelled, switch

LABELS = {
    Purpose.STEP: say_in("what a link is for", "Replay"),
    Purpose.PLAY: say_in("what a link is for", "Play on"),
    Purpose.NEW: say_in("what a link is for", "New game"),
}
NOTES = {
    Purpose.STEP: say("It opens at this moment, to step through move by move."),
    Purpose.PLAY: say("Whoever opens it plays on from this moment, in a copy of their own."),
    Purpose.NEW: say("It starts a new game with as many people and the same bots."),
}
SECRET = say("This game has secrets, so its moves can be shared only once it is over.")
RATED = say("This game is rated, so its moves can be shared only once it is over.")
TOO_LONG = say("This game is too long for a link. Download its record instead.")


class ShareDialog:
    def __init__(self, device: Device, overlays: Overlays, language: Language) -> None:
        self._device = device
        self._overlays = overlays
        self._language = language

    def open(
        self,
        entry: Entry,
        seats: Sequence[Seat],
        match: AnyMatch | None,
        seat: int | None,
        ply: int | None = None,
    ) -> None:
        """The arguments are those of an `Offer`."""
        self._offer = offer = Offer(entry, seats, match, seat, ply)
        self._link = cache(offer.link)
        self._fits = cache(fits)
        self.purpose = offer.purposes[0]
        self.hints = False
        self.names = True
        self._copied: tuple[str, bool] | None = None
        """The text that was last put on the clipboard, and whether that worked."""
        self._overlays.open_dialog(self._render)

    def _render(self) -> Node:
        offer, purpose = self._offer, self.purpose
        link = self._link(purpose, hints=self.hints, names=self.names)
        labels = {offered: LABELS[offered] for offered in offer.purposes}
        named = purpose is not Purpose.NEW and any(seat.name for seat in offer.seats)
        withheld = SECRET if offer.entry.game.secret else RATED
        return dialog(
            "share-dialog",
            say("Share"),
            len(labels) > 1
            and choice("share", say("What to share"), labels, purpose, self._setter("purpose")),
            h("p.note", NOTES[purpose], " ", len(labels) == 1 and withheld),
            purpose is not Purpose.STEP
            and switch("share-hints", say("With hints"), self.hints, self._setter("hints")),
            named
            and switch(
                "share-names", say("With the players’ names"), self.names, self._setter("names")
            ),
            self._fields(link)
            if not link.fragment or self._fits(link.fragment)
            else h("p.problem", TOO_LONG),
            close=self._overlays.close_dialog,
        )

    def _fields(self, link: Link) -> Node:
        home, offer = self._device.home, self._offer
        return (
            self._field("link", say("Link"), f"{home}{link}"),
            self._field(
                "frame",
                say("Frame for any site"),
                frame_snippet(home, link, self._language.word(offer.entry.title)),
                say("It shows a picture, and loads the game on a click."),
            ),
            self._field(
                "script",
                say("Script for your own site"),
                script_snippet(home, link),
                say("It fits its content, and tells your page the result."),
            ),
        )

    def _setter(self, name: str) -> partial[None]:
        return partial(setattr, self, name)

    def _field(self, name: str, label: Text, text: str, note: Text | None = None) -> Node:
        def copied(ok: bool) -> None:
            self._copied = (text, ok)

        outcomes = {
            (text, True): say("Copied."),
            (text, False): say("Select the text and copy it by hand."),
        }
        outcome = outcomes.get(self._copied) if self._copied else None
        return labelled(
            (label, h("span.copied", outcome, role="status")),
            h(
                "div.snippet",
                h("textarea.text", text, id=f"share-{name}", readonly=True, aria_label=label),
                button(
                    f"copy-{name}",
                    (icon("check" if self._copied == (text, True) else "copy"), say("Copy")),
                    partial(self._device.copy, text, copied),
                    aria_label=say("Copy “{what}”", what=label),
                    cls=classes(primary=name == "link"),
                ),
            ),
            note=note,
        )
