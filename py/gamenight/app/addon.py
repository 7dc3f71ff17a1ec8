"""How a feature joins the app without the app knowing of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gamenight.app.pages.play import PlayPage
    from gamenight.app.pages.setup import SetupPage
    from gamenight.app.shell.link import Link
    from gamenight.engine.text import Text
    from gamenight.session.save import Save
    from gamenight.ui.html import Node


class Addon:
    """Every hook is optional. An add-on loads with the page, so it loads its bulk on first use."""

    def route(self, link: Link) -> bool:
        """Take over a link, by showing a page for it. May raise Refusal."""
        return False

    def resume(self, save: Save) -> bool:
        """Take over continuing a saved match."""
        return False

    def bar(self) -> Node:
        """Buttons in the home screen's top bar."""
        return None

    def banner(self) -> Node:
        return None

    def home(self) -> Node:
        """A section of the home screen, under the games."""
        return None

    def footer(self) -> Node:
        """A few words at the foot of the home screen."""
        return None

    def setup(self, page: SetupPage) -> Node:
        """Beside the button that starts."""
        return None

    def menu(self, page: PlayPage) -> Node:
        """Entries in a match's menu."""
        return None

    def earned(self, page: PlayPage) -> Node:
        """On the end screen, beside the result."""
        return None

    def ending(self, page: PlayPage) -> Node:
        """At the foot of the end screen: ways on from it."""
        return None

    def played(self, page: PlayPage) -> None:
        """A match has opened or changed, and `page.save` is up to date."""

    def hint_warning(self, save: Save) -> Text | None:
        """What a player must agree to before the match's first hint."""
        return None

    def quit_warning(self, save: Save) -> Text | None:
        """What resigning or deleting this match would cost."""
        return None

    def deleting(self, save: Save) -> None:
        """The player is deleting this match."""

    def storage_changed(self) -> None:
        """Another tab has written to storage."""
