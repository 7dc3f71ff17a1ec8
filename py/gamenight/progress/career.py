"""Everything that a player has earned, derived from the results and from what was learned."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence

from attrs import define, field, frozen

from gamenight.game_api.achievements import Achievement, Quest
from gamenight.ports.clock import local_day
from gamenight.progress import goals
from gamenight.progress.days import Streaks, counting_day
from gamenight.progress.goals import ANY, Catalogue, Tally
from gamenight.progress.rating import Rating, fold
from gamenight.progress.results import End, Key, Ledger, Result
from gamenight.progress.treasures import FREE, IN_CHESTS, Treasure

GAME_XP = {End.WON: 50, End.LOST: 30, End.SOLO: 30, End.RESIGNED: 5, End.DELETED: 0}
DAILY_XP = 20
STREAK_XP = 5
"""Added to the daily bonus for each day of the streak after its first."""
LONGEST_PAID_STREAK = 7
QUEST_XP = 25
CHEST_XP = 50
ACHIEVEMENT_XP = 40
FIRST_LEVEL_XP = 100
LEVEL_STEP_XP = 50
"""How much more each level takes than the one before."""


@frozen
class Level:
    number: int
    gained: int
    needed: int
    """The experience from this level's start to the next one's."""


def level_at(xp: int) -> Level:
    number, needed = 1, FIRST_LEVEL_XP
    while xp >= needed:
        number, xp, needed = number + 1, xp - needed, needed + LEVEL_STEP_XP
    return Level(number, xp, needed)


def daily_bonus(streak: int) -> int:
    return DAILY_XP + STREAK_XP * (min(streak, LONGEST_PAID_STREAK) - 1)


@define
class Earnings:
    """What one result brought."""

    result: Result
    xp_before: int
    streak: int = 0
    """Set for the first game of a day."""
    quests: list[Quest] = field(factory=list)
    chest: bool = False
    treasure: Treasure | None = None
    """What was in the chest, until the player has everything."""
    achievements: list[Achievement] = field(factory=list)
    rating: tuple[int, int] | None = None
    """The points before and after."""

    @property
    def bonus(self) -> int:
        return daily_bonus(self.streak) if self.streak else 0

    @property
    def xp(self) -> int:
        return (
            GAME_XP[self.result.end]
            + self.bonus
            + QUEST_XP * len(self.quests)
            + CHEST_XP * self.chest
            + ACHIEVEMENT_XP * len(self.achievements)
        )


@define
class Day:
    quests: list[tuple[str, Quest]]
    tally: Tally = field(factory=Tally)
    treasure: Treasure | None = None

    @property
    def done(self) -> list[Quest]:
        return [quest for game, quest in self.quests if self.tally.meets(game, quest)]


@define(eq=False)
class Overview:
    """What a career comes to, without its single results."""

    catalogue: Catalogue
    streaks: Streaks
    xp: int = 0
    chests: int = 0
    tally: Tally = field(factory=Tally)
    days: dict[int, Day] = field(factory=dict)
    """Those on which a game was played out."""

    @property
    def level(self) -> Level:
        return level_at(self.xp)

    @property
    def treasures(self) -> tuple[Treasure, ...]:
        return (*FREE, *IN_CHESTS[: self.chests])

    def today(self, now: float, offset: int) -> int:
        return counting_day(local_day(now, offset), self.days)

    def day(self, number: int) -> Day:
        return self.days.get(number) or Day(goals.quests_on(number, self.catalogue))


class Career(Overview):
    """`known` holds the ratings of an earlier career, so that only new results are folded.
    `learned` is what `learning.earnings` gives."""

    def __init__(
        self,
        ledger: Ledger,
        catalogue: Catalogue,
        known: Mapping[str, Rating] | None = None,
        learned: Sequence[tuple[int, int]] = (),
    ) -> None:
        results, uncounted = ledger.in_order(), deque(learned)
        super().__init__(catalogue, Streaks(r.date for r in results if r.played_out))
        self.earnings: dict[Key, Earnings] = {}
        """In the order of play."""
        self._locked = defaultdict(tuple, goals.achievements(catalogue))
        for result in results:
            while uncounted and uncounted[0][0] <= result.date.time:
                self.xp += uncounted.popleft()[1]
            earnings = self.earnings[result.key] = Earnings(result, self.xp)
            if result.played_out:
                self._count_for_its_day(earnings)
                self._count_for_life(earnings)
            self.xp += earnings.xp
        self.xp += sum(xp for _, xp in uncounted)
        self.ratings = {
            game: self._rate(game, results, (known or {}).get(game, Rating()))
            for game, spec in catalogue.items()
            if spec.ladder
        }

    def _count_for_its_day(self, earnings: Earnings) -> None:
        result = earnings.result
        number = result.date.day
        if number not in self.days:
            self.days[number] = self.day(number)
            earnings.streak = self.streaks.lengths[number]
        day = self.days[number]
        left = [(game, quest) for game, quest in day.quests if not day.tally.meets(game, quest)]
        if not left:
            return
        day.tally.add(result.game, result.facts)
        earnings.quests = [quest for game, quest in left if day.tally.meets(game, quest)]
        if len(earnings.quests) == len(left):
            earnings.chest = True
            if self.chests < len(IN_CHESTS):
                earnings.treasure = day.treasure = IN_CHESTS[self.chests]
            self.chests += 1

    def _count_for_life(self, earnings: Earnings) -> None:
        result = earnings.result
        self.tally.add(result.game, result.facts)
        self.tally.add(ANY, {"streak": earnings.streak, "chests": earnings.chest})
        for game in (result.game, ANY):
            locked = self._locked[game]
            if earned := [goal for goal in locked if self.tally.meets(game, goal)]:
                earnings.achievements += earned
                self._locked[game] = tuple(goal for goal in locked if goal not in earned)

    def _rate(self, game: str, results: list[Result], known: Rating) -> Rating:
        rated = [result for result in results if result.game == game and result.rivals]
        rating = fold(rated, known)
        for number, result in enumerate(rated):
            self.earnings[result.key].rating = rating.history[number], rating.history[number + 1]
        return rating
