"""Goals across games: the shared ones, each day's three quests, and how far a goal has come."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Self, TypeAlias

from gamenight.engine.data import Json
from gamenight.engine.text import say
from gamenight.game_api.achievements import Achievement, Facts, Goal, ProgressSpec, Quest

ANY = ""
"""In place of a game's id: every game counts."""
QUESTS_A_DAY = 3

Catalogue: TypeAlias = Mapping[str, ProgressSpec]
"""Each game's quests, achievements and bot ladder, by its id."""

QUESTS = (
    Quest("two-games", say("Finish two games."), "games", 2),
    Quest("a-win", say("Win a game."), "wins"),
    Quest("two-kinds", say("Finish two different games."), "kinds", 2),
    Quest("unaided", say("Finish a game without hints."), "unaided"),
    Quest("crowd", say("Finish a game with three or more players. Bots count."), "crowd"),
    Quest("beat-normal", say("Beat a normal or a hard bot."), "beat_normal"),
)

ACHIEVEMENTS = (
    Achievement(
        "first-game", say("Finish a game."), "games", title=say("Pull up a chair"), picture="chair"
    ),
    Achievement(
        "three-kinds",
        say("Finish three different games."),
        "kinds",
        3,
        title=say("A full evening"),
        picture="moon",
    ),
    Achievement(
        "company",
        say("Finish a game with another person."),
        "company",
        title=say("Good company"),
        picture="teacup",
    ),
    Achievement(
        "week",
        say("Play on seven days in a row."),
        "streak",
        7,
        at_once=True,
        title=say("Every night"),
        picture="fire",
    ),
    Achievement(
        "chests", say("Open five chests."), "chests", 5, title=say("Collector"), picture="key"
    ),
    Achievement(
        "hundred", say("Finish 100 games."), "games", 100, title=say("A regular"), picture="trophy"
    ),
)


class Tally:
    """The sums and bests of facts, for each game and for `ANY`."""

    def __init__(self) -> None:
        self.sums: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.bests: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def pack(self) -> Json:
        return [self.sums, self.bests]

    @classmethod
    def unpack(cls, data: Json) -> Self:
        tally = cls()
        for counters, packed in zip((tally.sums, tally.bests), data, strict=True):
            counters.update({game: Counter(facts) for game, facts in packed.items()})
        return tally

    def add(self, game: str, facts: Facts) -> None:
        if game != ANY and not self.sums[game]["games"]:
            self.sums[ANY]["kinds"] += 1
        for scope in {game, ANY}:
            sums, bests = self.sums[scope], self.bests[scope]
            for name, count in facts.items():
                sums[name] += count
                if count > bests[name]:
                    bests[name] = count

    def reached(self, game: str, goal: Goal) -> int:
        """How far a goal has come, up to its target."""
        return min((self.bests if goal.at_once else self.sums)[game][goal.fact], goal.target)

    def meets(self, game: str, goal: Goal) -> bool:
        return self.reached(game, goal) == goal.target


def achievements(catalogue: Catalogue) -> dict[str, tuple[Achievement, ...]]:
    return {ANY: ACHIEVEMENTS, **{game: spec.achievements for game, spec in catalogue.items()}}


def quests_on(day: int, catalogue: Catalogue) -> list[tuple[str, Quest]]:
    """The same on every device. The lists take turns, and each goes round its own quests."""
    lists = {ANY: QUESTS, **{game: spec.quests for game, spec in catalogue.items()}}
    open_lists = [
        (game, offered)
        for game, quests in lists.items()
        if (offered := [quest for quest in quests if quest.since <= max(day, 0)])
    ]
    chosen = []
    for place, (game, quests) in enumerate(open_lists):
        rounds, turn = divmod(day + place, len(open_lists))
        if turn < QUESTS_A_DAY:
            earlier = rounds * min(QUESTS_A_DAY, len(open_lists)) + turn
            chosen.append((game, quests[earlier % len(quests)]))
    return chosen
