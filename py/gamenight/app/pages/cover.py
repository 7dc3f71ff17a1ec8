"""The lid of a game's box."""

from gamenight.games.registry import Entry
from gamenight.ui.html import Element, h
from gamenight.ui.widgets import picture


def cover(entry: Entry) -> Element:
    """It fills its parent. The title is text, so that it is translated."""
    title = h("h2.lettered", entry.title, id=f"title-{entry.id}")
    return h("div.game-cover", picture(entry.cover), title, data_game=entry.id)
