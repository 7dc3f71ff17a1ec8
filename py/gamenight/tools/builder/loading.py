"""What the page shows until Python is up. `loader.js` reveals one line at a time."""

from gamenight.engine.text import say, say_in
from gamenight.games.registry import GAMES
from gamenight.ui.html import Asset, Element, h

TROUBLES = {
    "slow": say("This is taking longer than it should. Check your connection."),
    "network": say("A part of the game could not be downloaded. Check your connection."),
    "crash": say("The game could not start."),
    "stopped": say("The page has stopped working. Your saved games are safe."),
    "browser": say(
        "This browser cannot run Game Night. It needs JavaScript and WebAssembly, as in a recent "
        "Chrome, Edge or Firefox, or in Safari 16.4 or later. On an iPhone or iPad, every browser "
        "needs iOS 16.4 or later."
    ),
    "sandbox": say(
        "This site’s frame keeps the game from loading. "
        "Its sandbox attribute needs allow-same-origin."
    ),
    "file": say("The game cannot start from a file. Open it from a web server."),
}


def loading_card() -> Element:
    return h(
        "div.loader-card",
        h("img.loader-leo", src=Asset("icon.svg"), alt=""),
        h("p.loader-title", say("Game Night")),
        h("p", say("Setting the table…"), data_when="loading", role="status"),
        h("progress", max=1, value=0, aria_label=say("Loading")),
        [h("p", text, data_when=name, role="alert") for name, text in TROUBLES.items()],
        h("p.loader-cause"),
        h("button", say("Try again"), id="loader-retry", type="button"),
    )


def poster() -> Element:
    """A single button. The loader picks its picture, and its words from the data."""
    return h(
        "button.loader-poster",
        h("span", h("img", alt=""), h("span.loader-title", say("Game Night"))),
        h(
            "span.loader-play",
            say("Play"),
            data_paused=say("Continue"),
            data_replay=say("Watch the replay"),
            data_puzzle=say_in("a puzzle", "Solve it"),
        ),
        type="button",
        data_poster=True,
        **{f"data_{entry.id}": entry.title for entry in GAMES.values()},
    )
