"""Who sits where in a lobby. How many fit is learnt by asking the game to start."""

from collections.abc import Mapping, Sequence
from functools import cache

from attrs import evolve

from gamenight.engine.game import AnyGame
from gamenight.engine.match import AnyMatch, Match
from gamenight.engine.refusal import BadSetup
from gamenight.engine.seats import Seat
from gamenight.engine.text import say
from gamenight.game_api.screens import Lineup
from gamenight.net.roster import MAX_PLAYERS, Member, Roster
from gamenight.session.table import STAND_IN

MAX_BOTS = 4


@cache
def capacity(game: AnyGame) -> int:
    """The most people who can play."""
    return next(count for count in range(MAX_PLAYERS, 0, -1) if _starts(game, count, 0))


def free_seats(roster: Roster, game: AnyGame) -> int:
    """How many more people can sit down in the lobby, if bots give way to them."""
    return max(0, capacity(game) - len(roster.people))


def bot_fits(roster: Roster, game: AnyGame) -> bool:
    return _starts(game, len(roster.people), len(roster.bots) + 1)


def reseat(roster: Roster, game: AnyGame) -> None:
    """Make the lineup follow the members. Hand-made teams survive as people come and go."""
    people = roster.people
    while roster.bots and _crowded(game, len(people), len(roster.bots)):
        roster.bots.pop()
    taken = 0
    moved: dict[int, int] = {}
    for member in roster.members:
        seats = tuple(range(taken, taken + len(member.names) * member.playing))
        moved |= zip(member.seats, seats, strict=False)
        member.seats = seats
        taken += len(seats)
    old, new = roster.lineup.seats, game.seating(people, roster.bots)
    if [seat.bot is None for seat in old] == [seat.bot is None for seat in new]:
        new = tuple(evolve(seat, team=was.team) for seat, was in zip(new, old, strict=True))
    else:
        new = _in_chosen_teams(old, new, moved, game) or new
    roster.lineup.seats[:] = new
    roster.lineup.renumber(game.seat_options, moved)


def open_teams(roster: Roster, game: AnyGame) -> list[int]:
    """Those that a person may choose from: none if each plays alone, or all together."""
    seats, usual = roster.lineup.seats, game.seating(roster.people, roster.bots)
    teams = {seat.team for seat in (*seats, *usual) if seat.team is not None and not seat.bot}
    free = sorted(teams - {seat.team for seat in seats if seat.bot})
    return free if 1 < len(free) < len(roster.people) else []


def join_team(roster: Roster, game: AnyGame, member: Member, team: int) -> None:
    """Move a device's first player. The teams may be uneven until the start. Raises BadSetup."""
    if not member.seats or team not in open_teams(roster, game):
        raise BadSetup(say("You cannot join that team."))
    seats, own = roster.lineup.seats, member.seats[0]
    seats[own] = evolve(seats[own], team=team)


def sit(roster: Roster, game: AnyGame, member: Member, names: list[str], playing: bool) -> None:
    """Say who is at a device in the lobby, and whether they play. Raises BadSetup."""
    if playing and len(names) - len(member.seats) > free_seats(roster, game):
        raise BadSetup(say("There is no free seat."))
    member.names, member.playing = names, playing
    reseat(roster, game)


def opening(roster: Roster, game: AnyGame) -> AnyMatch:
    """The match that the lobby describes, with bots in the seats still free. Raises BadSetup."""
    people = len(roster.people)
    if not people:
        raise BadSetup(say("Nobody has taken a seat yet."))
    missing = roster.awaited - guests_seated(roster)
    while len(roster.bots) < MAX_BOTS and not _starts(game, people, len(roster.bots)):
        roster.bots.append(STAND_IN)
        missing -= 1
    while missing > 0 and bot_fits(roster, game):
        roster.bots.append(STAND_IN)
        missing -= 1
    reseat(roster, game)
    seats = roster.lineup.seats
    return Match.start(game, seats, {**game.usual_options(seats), **roster.lineup.options})


def guests_seated(roster: Roster) -> int:
    return sum(len(member.seats) for member in roster.guests)


def _in_chosen_teams(
    old: Sequence[Seat], new: Sequence[Seat], moved: Mapping[int, int], game: AnyGame
) -> tuple[Seat, ...] | None:
    """The new seats in the hand-made teams, unless that spoils them."""
    people, bots = [s for s in old if not s.bot], [s for s in old if s.bot]
    usual = game.seating([seat.name for seat in people], [seat.bot for seat in bots if seat.bot])
    if tuple(old) == usual or len(bots) != sum(bool(seat.bot) for seat in new):
        return None
    teams = {now: people[was].team for was, now in moved.items() if was < len(people)}
    choices = [seat.team for seat in (*people, *usual) if not seat.bot]
    newcomers = [seat for seat in range(len(new) - len(bots)) if seat not in teams]
    for seat in newcomers:
        teams[seat] = min(choices, key=[*teams.values()].count, default=None)
    ordered = [*(teams[seat] for seat in sorted(teams)), *(seat.team for seat in bots)]
    kept = tuple(evolve(seat, team=team) for seat, team in zip(new, ordered, strict=True))
    still_choosing = len(new) > len(old) and Lineup([*old]).problem(game)
    return kept if still_choosing or not Lineup([*kept]).problem(game) else None


def _crowded(game: AnyGame, people: int, bots: int) -> bool:
    """Whether these fail to make a game though fewer bots would."""
    fewer = (_starts(game, people, count) for count in range(bots))
    return not _starts(game, people, bots) and any(fewer)


@cache
def _starts(game: AnyGame, people: int, bots: int) -> bool:
    try:
        Match.start(game, game.seating([""] * people, [STAND_IN] * bots))
    except BadSetup:
        return False
    return True
