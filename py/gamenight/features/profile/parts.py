"""The small pieces that the profile and the end screen share."""

from gamenight.engine.text import Text, say
from gamenight.games.registry import GAMES
from gamenight.progress.career import Overview
from gamenight.progress.treasures import AVATAR, HERO, TABLE, Treasure
from gamenight.ui.html import Element, h
from gamenight.ui.widgets import face, picture

KINDS = {AVATAR: say("Avatar"), HERO: say("Hero for Treasure Hunt"), TABLE: say("Table")}


def meter(value: int, most: int, label: Text) -> Element:
    return h("progress.meter", value=value, max=most, aria_label=label)


def level_bar(overview: Overview) -> Element:
    level = overview.level
    to_go = say("{xp} XP to level {level}", xp=level.needed - level.gained, level=level.number + 1)
    total = h("span", h("span", overview.xp, data_xp=overview.xp), " ", say("XP"))
    return h(
        "div.level-bar",
        h("p", h("strong", say("Level {level}", level=level.number)), total),
        meter(level.gained, level.needed, to_go),
        h("p.note", to_go),
    )


def gain(xp: int) -> Element:
    return h("span.xp-gain", say("+{xp} XP", xp=xp))


def likeness(treasure: Treasure) -> Element:
    if treasure.kind == TABLE:
        return h("span.swatch", data_table=treasure.id)
    return face(treasure.id) if treasure.id else picture("emblem-hunt")


def game_title(game: str) -> Text:
    return GAMES[game].title if game in GAMES else say("Any game")


def game_picture(game: str) -> Element:
    return picture(GAMES[game].emblem if game in GAMES else "emblem-any")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
