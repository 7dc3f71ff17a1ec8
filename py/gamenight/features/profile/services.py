"""What the profile is handed by the app."""

from collections.abc import Callable

from gamenight.app.app import App
from gamenight.app.services import Services
from gamenight.features.backup.space import StorageSpace
from gamenight.ports.google import Google


class ProfileServices(Services):
    def __init__(self, app: App, space: StorageSpace, google: Callable[[], Google | None]) -> None:
        super().__init__(app)
        self.space = space
        self.google = google
        """None unless the site's owner has set a client id. Loads nothing of Google's."""
