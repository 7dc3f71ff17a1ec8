"""The profile's section on one game at a time: its rating, statistics and past results."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from gamenight.engine.seats import LEVELS
from gamenight.engine.text import Text, say, say_in, say_n
from gamenight.features.profile.parts import gain, signed
from gamenight.game_api.achievements import ProgressSpec
from gamenight.games.registry import GAMES
from gamenight.ports.clock import local_time
from gamenight.progress.career import Career, Earnings
from gamenight.progress.keys import key_of
from gamenight.progress.rating import Rating, bot_strengths, points_of
from gamenight.progress.results import GIVEN_UP, STOOD_IN, End
from gamenight.session.save import Save
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import button, choice

ROWS_AT_ONCE = 20
GRAPH_POINTS = 300
GRAPH_STEP = 50
"""The graph's edges are multiples of this many points."""

_ENDS = {
    End.WON: say_in("result", "Won"),
    End.LOST: say_in("result", "Lost"),
    End.SOLO: say_in("result", "Solo"),
    End.RESIGNED: say_in("result", "Resigned"),
    End.DELETED: say_in("result", "Deleted"),
}
_UNPAID = {GIVEN_UP: say_in("result", "Given up"), STOOD_IN: say_in("result", "Left to a bot")}


class History:
    def __init__(self, career: Career, go: Callable[..., object]) -> None:
        self.career = career
        self.saves: Sequence[Save] = ()
        self._go = go
        played = (earnings.result.game for earnings in reversed(career.earnings.values()))
        self._show(next((game for game in played if game in GAMES), next(iter(GAMES))))

    def render(self) -> Node:
        career, game = self.career, self._game
        played = [e for e in reversed(career.earnings.values()) if e.result.game == game]
        titles = {name: entry.title for name, entry in GAMES.items()}
        return (
            choice("history", say("Game"), titles, game, self._show),
            game in career.ratings and _rating(career.ratings[game], career.catalogue[game]),
            self._statistics(played),
            bool(played) and self._results(played),
        )

    def _show(self, game: str) -> None:
        self._game, self._rows = game, ROWS_AT_ONCE

    def _show_more(self) -> None:
        self._rows *= 3

    def _statistics(self, played: Sequence[Earnings]) -> Element:
        career, game = self.career, self._game
        sums, bests = career.tally.sums[game], career.tally.bests[game]
        ended = {e.result.match for e in played if e.result.branch != GIVEN_UP}
        played = [e for e in played if e.result.branch != GIVEN_UP or e.result.match not in ended]
        contests = sum(earnings.result.end is not End.SOLO for earnings in played)
        scores = [e.result.facts["score"] for e in played if "score" in e.result.facts]
        figures: list[tuple[Text, int | str]] = [
            (say("Games played"), len(played)),
            (say("Wins"), sums["wins"]),
        ]
        if contests:
            figures.append((say("Share of wins"), f"{sums['wins'] / contests:.0%}"))
        if scores:
            figures.append((say("Average score"), round(sum(scores) / len(scores))))
        for statistic in career.catalogue[game].statistics:
            figures.append((statistic.label, (bests if statistic.best else sums)[statistic.fact]))
        tiles = (h("div", h("dt", label), h("dd", value)) for label, value in figures)
        return h(
            "section.panel.paper", h("h2", say("Statistics")), h("dl.tiles", tiles), id="statistics"
        )

    def _results(self, played: Sequence[Earnings]) -> Element:
        shown = played[: self._rows]
        oldest = min((earnings.result.date.time for earnings in shown), default=inf)
        replays = {key_of(s): s for s in self.saves if s.result and s.updated >= oldest}
        hidden = len(played) - len(shown)
        more = say_n("Show {n} more game", "Show {n} more games", hidden)
        return h(
            "section.panel.paper",
            h("h2", say("History")),
            h("ul.list.results", (self._row(e, replays.get(e.result.key)) for e in shown)),
            hidden > 0 and button("more-results", more, self._show_more, cls="link"),
            id="results",
        )

    def _row(self, earnings: Earnings, replay: Save | None) -> Element:
        result = earnings.result
        details: list[Node] = [local_time(result.date.time, result.date.offset)]
        if score := result.facts.get("score"):
            details += [" · ", say_n("{n} point", "{n} points", score)]
        if earnings.rating:
            before, after = earnings.rating
            details += [" · ", f"{after} ({signed(after - before)})"]
        return h(
            "li",
            h(
                "div.grow",
                h(
                    "strong",
                    next((_UNPAID[f] for f in result.facts if f in _UNPAID), _ENDS[result.end]),
                ),
                " ",
                gain(earnings.xp),
                h("p.note", details),
            ),
            replay is not None
            and button(
                f"view-{replay.id}",
                say("View"),
                partial(self._go, game=result.game, match=replay.id),
            ),
            cls=result.end.value,
        )


def _rating(rating: Rating, spec: ProgressSpec) -> Element:
    bots = tuple(
        say("{name} {score}", name=LEVELS[level], score=points_of(mu))
        for level, mu in bot_strengths(spec.ladder).items()
        if level != "random"
    )
    if not rating.games:
        state = say("A game against bots or in a room is rated if you play it without hints.")
    elif rating.provisional:
        state = say_n(
            "Provisional, after {n} rated game.",
            "Provisional, after {n} rated games.",
            rating.games,
        )
    else:
        state = say_n("After {n} rated game.", "After {n} rated games.", rating.games)
    return h(
        "section.panel.paper",
        h("h2.counted", say("Rating"), h("span.points", rating.points, id="rating-points")),
        rating.games > 0 and _graph(rating.history),
        h("div", h("p.note", state), h("p.note", say("Fixed ratings · {bots}", bots=bots))),
    )


def _graph(history: Sequence[int]) -> Element:
    low = min(history) // GRAPH_STEP * GRAPH_STEP
    high = (max(history) // GRAPH_STEP + 1) * GRAPH_STEP
    last = len(history) - 1
    games = sorted({*range(0, last, last // GRAPH_POINTS + 1), last})
    line = " ".join(
        f"{100 * game / last:.2f},{100 * (high - history[game]) / (high - low):.2f}"
        for game in games
    )
    label = say(
        "Your rating, game by game: from {first} to {last}, at best {best}.",
        first=history[0],
        last=history[-1],
        best=max(history),
    )
    return h(
        "div.rating-graph",
        h("div.scale", (h("span", points) for points in (high, (high + low) // 2, low))),
        h(
            "svg",
            h("path.grid", d="M0 0H100M0 50H100M0 100H100"),
            h("polygon", points=f"0,100 {line} 100,100"),
            h("polyline", points=line),
            viewBox="0 0 100 100",
            preserveAspectRatio="none",
        ),
        id="rating-graph",
        role="img",
        aria_label=label,
    )
