"""What the page of an exercise is handed."""

from typing import NamedTuple

from gamenight.app.shell.navigator import Navigator
from gamenight.app.shell.overlays import Overlays
from gamenight.app.shell.preferences import Preferences
from gamenight.ports.device import Device
from gamenight.session.bus import EventBus


class ExerciseServices(NamedTuple):
    device: Device
    navigator: Navigator
    overlays: Overlays
    preferences: Preferences
    events: EventBus
