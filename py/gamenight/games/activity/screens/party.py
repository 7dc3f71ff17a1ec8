"""The part of the set-up that makes the teams."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from random import Random

from attrs import evolve

from gamenight.engine.refusal import BadSetup
from gamenight.engine.seats import NAME_LIMIT, Seat, names_of
from gamenight.engine.text import Text, all_of, say
from gamenight.game_api.screens import Lineup
from gamenight.game_api.seat_editor import level_choice
from gamenight.games.activity.game import GAME
from gamenight.games.activity.rules.editions import MAX_PEOPLE, MAX_TEAMS, NEWEST
from gamenight.games.activity.rules.teams import (
    USUAL_BOT,
    form_teams,
    seating,
    team_counts,
    usual_team_count,
)
from gamenight.games.activity.rules.wording import TEAM_NAMES
from gamenight.games.activity.screens.art import mark, mascot
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import (
    button,
    choice,
    flag,
    icon,
    icon_button,
    labelled,
    player_name,
    text_input,
)


class PartyForm:
    """A lobby fills the seats of a fixed lineup, so those are never added, removed or reordered."""

    def __init__(self, lineup: Lineup, device: Device) -> None:
        self._lineup = lineup
        self._device = device
        self._problem: Text | None = None
        self._dealt = (self._kinds, len({lineup.seats[seat].team for seat in self.people}))

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self._lineup.seats) if seat.bot is None]

    @property
    def _bots(self) -> list[int]:
        return [index for index, seat in enumerate(self._lineup.seats) if seat.bot]

    @property
    def _children(self) -> list[int]:
        return [seat for seat in self.people if seat in self._lineup.options.get("children", ())]

    @property
    def _marks_matter(self) -> bool:
        """In a family game, a child's mark only keeps own words away."""
        options = self._lineup.options
        own_words = self._lineup.fixed or bool(options.get("words"))
        return len(self.people) > 1 and (own_words or not options.get("family"))

    @property
    def _kinds(self) -> list[bool]:
        return [seat.bot is None for seat in self._lineup.seats]

    @property
    def _count(self) -> int:
        """The people's teams. One that was emptied by hand stays until the seats change."""
        kinds, count = self._dealt
        filled = max(((self._lineup.seats[s].team or 0) + 1 for s in self.people), default=0)
        return max(filled, count if kinds == self._kinds else 0)

    def render(self) -> Node:
        lineup = self._lineup
        names = names_of(lineup.seats)
        teams = (self._team(team, names) for team in range(min(self._count, MAX_TEAMS)))
        return (
            not lineup.fixed and labelled(say("People"), self._head_count(), note=self._way()),
            self._team_choice(),
            h("div.teams", teams),
            self._marks_matter and h("p.note.legend", icon("baby"), self._child_note(names)),
            not lineup.fixed and self._bot_teams(names),
        )

    def _head_count(self) -> Element:
        count = len(self.people)
        fewer = partial(self._remove, self.people[-1]) if count > 1 else None
        more = self._add_person if count < MAX_PEOPLE else None
        return h(
            "div.stepper",
            icon_button("fewer", "minus", say("Fewer people"), fewer),
            h("output", count, id="head-count", aria_label=say("People")),
            icon_button("more", "plus", say("More people"), more),
        )

    def _way(self) -> Text:
        people = len(self.people)
        if people == 1:
            return say("Alone: a bot draws or gives clues, you guess, and you race a bot team.")
        if people == 3 and not self._bots:
            return say("Three play each for themselves, and every turn is open to both others.")
        if self._count == 1:
            return say("You are one team, and race a bot team.")
        return say("Names are optional. The star marks who presents first.")

    def _child_note(self, names: Sequence[Text | str]) -> Text:
        if not self._children:
            return say("Mark a child, who then presents simple tasks with pictures.")
        children = tuple(names[seat] for seat in self._children)
        if len(children) > 1:
            return say("{names} get simple tasks with pictures.", names=all_of(children))
        return say("{name} gets simple tasks with pictures.", name=children[0])

    def _team_choice(self) -> Node:
        if len(self.people) < 4:
            return None
        counts = range(1 if self._bots else 2, MAX_TEAMS - len(self._bots) + 1)
        label = say("Teams")
        return labelled(
            label,
            h(
                "div.row",
                choice("teams", label, {n: n for n in counts}, self._count, self._set_count),
                button("shuffle", (icon("shuffle"), say("Shuffle")), self._shuffle),
            ),
            self._problem and h("p.problem", self._problem, role="alert"),
            note=self._lineup.fixed and say("The star marks who presents first."),
        )

    def _team(self, team: int, names: Sequence[Text | str]) -> Element:
        members = [seat for seat in self.people if self._lineup.seats[seat].team == team]
        alone = len(self.people) <= self._count
        rows = h("ul.list", (self._person(s, names[s], members, alone=alone) for s in members))
        awning = h("p.awning", mascot(team), not alone and (h("b", TEAM_NAMES[team]), mark(team)))
        return h("div.booth", awning, rows, cls=f"team-{team} " + classes(single=alone))

    def _person(self, seat: int, name: Text | str, members: list[int], *, alone: bool) -> Element:
        seats, first = self._lineup.seats, self._lineup.options.get("first", [])
        leads = seat == next((member for member in members if member in first), members[0])
        field = h("span.grow", player_name(name))
        if not self._lineup.fixed:
            label = say("Name of player {number}", number=seat + 1)
            rename = partial(self._change, seat, "name")
            field = text_input(
                f"name-{seat}", label, seats[seat].name, rename, NAME_LIMIT, placeholder=name
            )
        star = icon_button(
            f"first-{seat}",
            "star",
            say("{name} presents first", name=name),
            partial(self._lead, seat, members),
            aria_pressed=flag(leads),
        )
        onward = ((seats[seat].team or 0) + 1) % self._count
        move = icon_button(
            f"move-{seat}",
            "arrow-down-up",
            say("Move {name} to the next team", name=name),
            partial(self._change, seat, "team", onward),
        )
        child = self._marks_matter and icon_button(
            f"child-{seat}",
            "baby",
            say("{name} is a child", name=name),
            partial(self._mark_children, {*self._children} ^ {seat}),
            aria_pressed=flag(seat in self._children),
        )
        return h("li", field, child, not alone and (star, self._count > 1 and move))

    def _bot_teams(self, names: Sequence[Text | str]) -> Element:
        bots, seats = self._bots, self._lineup.seats
        needed = len(self.people) < 3 and len(bots) == 1
        rows = (
            h(
                "li",
                mascot(min(self._count + place, MAX_TEAMS - 1)),
                level_choice(
                    f"level-{place}",
                    GAME.levels,
                    seats[seat].bot or USUAL_BOT,
                    partial(self._change, seat, "bot"),
                ),
                icon_button(
                    f"remove-bot-{place}",
                    "x",
                    say("Remove {name}", name=names[seat]),
                    None if needed else partial(self._remove, seat),
                ),
            )
            for place, seat in enumerate(bots)
        )
        add = self._add_bot if len(bots) < MAX_TEAMS - 1 else None
        adder = h("div.row", button("add-bot", (icon("bot"), say("Add a bot team")), add))
        if not bots:
            return adder
        rates = tuple(
            f"{rate}%" for rate in NEWEST.rates(seats[bots[-1]].bot or USUAL_BOT).values()
        )
        note = say("Its chances with piles 3, 4 and 5 are {rates}.", rates=all_of(rates))
        return labelled(say("Bot teams"), h("ol.seat-list", rows), h("p.note", note), adder)

    def _change(self, seat: int, field: str, value: str | int) -> None:
        seats = self._lineup.seats
        seats[seat] = evolve(seats[seat], **{field: value})  # type: ignore[arg-type]

    def _lead(self, seat: int, members: list[int]) -> None:
        others = [other for other in self._lineup.options.get("first", []) if other not in members]
        self._lineup.options["first"] = [*others, seat]

    def _mark_children(self, seats: Iterable[int]) -> None:
        self._lineup.options["children"] = sorted(seats)

    def _add_person(self) -> None:
        """The bot team that two people need goes when a third comes."""
        seats = self._lineup.seats
        with self._keeping_teams():
            if len(self.people) == 2 and len(self._bots) == 1:
                del seats[self._bots[0]]
            sizes = Counter(seats[seat].team for seat in self.people)
            seats.insert(
                len(self.people), Seat(team=min(range(self._count), key=sizes.__getitem__))
            )

    def _add_bot(self) -> None:
        with self._keeping_teams():
            self._lineup.seats.append(Seat(bot=USUAL_BOT))

    def _remove(self, seat: int) -> None:
        with self._keeping_teams():
            del self._lineup.seats[seat]
            self._mark_children(self._children)
            if len(self.people) < 3 and not self._bots:
                self._lineup.seats.append(Seat(bot=USUAL_BOT))

    @contextmanager
    def _keeping_teams(self) -> Iterator[None]:
        """Around a change of seats: hand-made teams stay, if their number is still possible."""
        seats, count = self._lineup.seats, self._count
        usual = seating([""] * len(self.people), [USUAL_BOT] * len(self._bots))
        by_hand = [seat.team for seat in seats] != [seat.team for seat in usual]
        yield
        possible = count in team_counts(len(self.people), len(self._bots))
        if possible and (by_hand or self._lineup.options.get("first")):
            self._seat_bots(count)
        else:
            self._deal()

    def _set_count(self, count: int) -> None:
        people, bots = [""] * len(self.people), [USUAL_BOT] * len(self._bots)
        try:
            if count not in team_counts(len(people), len(bots)):
                form_teams(seating(people, bots, count), ())
        except BadSetup as refusal:
            self._problem = refusal.text
        else:
            self._deal(count)

    def _shuffle(self) -> None:
        people = self.people
        self._deal(self._count, Random(self._device.token()).sample(people, len(people)))

    def _deal(self, count: int | None = None, order: list[int] | None = None) -> None:
        count = count or usual_team_count(len(self.people), len(self._bots))
        for place, seat in enumerate(order or self.people):
            self._change(seat, "team", place % count)
        self._lineup.options.pop("first", None)
        self._seat_bots(count)

    def _seat_bots(self, count: int) -> None:
        """They come after the people's teams, of which there are now so many."""
        for place, seat in enumerate(self._bots):
            self._change(seat, "team", count + place)
        self._dealt, self._problem = (self._kinds, count), None
