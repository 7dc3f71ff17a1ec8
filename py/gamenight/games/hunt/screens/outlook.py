"""What the rest of a turn could bring, for the screen's warnings."""

from gamenight.games.hunt.rules.editions import MM
from gamenight.games.hunt.rules.geometry import Point, distance, touching, toward
from gamenight.games.hunt.rules.moves import Hop, Move, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.state import Acting, State
from gamenight.games.hunt.rules.turn import act, actions

_NOTICEABLE = 10 * MM


def can_advance(state: State, turn: Acting) -> bool:
    """Whether the unused dice can bring the hero noticeably nearer to the treasure."""
    treasure, centre = state.table.treasure, state.table.centre
    assert treasure is not None
    if state.is_home(turn.seat):
        return False
    to_beat = distance(centre(state.disc_of(turn.seat)), treasure) - _NOTICEABLE

    def ahead(point: Point) -> bool:
        return distance(point, treasure) <= to_beat or touching(point, treasure)

    def search(state: State, turn: Acting) -> bool:
        own = state.disc_of(turn.seat)
        for action in actions(state, turn):
            if isinstance(action, Relocate | Ride):
                spot = toward(centre(action.anchor), action.direction)
                if ahead(spot) and _boards(state, turn, action, touching(spot, centre(own))):
                    return True
                continue
            after = act(state, turn, action)
            if ahead(after.place_of(turn.seat)):
                return True
            if isinstance(after.phase, Acting) and search(after, after.phase):
                return True
        return False

    return search(state, turn)


def ends_the_game(state: State, move: Move) -> bool:
    """Whether a hero, the own or a rival, would arrive at the treasure: in Together, the last."""
    table = state.table
    if state.settings.together and len(state.walkers) > 1:
        return False
    if isinstance(move, Ride) and table.treasure:
        return touching(toward(table.centre(move.anchor), move.direction), table.treasure)
    return isinstance(move, StepTo | Hop | Swap) and table.at_treasure(move.disc)


def _boards(state: State, turn: Acting, move: Relocate | Ride, in_reach: bool) -> bool:
    """Whether the hero goes with the moved disc, or can get onto it afterwards."""
    if isinstance(move, Ride):
        return move.disc == state.disc_of(turn.seat)
    rest = turn.dice.without(move.disc)
    return in_reach and (move.disc in rest.usable or rest.most_alike >= state.settings.costs.hop)
