"""One sentence on what a turn does, or on what it misses against a better one."""

from collections.abc import Sequence

from gamenight.engine.text import Text, say
from gamenight.games.hunt.bot.advice import hero_name, lost_steps, rivals, states_along
from gamenight.games.hunt.bot.odds import roll_odds
from gamenight.games.hunt.bot.position import Position
from gamenight.games.hunt.rules.moves import Move
from gamenight.games.hunt.rules.state import Acting, State, Won
from gamenight.games.hunt.rules.words import centimetres


def gist(state: State, seat: int, moves: Sequence[Move]) -> Text | None:
    """None in the set-up and in Together."""
    if not _is_race(state):
        return None
    end = states_along(state, seat, moves)[-1]
    if isinstance(end.phase, Won):
        if end.phase.seat == seat:
            return say("That takes you to the treasure.")
        return say("Then the {hero} reaches the treasure.", hero=hero_name(state, end.phase.seat))
    was, now = Position.of(state), Position.of(end)
    if (gain := centimetres(was.way_left(seat) - now.way_left(seat))) > 0:
        return say("You get {cm} cm nearer the treasure.", cm=gain)
    if gain < 0:
        return say("You fall {cm} cm back.", cm=-gain)
    for rival in rivals(state, seat):
        if lost := lost_steps(was, now, rival):
            hero = hero_name(state, rival)
            return say("The {hero} loses the step onto disc {disc}.", hero=hero, disc=lost[0])
    return say("You get no nearer the treasure.")


def missed(state: State, seat: int, played: Sequence[Move], best: Sequence[Move]) -> Text | None:
    """None in the set-up and in Together."""
    if not _is_race(state):
        return None
    end, better_end = (states_along(state, seat, moves)[-1] for moves in (played, best))
    if better_end.phase == Won(seat) != end.phase:
        return say("This roll could have taken you to the treasure.")
    if isinstance(end.phase, Won):
        return gist(state, seat, played)
    was, now, better = map(Position.of, (state, end, better_end))
    if (more := centimetres(now.way_left(seat) - better.way_left(seat))) > 0:
        return say("You could have got {cm} cm further.", cm=more)
    for rival in rivals(state, seat):
        hero = hero_name(state, rival)
        if (more := centimetres(better.way_left(rival) - now.way_left(rival))) > 0:
            return say("The {hero} could have been {cm} cm further back.", hero=hero, cm=more)
        kept = set(lost_steps(was, better, rival)) - set(lost_steps(was, now, rival))
        if kept and now.heroes[rival] == was.heroes[rival]:
            return say("The {hero} can still step onto disc {disc}.", hero=hero, disc=min(kept))
    costs = state.settings.costs
    if roll_odds(better, seat, costs).gain > roll_odds(now, seat, costs).gain:
        return say("You could have built a better road for your next roll.")
    for rival in rivals(state, seat):
        if roll_odds(better, rival, costs).gain < roll_odds(now, rival, costs).gain:
            return say("The {hero} is left with a better road.", hero=hero_name(state, rival))
    return say("The discs could have lain better for the turns to come.")


def _is_race(state: State) -> bool:
    return isinstance(state.phase, Acting) and not state.settings.together
