"""The places in a match's page that features may fill. A seat is the one that the page shows."""

from typing import NamedTuple

from gamenight.app.shell.feature import Slot
from gamenight.engine.text import Text
from gamenight.session.save import Save
from gamenight.session.session import MatchSession
from gamenight.ui.html import Node

MATCH_BAR: Slot[[], Node] = Slot()
MATCH_MENU: Slot[[MatchSession, int | None], Node] = Slot()
MATCH_SWITCHES: Slot[[MatchSession], Node] = Slot()
"""In the menu, under its buttons."""
ENDING_LEAD: Slot[[MatchSession], Node] = Slot()
"""On the end screen, before the summary."""
ENDING_REWARDS: Slot[[MatchSession], Node] = Slot()
"""On the end screen, beside the result."""
ENDING_ACTIONS: Slot[[MatchSession, int | None], Node] = Slot()
"""At the foot of the end screen."""
ENDING_TOOLS: Slot[[MatchSession, int | None], Node] = Slot()
"""A row of buttons under those, filled from its end."""
HINT_WARNINGS: Slot[[Save], Text | None] = Slot()
"""What a player must agree to before the match's first hint."""
RECORD_WARNINGS: Slot[[Save], Text | None] = Slot()
"""What a player must agree to before the match's record is downloaded."""
QUIT_WARNINGS: Slot[[Save], Text | None] = Slot()
"""What resigning or deleting the match would cost."""


class Prompted(NamedTuple):
    """The event that a match's page has something new to tell its player, or no longer has."""

    text: Text | None
