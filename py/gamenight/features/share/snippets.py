"""A link as HTML for another site: a plain frame, or the script and its element."""

from collections.abc import Mapping
from html import escape

from gamenight.app.shell.link import RECORD, Link

SWITCHES = ("hints", "play", "poster")
"""Parameters that the element takes as bare attributes."""


def frame_snippet(home: str, link: Link, title: str) -> str:
    source = Link({**link.params, "embed": "1", "poster": "1"}, link.fragment)
    attributes = {
        "src": f"{home}{source}",
        "title": title,
        "width": "100%",
        "height": "660",
        "loading": "lazy",
        "style": "border:0",
    }
    return _element("iframe", attributes)


def script_snippet(home: str, link: Link) -> str:
    script = _element("script", {"src": home.rpartition("/")[0] + "/embed.js", "async": ""})
    attributes = {name: "" if name in SWITCHES else text for name, text in link.params.items()}
    if link.fragment:
        attributes["record"] = link.fragment.removeprefix(RECORD)
    return f"{script}\n{_element('game-night', attributes)}"


def _element(tag: str, attributes: Mapping[str, str]) -> str:
    written = (
        f' {name}="{escape(text)}"' if text else f" {name}" for name, text in attributes.items()
    )
    return f"<{tag}{''.join(written)}></{tag}>"
