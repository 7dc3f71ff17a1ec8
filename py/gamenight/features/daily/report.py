"""How a try went, as a few lines for a chat. They name no tile, species or cell."""

from collections.abc import Iterator

from gamenight.engine.match import AnyMatch
from gamenight.engine.text import Text, say, say_n
from gamenight.features.daily.deal import ZOO

BAR_LENGTH = 10


def chat_lines(
    match: AnyMatch, date: str, master: int | None, *, counts: bool, hinted: bool
) -> Iterator[Text | str]:
    rounds = ZOO.part("solo").points_by_round(moment.state for moment in match.backwards())
    score = sum(rounds)
    yield say("Night at the Zoo, the deal of {date}", date=date)
    if master is None:
        yield say_n("I score {n} point.", "I score {n} points.", score)
    else:
        yield say_n(
            "I score {n} point, and the master bot {master}.",
            "I score {n} points, and the master bot {master}.",
            score,
            master=master,
        )
        yield _bar(score / max(master, 1))
    yield say("By rounds, that is {points}.", points=" + ".join(map(str, rounds)))
    if not counts:
        yield say("This was not my first try.")
    if hinted:
        yield say("I had hints.")


def _bar(share: float) -> str:
    filled = min(int(share * BAR_LENGTH), BAR_LENGTH)
    return f"{'■' * filled}{'□' * (BAR_LENGTH - filled)} {int(share * 100)}%"
