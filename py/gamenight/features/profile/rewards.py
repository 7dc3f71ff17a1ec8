"""The profile's sections on today's quests, on achievements, and on what chests have given."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gamenight.app.shell.preferences import Preferences
from gamenight.engine.text import say, say_in, say_n
from gamenight.features.profile.parts import KINDS, gain, game_picture, game_title, likeness, meter
from gamenight.game_api.achievements import Achievement, Goal, Quest
from gamenight.progress.career import QUEST_XP, Day, Overview, daily_bonus
from gamenight.progress.goals import ANY, Tally, achievements
from gamenight.progress.treasures import FREE, IN_CHESTS, Treasure
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import button, flag, icon, picture


class Player(NamedTuple):
    """What these sections render from."""

    overview: Overview
    today: int
    utc_offset: int
    preferences: Preferences
    go: Callable[..., object]
    wear: Callable[[Treasure], object]


def today(player: Player) -> Node:
    day = player.overview.day(player.today)
    return (
        h(
            "section.panel.paper",
            h("h2", say("Today’s quests")),
            h("ul.list.goals", (_quest(player, day, game, quest) for game, quest in day.quests)),
            _chest(player, day),
            id="quest-list",
        ),
        _streak(player),
    )


def _quest(player: Player, day: Day, game: str, quest: Quest) -> Element:
    done = day.tally.meets(game, quest)
    play = player.go if game == ANY else partial(player.go, game=game)
    return h(
        "li",
        game_picture(game),
        h(
            "div.grow",
            h("p.note", game_title(game)),
            h("strong", quest.text, id=f"quest-{game}-text"),
            not done and _progress(day.tally, game, quest),
        ),
        h("div.quest-done", icon("check", say("Done")), gain(QUEST_XP))
        if done
        else button(f"quest-{game}", say("Play"), play, aria_describedby=f"quest-{game}-text"),
    )


def _progress(tally: Tally, game: str, goal: Goal) -> Node:
    reached = tally.reached(game, goal)
    count = h("span.note", f"{reached} / {goal.target}")
    return goal.target > 1 and h("div.steps", meter(reached, goal.target, goal.text), count)


def _chest(player: Player, day: Day) -> Element:
    if day.treasure:
        title = say("You find “{treasure}” in the chest", treasure=day.treasure.name)
        use = _is_worn(player, day.treasure) or button(
            "wear", say_in("a prize", "Use it"), partial(player.wear, day.treasure), cls="primary"
        )
        about = h("div.grow", h("strong", title), h("p.note", KINDS[day.treasure.kind]))
        return h("div.chest.open", likeness(day.treasure), about, use, id="chest")
    if len(day.done) == len(day.quests):
        text = say("Today’s chest is open. New quests come at midnight.")
    elif player.overview.chests < len(IN_CHESTS):
        text = say("Finish all three to open a chest with an avatar, a hero or a table.")
    else:
        text = say("You own every treasure. Finish all three for a chest of experience.")
    return h("div.chest", picture("gift"), h("p.grow", text), id="chest")


def _streak(player: Player) -> Element:
    streaks = player.overview.streaks
    days = streaks.current(player.today, player.utc_offset)
    if player.today in streaks.lengths:
        bonus = say("Tomorrow’s first game brings {xp} XP extra.", xp=daily_bonus(days + 1))
    else:
        bonus = say("Today’s first game brings {xp} XP extra.", xp=daily_bonus(days + 1))
    title = say_n("{n} day in a row", "{n} days in a row", days) if days else say("Daily bonus")
    about = h("div.grow", h("h2", title), h("p.note", bonus))
    return h("section.panel.paper", h("div.with-picture", picture("fire"), about), id="streak")


def awards(overview: Overview) -> Node:
    return [
        h(
            "section.panel.paper",
            h(
                "h2.counted",
                game_title(game),
                h(
                    "span.note",
                    f"{sum(overview.tally.meets(game, g) for g in goals)} / {len(goals)}",
                ),
            ),
            h("ul.list.goals.awards", (_award(overview.tally, game, goal) for goal in goals)),
        )
        for game, goals in achievements(overview.catalogue).items()
    ]


def _award(tally: Tally, game: str, goal: Achievement) -> Element:
    earned = tally.meets(game, goal)
    return h(
        "li",
        picture(goal.picture),
        h(
            "div.grow",
            h("strong", goal.title),
            h("p.note", goal.text),
            not earned and _progress(tally, game, goal),
        ),
        earned and icon("check", say("Earned")),
        cls=classes(locked=not earned),
    )


def looks(player: Player) -> Node:
    owned = player.overview.treasures
    sections = []
    for kind, title in KINDS.items():
        mine = [treasure for treasure in owned if treasure.kind == kind]
        hidden = sum(treasure.kind == kind for treasure in (*FREE, *IN_CHESTS)) - len(mine)
        more = say_n(
            "{n} more waits in the daily chests.", "{n} more wait in the daily chests.", hidden
        )
        sections.append(
            h(
                "section.panel.paper",
                h("h2", title),
                h("div.looks", (_look(player, treasure) for treasure in mine)),
                hidden > 0 and h("p.note", more),
            )
        )
    return sections


def _look(player: Player, treasure: Treasure) -> Element:
    return h(
        "button.look",
        likeness(treasure),
        h("span", treasure.name),
        id=f"wear-{treasure.kind}-{treasure.id}",
        type="button",
        aria_pressed=flag(_is_worn(player, treasure)),
        on_click=partial(player.wear, treasure),
    )


def _is_worn(player: Player, treasure: Treasure) -> bool:
    usual = next(free.id for free in FREE if free.kind == treasure.kind)
    return player.preferences.cosmetics.get(treasure.kind, usual) == treasure.id
