"""What the app asks of a screen."""

from gamenight.engine.text import Text
from gamenight.ui.html import Node


class Page:
    title: Text | None = None
    """Shown in the top bar and the tab. The home screen has none."""
    fills_screen = False
    """Whether the page fits itself to the viewport instead of scrolling."""
    your_turn = False

    def render(self) -> Node:
        raise NotImplementedError

    def bar(self) -> Node:
        """The page's own buttons in the top bar."""
        return None

    def menu(self) -> Node:
        """The page's own entries in the menu."""
        return None

    def banners(self) -> Node:
        return None

    def leave_warning(self) -> Text | None:
        """What leaving would do to other people, if anything."""
        return None

    def bots_weakened(self) -> None:
        """The worker has failed, and the easy bot has answered in its place."""

    def storage_changed(self) -> None:
        """Another tab has written to storage."""

    def close(self) -> None:
        """Another page takes this one's place."""
