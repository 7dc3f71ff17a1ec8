"""The page's address: what it asks for, and how to write one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl, urlencode

from attrs import field, frozen

from gamenight.engine.refusal import BadSetup, excerpt
from gamenight.engine.seats import known_level
from gamenight.engine.text import say

MAX_QUERY = 4000
MAX_QUESTION = 140
"""Characters of an author’s question, in a link with `solve=1`."""
MAX_HUMANS = 16
MAX_BOTS = 16
"""More than any game seats. The rest are dropped, since the set-up shows a row for each."""
RECORD = "record="
"""How the fragment of a link to a moment begins."""
STICKY = ("lang", "theme", "embed", "pace")
"""Parameters that say how to show the page, and so stay in the address from screen to screen."""


@frozen
class Link:
    params: Mapping[str, str] = field(factory=dict)
    fragment: str = ""
    cut: bool = False
    """Whether its query was too long, and the end of it is lost."""

    @staticmethod
    def read(address: str) -> Link:
        """From `?query#fragment`. An overlong query is cut, so that its first error is named."""
        query, _, fragment = address.partition("#")
        query = query.removeprefix("?")
        params = dict(parse_qsl(query[:MAX_QUERY], keep_blank_values=True))
        cut = len(query) > MAX_QUERY
        if cut and "&embed=1&" in f"{query}&":
            params["embed"] = "1"
        return Link(params, fragment, cut)

    def __str__(self) -> str:
        query = urlencode(self.params, safe=",")
        return (f"?{query}" if query else "") + (f"#{self.fragment}" if self.fragment else "")

    def to(self, fragment: str = "", **params: str) -> Link:
        """A link to another screen, shown in the same way as this one."""
        kept = {name: self.params[name] for name in STICKY if name in self.params}
        return Link({**params, **kept}, fragment)

    def adding(self, **params: str) -> Link:
        """The same link with these parameters, in place of any of their names."""
        return Link({**self.params, **params}, self.fragment)

    def get(self, name: str) -> str | None:
        return self.params.get(name)

    def is_on(self, name: str) -> bool:
        return self.get(name) == "1"

    def switches(self, names: Iterable[str]) -> dict[str, bool]:
        """Those of a game's options that the link turns on or off."""
        return {name: self.is_on(name) for name in names if name in self.params}

    @property
    def starts(self) -> bool:
        """Whether the link asks for a match at once."""
        return any(name in self.params for name in ("humans", "bots", "guests"))

    def count(self, name: str, default: int, most: int = MAX_HUMANS) -> int:
        """Raises BadSetup."""
        text = self.get(name) or str(default)
        if not (text.isascii() and text.isdigit() and len(text) < 7 and int(text) <= most):
            reason = say(
                "In the link, “{name}” must be a number from 0 to {most}, not “{value}”.",
                name=name,
                most=most,
                value=excerpt(text),
            )
            raise BadSetup(reason)
        return int(text)

    @property
    def bots(self) -> list[str]:
        """Raises BadSetup."""
        levels = (level.strip().lower() for level in (self.get("bots") or "").split(","))
        return [known_level(level) for level in levels if level][:MAX_BOTS]

    @property
    def seed(self) -> str | None:
        return self.get("seed") or None
