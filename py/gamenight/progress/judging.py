"""What a match's end means for one seat: its facts, and how it stands against each rival."""

from collections.abc import Sequence

from gamenight.engine.data import Json
from gamenight.engine.match import AnyMatch
from gamenight.engine.seats import Seat, nearest_level
from gamenight.game_api.achievements import Facts, ProgressSpec
from gamenight.progress.rating import BOT_SIGMA, MU, SIGMA, bot_strengths
from gamenight.progress.results import Rival, is_rating


def facts_of(match: AnyMatch, seat: int, spec: ProgressSpec, *, hinted: bool) -> Facts:
    """The game's own facts and those that every game has, for a seat that played to the end."""
    won = match.result is not None and seat in match.result.winners
    scores = match.game.scores(match.state)
    rivals = () if match.game.cooperative(match.options) else match.seats
    bots = {other.bot for other in rivals}
    people = sum(other.bot is None for other in match.seats)
    facts = {
        **spec.facts(match, seat),
        "games": 1,
        "wins": won and len(match.seats) > 1,
        "score": scores[seat] if scores else 0,
        "unaided": not hinted,
        "company": people > 1,
        "crowd": len(match.seats) > 2,
        "beat_normal": won and bool(bots & {"normal", "hard", "master"}),
        "beat_hard": won and bool(bots & {"hard", "master"}) and not hinted,
    }
    return {name: int(count) for name, count in facts.items() if count > 0}


def leads_over(match: AnyMatch, seat: int) -> list[int]:
    """For each seat, 1 if it finished ahead of this one, -1 if behind, and 0 if level."""
    winners = match.result.winners if match.result else ()
    scores = match.game.scores(match.state) or [0] * len(match.seats)
    ranks = [(s not in match.resigned, s in winners, score) for s, score in enumerate(scores)]
    return [(rank > ranks[seat]) - (rank < ranks[seat]) for rank in ranks]


def rivals_of(
    seats: Sequence[Seat], seat: int, leads: Sequence[int], spec: ProgressSpec, claimed: Json
) -> tuple[Rival, ...]:
    """`claimed` has a `[mu, sigma]` for each person, as their own devices gave them."""
    bots = bot_strengths(spec.ladder)
    claims = dict(enumerate(claimed)) if isinstance(claimed, list) else {}

    def rival(index: int) -> Rival:
        if (level := nearest_level(seats[index].bot or "", bots)) in bots:
            return Rival(bots[level], BOT_SIGMA, leads[index])
        match claims.get(index):
            case [mu, sigma] if is_rating(mu, sigma):
                return Rival(round(float(mu), 2), round(float(sigma), 2), leads[index])
        return Rival(MU, round(SIGMA, 2), leads[index])

    return tuple(rival(index) for index in range(len(seats)) if index != seat)
