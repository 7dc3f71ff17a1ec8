"""Who plays with whom (A1, A5, A17, A20)."""

from collections.abc import Collection, Sequence

from gamenight.engine.refusal import BadSetup, excerpt
from gamenight.engine.seats import LEVELS, Seat
from gamenight.engine.text import say, say_n
from gamenight.games.activity.rules.editions import MAX_PEOPLE, MAX_SEATS, MAX_TEAMS, MIN_TEAM
from gamenight.games.activity.rules.state import Mode, Team

USUAL_BOT = "normal"
LARGEST_USUAL_TEAM = 4
_TOO_MANY = say("At most {limit} people can play Activity.", limit=MAX_PEOPLE)


def seating(
    people: Sequence[str], bots: Sequence[str], teams: int | None = None
) -> tuple[Seat, ...]:
    """People dealt evenly into so many teams, or the usual number, and a team for each bot."""
    if 0 < len(people) < 3 and not bots:
        bots = [USUAL_BOT]
    count = teams or usual_team_count(len(people), len(bots))
    return (
        *(Seat(name, team=index % count) for index, name in enumerate(people)),
        *(Seat(bot=level, team=count + index) for index, level in enumerate(bots)),
    )


def team_counts(people: int, bots: int) -> list[int]:
    """Into how many teams these people can be dealt, beside so many bot teams."""
    if people == 3 and not bots:
        return [3]
    most = max(1, min(people // MIN_TEAM, MAX_TEAMS - bots))
    return list(range(1 if bots or most == 1 else 2, most + 1))


def usual_team_count(people: int, bots: int) -> int:
    if not people:
        return 0
    counts = team_counts(people, bots)
    fitting = (count for count in counts if count > 1 and people <= count * LARGEST_USUAL_TEAM)
    return next(fitting, counts[-1])


def form_teams(seats: Sequence[Seat], first: Collection[int]) -> tuple[Mode, tuple[Team, ...]]:
    """The way to play and the teams, with those in `first` to present first. Raises BadSetup."""
    if len(seats) > MAX_SEATS:
        raise BadSetup(_TOO_MANY, "A1")
    numbers = _team_numbers(seats)
    teams = tuple(
        _team(seats, [seat for seat, own in enumerate(numbers) if own == number], first)
        for number in sorted({number for number in numbers if number is not None})
    )
    sizes = [len(team.members) for team in teams if team.bot is None]
    if sum(sizes) > MAX_PEOPLE:
        raise BadSetup(_TOO_MANY, "A1")
    if not 2 <= len(teams) <= MAX_TEAMS:
        reason = say("Activity takes two to four teams, bot teams included, not {n}.", n=len(teams))
        raise BadSetup(reason, "A1")
    if sizes == [1]:
        return Mode.SOLO, teams
    if sizes == [1, 1, 1] and len(teams) == 3:
        return Mode.THREE, teams
    _check_sizes(sizes)
    return Mode.TEAMS, teams


def _team_numbers(seats: Sequence[Seat]) -> list[int | None]:
    """Each seat's team. If any seat names one, a person who names none is on the bench."""
    if any(seat.team is not None for seat in seats):
        if any(seat.bot and seat.team is None for seat in seats):
            raise BadSetup(say("Each bot is a team of its own."), "A17")
        return [seat.team for seat in seats]
    people = [index for index, seat in enumerate(seats) if seat.bot is None]
    count = usual_team_count(len(people), len(seats) - len(people))
    return [
        count + index if seat.bot else people.index(index) % count
        for index, seat in enumerate(seats)
    ]


def _team(seats: Sequence[Seat], members: list[int], first: Collection[int]) -> Team:
    level = next((seats[seat].bot for seat in members if seats[seat].bot), None)
    if level is not None and len(members) > 1:
        raise BadSetup(say("Each bot is a team of its own."), "A17")
    if level is not None and level not in LEVELS:
        raise BadSetup(say("There is no bot team “{level}”.", level=excerpt(level)), "A17")
    lead = next((place for place, seat in enumerate(members) if seat in first), 0)
    return Team((*members[lead:], *members[:lead]), level)


def _check_sizes(sizes: Sequence[int]) -> None:
    if sum(sizes) < MIN_TEAM * len(sizes):
        reason = say_n(
            "A team needs at least two people, so {n} team needs {needed}. You have {people}.",
            "A team needs at least two people, so {n} teams need {needed}. You have {people}.",
            len(sizes),
            needed=MIN_TEAM * len(sizes),
            people=sum(sizes),
        )
        raise BadSetup(reason, "A1")
    if sizes and max(sizes) - min(sizes) > 1:
        raise BadSetup(say("Teams must be even: their sizes may differ by one at most."), "A1")
