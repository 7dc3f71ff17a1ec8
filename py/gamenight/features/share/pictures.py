"""The pictures of the moment on offer, once their kit and the hint have arrived."""

from functools import cache, partial
from typing import Any

from gamenight.app.shell.link import Link
from gamenight.engine.bot import HINT, Plan, Question
from gamenight.features.picture.export import Picture, with_drawing
from gamenight.features.picture.kit import Kit, kit_files
from gamenight.features.picture.layout import layout
from gamenight.features.share.offer import Offer, nameless
from gamenight.ports.device import Device
from gamenight.session.planner import Think
from gamenight.ui.html import Locale


class Pictures:
    def __init__(self, offer: Offer, device: Device, think: Think, locale: Locale) -> None:
        self._offer = offer
        self._device = device
        self._think = think
        self._locale = locale
        self._kit: Kit | None = None
        self._files: dict[str, bytes | None] = {}
        self._drawn = cache(self._draw)
        self._asked = False
        self.hint: Plan[Any] | None = None
        self.loading = False

    @property
    def failed(self) -> bool:
        return self._offer.match is not None and not self.loading and self._kit is None

    def load(self) -> None:
        self._files, self.loading = {}, self._offer.match is not None
        for name in kit_files(self._offer.entry.id) if self.loading else ():
            self._device.fetch(name, partial(self._receive, name))

    def ask_hint(self) -> None:
        def answered(plan: Plan[Any]) -> None:
            self.hint = plan
            self._device.redraw()

        moment, seat = self._offer.moment, self._offer.mover
        if moment and seat is not None and not self._asked:
            self._asked = True
            self._think(Question(moment, seat, HINT), answered)

    def picture(self, seat: int | None, *, names: bool, hint: bool = False) -> Picture | None:
        """With the hint, it is from the side of the seat that is advised."""
        hinted = hint and self.hint is not None
        side = self._offer.mover if hinted else seat
        return self._drawn(side, names, hinted) if self._kit else None

    def with_poster(self, link: Link, seat: int | None, *, names: bool) -> Link:
        """A poster never shows a secret, which the reader may be about to guess."""
        onlooker = None if self._offer.entry.game.secret else seat
        picture = self.picture(onlooker, names=names) if link.fragment else None
        return with_drawing(link, picture) if picture else link

    def _receive(self, name: str, content: bytes | None) -> None:
        game, files = self._offer.entry.id, self._files
        files[name] = content
        if len(files) == len(kit_files(game)):
            self.loading = False
            try:
                self._kit = Kit.read(game, lambda name: files[name] or b"")
            except ValueError:
                self._kit = None

    def _draw(self, seat: int | None, names: bool, hinted: bool) -> Picture | None:
        moment = self._offer.moment
        assert moment and self._kit
        laid_out = layout(
            moment if names else nameless(moment), seat, self.hint if hinted else None
        )
        return Picture(laid_out, self._kit, self._locale) if laid_out else None
