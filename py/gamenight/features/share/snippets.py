"""A link as text for another site: a plain frame, the element, or a picture that leads to it."""

import re
from collections.abc import Mapping
from html import escape
from urllib.parse import quote

from gamenight.app.shell.link import Link

SWITCHES = ("hints", "play", "poster", "solve")
"""Parameters that the element takes as bare attributes."""
ALLOW = "autoplay; clipboard-write; screen-wake-lock; web-share"
"""What the page uses that a frame of another site must be granted. `embed.js` grants the same."""
HEIGHT = 660


def framed(link: Link) -> Link:
    return link.adding(embed="1", poster="1")


def frame_snippet(home: str, link: Link, title: str, width: int | None = None) -> str:
    attributes = {
        "src": f"{home}{framed(link)}",
        "title": title,
        "width": "100%",
        "height": str(HEIGHT),
        "loading": "lazy",
        "allow": ALLOW,
        "style": "border:0" + (f";max-width:{width}px" if width else ""),
    }
    return f"{_tag('iframe', attributes)}</iframe>"


def script_snippet(home: str, link: Link, width: int | None = None) -> str:
    script = _tag("script", {"src": home.rpartition("/")[0] + "/embed.js", "async": ""})
    params = {**link.params, "poster": "1"}
    attributes = {name: "" if name in SWITCHES else text for name, text in params.items()}
    if width:
        attributes["style"] = f"max-width:{width}px"
    attributes |= dict(re.findall(r"(\w+)=([^&]*)", link.fragment))
    return f"{script}</script>\n{_tag('game-night', attributes)}</game-night>"


def picture_snippet(address: str, picture: str, alternative: str, width: int) -> str:
    size = {"width": str(width), "style": "max-width:100%"}
    image = _tag("img", {"src": picture, "alt": alternative, **size})
    return f"{_tag('a', {'href': address})}{image}</a>"


def markdown_snippet(address: str, label: str, picture: str | None = None) -> str:
    """With a picture, the label is its text alternative."""
    text = re.sub(r"([\\`*_\[\]<>&~|$])", r"\\\1", label)
    shown = f"![{text}]({_destination(picture)})" if picture else text
    return f"[{shown}]({_destination(address)})"


def _destination(address: str) -> str:
    return quote(address, safe="%/:?#&=+,;@!*[]", errors="replace")


def _tag(name: str, attributes: Mapping[str, str]) -> str:
    written = (
        f' {key}="{escape(text)}"' if text else f" {key}" for key, text in attributes.items()
    )
    return f"<{name}{''.join(written)}>"
