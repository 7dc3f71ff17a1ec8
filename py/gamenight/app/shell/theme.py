"""The light and the dark theme. `theme.js` makes the same choice before Python is up."""

from gamenight.app.shell.navigator import Navigator
from gamenight.app.shell.preferences import Preferences
from gamenight.engine.text import say_in

AUTOMATIC = "auto"
THEMES = {
    AUTOMATIC: say_in("theme", "Automatic"),
    "light": say_in("theme", "Light"),
    "dark": say_in("theme", "Dark"),
}


class Theme:
    def __init__(self, navigator: Navigator, preferences: Preferences) -> None:
        self._navigator = navigator
        self._preferences = preferences

    @property
    def chosen(self) -> str:
        """The link's, or else the stored one. `AUTOMATIC` leaves it to the device."""
        wishes = (self._navigator.link.get("theme"), self._preferences.theme)
        return next((wish for wish in wishes if wish in ("light", "dark")), AUTOMATIC)

    def choose(self, theme: str) -> None:
        self._preferences.change(theme=theme)
        link = self._navigator.link
        if "theme" in link.params:
            self._navigator.set_link(link.adding(theme=theme), replace=True)
