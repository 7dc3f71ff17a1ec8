"""The base class of every screen."""

from gamenight.engine.text import Text
from gamenight.ui.html import Node


class Page:
    title: Text | None = None
    """Shown in the top bar and the tab. The home screen has none."""
    fills_screen = False
    """Whether the page fits itself to the viewport instead of scrolling."""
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

    def close(self) -> None:
        """Another page takes this one's place."""
