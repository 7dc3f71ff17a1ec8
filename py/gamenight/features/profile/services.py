"""What the profile is handed by the app."""

from collections.abc import Callable
from typing import NamedTuple

from gamenight.app.shell.language import Language
from gamenight.app.shell.navigator import Navigator
from gamenight.app.shell.overlays import Overlays
from gamenight.app.shell.preferences import Preferences
from gamenight.features.backup.space import StorageSpace
from gamenight.ports.device import Device
from gamenight.ports.google import Google
from gamenight.session.bus import EventBus
from gamenight.session.store import SaveStore


class ProfileServices(NamedTuple):
    device: Device
    navigator: Navigator
    overlays: Overlays
    language: Language
    preferences: Preferences
    saves: SaveStore
    events: EventBus
    space: StorageSpace
    google: Callable[[], Google | None]
    """None unless the site's owner has set a client id. Loads nothing of Google's."""
