"""The base class of every screen."""

from gamenight.engine.data import Json
from gamenight.engine.text import Text
from gamenight.ui.html import Node


class Page:
    title: Text | None = None
    """Shown in the top bar and the tab. The home screen has none."""
    fills_screen = False
    """Whether the page fits itself to the viewport instead of scrolling."""
    look = ""
    """Words for the frame's `data-page`, by which style sheets adapt the frame to the page."""
    your_turn = False
    is_home = False

    def update(self) -> None:
        """Read what `render` needs. Called as the page is shown, and when storage changes."""

    def render(self) -> Node:
        """Pure, like the three below: it changes nothing, and calls no port."""
        raise NotImplementedError

    def bar(self) -> Node:
        """The page's own buttons in the top bar."""
        return None

    def menu(self) -> Node:
        """The page's own entries in the menu."""
        return None

    def banners(self) -> Node:
        return None

    def progress(self) -> Json:
        """What the player has done here that neither the address nor storage holds."""
        return None

    def restore(self, progress: Json) -> None:
        """An embed that was paused has shown this page again, from its address."""

    def close(self) -> None:
        """Another page takes this one's place."""
