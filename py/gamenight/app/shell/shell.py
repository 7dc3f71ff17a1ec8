"""The services that the app's own pages share. A feature is handed only those that it needs."""

from gamenight.app.shell.feature import Slots
from gamenight.app.shell.language import Language
from gamenight.app.shell.navigator import Navigator
from gamenight.app.shell.overlays import Overlays
from gamenight.app.shell.preferences import Preferences
from gamenight.app.shell.theme import Theme
from gamenight.ports.device import Device
from gamenight.session.bot_worker import BotWorker
from gamenight.session.bus import EventBus
from gamenight.session.store import SaveStore


class Shell:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.events = EventBus()
        self.slots = Slots()
        self.overlays = Overlays(device, self.events)
        self.navigator = Navigator(device, self.overlays, self.slots, self.events)
        self.language = Language(device, self.navigator, self.overlays)
        self.preferences = Preferences(device.storage, device)
        self.theme = Theme(self.navigator, self.preferences)
        self.saves = SaveStore(device.storage)
        self.think = BotWorker(device, self.events)
