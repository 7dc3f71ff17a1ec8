"""What a game has earned, for the end screen."""

from collections.abc import Callable, Iterator
from functools import partial

from gamenight.engine.text import Text, say, say_n
from gamenight.features.profile.parts import KINDS, gain, level_bar, likeness, signed
from gamenight.features.profile.store import ProgressStore
from gamenight.progress import rated
from gamenight.progress.career import (
    ACHIEVEMENT_XP,
    CHEST_XP,
    GAME_XP,
    QUEST_XP,
    Earnings,
    level_at,
)
from gamenight.progress.results import End
from gamenight.session.save import Save
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import button, icon, picture

_ENDS = {End.WON: say("A win"), End.RESIGNED: say("A resigned game")}


def earned(
    store: ProgressStore, save: Save, earnings: Earnings, go: Callable[..., object]
) -> Element:
    before, after = (level_at(earnings.xp_before + xp).number for xp in (0, earnings.xp))
    unsaved = say("Storage is full or blocked, so this lasts only until the page closes.")
    crowded = say("Storage is nearly full. Make room under Backup in your profile.")
    return h(
        "section.earned",
        _at_a_glance(earnings, after if before < after == store.overview.level.number else None),
        level_bar(store.overview),
        h("ul.list.rewards", _rewards(earnings, go)),
        h(
            "div.row",
            h("div.grow", _rating(save, earnings)),
            button(
                "to-profile",
                say("Your profile"),
                partial(go, profile="today"),
                cls="link",
            ),
        ),
        h("p.problem", unsaved)
        if store.results.unsaved
        else store.space.crowded and h("p.note", crowded),
        id="earned",
        aria_label=say("What you have earned"),
    )


def _at_a_glance(earnings: Earnings, new_level: int | None) -> Element:
    """The sum of it, as a phone shows the list only after scrolling."""
    prizes = [picture(achievement.picture) for achievement in earnings.achievements]
    level_up = new_level and h("p.level-up", say("You reach level {level}!", level=new_level))
    return h(
        "div.haul",
        h("div.prizes", bool(earnings.chest) and picture("gift"), prizes),
        h("div", level_up, gain(earnings.xp)),
    )


def _rewards(earnings: Earnings, go: Callable[..., object]) -> Iterator[Element]:
    end = earnings.result.end
    yield _line(icon("flag"), _ENDS.get(end, say("A finished game")), None, GAME_XP[end])
    if earnings.streak:
        days = say_n("{n} day in a row", "{n} days in a row", earnings.streak)
        yield _line(
            picture("fire"),
            say("First game of the day"),
            earnings.streak > 1 and days,
            earnings.bonus,
        )
    for quest in earnings.quests:
        yield _line(icon("check"), say("Quest done"), quest.text, QUEST_XP)
    if treasure := earnings.treasure:
        title = say("You find “{treasure}” in the chest", treasure=treasure.name)
        use = button("use-treasure", say("Try it"), partial(go, profile="looks"), cls="link")
        yield _line(likeness(treasure), title, (KINDS[treasure.kind], " ", use), CHEST_XP)
    elif earnings.chest:
        yield _line(picture("gift"), say("The day’s chest"), None, CHEST_XP)
    for achievement in earnings.achievements:
        title = say("You earn “{title}”", title=achievement.title)
        yield _line(picture(achievement.picture), title, achievement.text, ACHIEVEMENT_XP)


def _line(art: Node, title: Text, detail: Node, xp: int) -> Element:
    return h("li", art, h("div.grow", h("p", title), detail and h("p.note", detail)), gain(xp))


def _rating(save: Save, earnings: Earnings) -> Node:
    if earnings.rating:
        before, after = earnings.rating
        line = say(
            "Your rating is {points} ({change})", points=after, change=signed(after - before)
        )
        return h("p", h("strong", line), id="rating")
    return rated.has_rating(save) and h("p.note", rated.rating_note(save), id="rating")
