"""The server: the site's files from memory, and what rooms need to meet. It holds no game."""

from gamenight.tools.server.app import application
from gamenight.tools.server.listener import in_background, listening

__all__ = ["application", "in_background", "listening"]
