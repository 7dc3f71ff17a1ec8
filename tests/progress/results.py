"""Made-up results, and strategies for them."""

from itertools import count

from hypothesis import strategies as st

from gamenight.ports.clock import DAY
from gamenight.progress.career import Career
from gamenight.progress.catalogue import CATALOGUE
from gamenight.progress.goals import quests_on
from gamenight.progress.results import Date, End, Ledger, Result, Rival

MONDAY = 20_822
_numbers = count()


def result(game="zoo", day=MONDAY, end=End.LOST, *, rivals=(), name=None, **facts):
    """Later calls give later results within a day."""
    number = next(_numbers)
    if end in (End.WON, End.LOST, End.SOLO):
        facts = {"games": 1, **({"wins": 1} if end is End.WON else {}), **facts}
    date = Date(day * DAY + number % DAY, 0, day, day)
    return Result(name or f"{number:016x}", "0", game, date, end, tuple(rivals), facts)


def full_day(day):
    """Results that finish the day's quests."""
    facts = {quest.fact: quest.target for _, quest in quests_on(day, CATALOGUE)}
    facts.pop("kinds", None)
    return [result(game, day, **facts) for game in CATALOGUE]


def career(*results):
    return Career(Ledger.of(results), CATALOGUE)


_days = st.integers(MONDAY, MONDAY + 4)
_facts = st.dictionaries(st.sampled_from(["wins", "home", "steps", "unaided"]), st.integers(1, 12))
_rival = st.builds(Rival, st.sampled_from([10.0, 25.0]), st.just(1.0), st.sampled_from([-1, 0, 1]))
results = st.builds(
    Result,
    st.sampled_from("abcdef"),
    st.sampled_from("01"),
    st.sampled_from(sorted(CATALOGUE)),
    st.builds(Date, st.integers(0, 3), st.sampled_from([0, 600]), _days, _days),
    st.sampled_from(End),
    st.lists(_rival, max_size=2).map(tuple),
    _facts.map(lambda facts: {**facts, "games": 1}),
)
ledgers = st.builds(Ledger.of, st.lists(results, max_size=5), st.sets(st.sampled_from("abc")))
