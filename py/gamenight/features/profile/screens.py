"""The loaded profile: its store and backups put together, and the screens that show them."""

from gamenight.engine.text import say
from gamenight.features.backup.local_data import LocalData
from gamenight.features.backup.panel import BackupPanel
from gamenight.features.backup.sync import Sync
from gamenight.features.backup.sync_round import SyncRound
from gamenight.features.profile import ending
from gamenight.features.profile.counting import own_seat
from gamenight.features.profile.page import ProfilePage
from gamenight.features.profile.services import ProfileServices
from gamenight.features.profile.store import ProgressStore
from gamenight.progress import rated
from gamenight.session.save import Save
from gamenight.ui.html import Node, h


class ProfileScreens:
    def __init__(self, services: ProfileServices, discarded: dict[str, str]) -> None:
        device, space = services.device, services.space
        self._services = services
        self.store = ProgressStore(services, discarded, lambda: self.sync.soon())
        local = LocalData(services, self.store.results)
        self.sync = Sync(device, services.google(), SyncRound(local, device.token))
        self.backups = BackupPanel(
            device, services.overlays, local, self.sync, space, self.store.catch_up
        )
        self.store.catch_up()

    def show(self, section: str) -> None:
        self.store.catch_up()
        page = ProfilePage(self._services, self.store, self.backups, self.sync.soon, section)
        self._services.navigator.show(page)

    def ending(self, save: Save) -> Node:
        earnings = self.store.earnings_of(save)
        if earnings and earnings.xp:
            return ending.earned(self.store, save, earnings, self._services.navigator.go)
        reason = rated.why_unpaid(save, own_seat(save, self._services.preferences.name))
        lost = earnings is not None and say("The loss counts for your rating.")
        return reason and h("section.earned", h("p.note", reason, " ", lost), id="unpaid")
