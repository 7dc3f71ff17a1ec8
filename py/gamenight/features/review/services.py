"""What the review is handed by the app."""

from typing import NamedTuple

from gamenight.app.pages.launcher import Launcher
from gamenight.app.shell.language import Language
from gamenight.app.shell.navigator import Navigator
from gamenight.app.shell.overlays import Overlays
from gamenight.app.shell.preferences import Preferences
from gamenight.ports.device import Device
from gamenight.session.bus import EventBus
from gamenight.session.planner import Think
from gamenight.session.store import SaveStore


class ReviewServices(NamedTuple):
    device: Device
    navigator: Navigator
    overlays: Overlays
    language: Language
    preferences: Preferences
    launcher: Launcher
    saves: SaveStore
    think: Think
    events: EventBus
