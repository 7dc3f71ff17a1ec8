"""The Zoo's course: its lessons, the moves that wait for one, and when a try is over."""

from gamenight.engine.text import say
from gamenight.game_api.exercise import Attempt
from gamenight.game_api.lessons import Course
from gamenight.games.zoo.lessons.basics import BASICS
from gamenight.games.zoo.lessons.further import FURTHER
from gamenight.games.zoo.lessons.species import SPECIES_LESSONS
from gamenight.games.zoo.rules.moves import Discard, End, Store
from gamenight.games.zoo.rules.pieces import DRAFTS_PER_ROUND
from gamenight.games.zoo.rules.state import Phase, State

_NEEDS: dict[type, set[str]] = {Store: {"store"}, Discard: {"discard"}}


def _over(attempt: Attempt) -> bool:
    """Ending the turn is worth a tap only if the round's end follows."""
    state: State = attempt.state
    round_ends = state.phase is Phase.PLACING and state.draft == DRAFTS_PER_ROUND
    return not round_ends and all(move == End() for move in attempt.match.moves(0))


COURSE = Course(
    basics=BASICS,
    send_off=say(
        "In a draft, everyone takes a tile and then plays it on their own board. "
        "After three rounds of five drafts, the most points win."
    ),
    first_options={"species": ["cheetah", "wolf", "butterfly"]},
    further=FURTHER,
    previews=(
        ("zoo/penguin", say("Each species has its own way to move. Tap “New” to try it.")),
        ("zoo/plus", say("A plus gives you an extra tile.")),
        ("zoo/apple", say("Different kinds of food score together.")),
        ("zoo/pair", say("Two linked cells pay if their terrains match.")),
        ("zoo/basket", say("A basket stores a tile for a later turn.")),
        ("zoo/paw", say("After each round, the leftover tiles move some animals.")),
        ("zoo/moon", say("Whoever has the moon picks first.")),
    ),
    extras=SPECIES_LESSONS,
    extras_title=say("Meet the animals"),
    needs=lambda move: _NEEDS.get(type(move), set()),
    over=_over,
)
