"""What a hint's whole plan leads to: an animal's walk, and the points of the turn."""

from functools import reduce

from gamenight.engine.text import say_n
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.moves import Go, TurnMove
from gamenight.games.zoo.rules.scoring import at_home, score
from gamenight.games.zoo.rules.state import STONE
from gamenight.games.zoo.screens import art, ground
from gamenight.games.zoo.screens.choices import Choices
from gamenight.games.zoo.screens.geometry import middle, spot
from gamenight.games.zoo.screens.labels import explained
from gamenight.ui.html import Node, h


def advised_route(choices: Choices) -> Node:
    """The walk of the animal that moves next, or else of the first that gets home."""
    board, moves = choices.board, _plan(choices)
    walks = [(m.animal, m.way) for m in moves if isinstance(m, Go) and isinstance(m.way, int)]
    walker = next((animal for animal, cell in walks if cell == board.edition.zoo), None)
    if moves and isinstance(moves[0], Go):
        walker = moves[0].animal
    cells = [cell for animal, cell in walks if animal == walker]
    if walker is None or not cells or board.animals[walker].spot == STONE:
        return None
    return ground.route(board, [spot(board.edition, board.animals[walker]), *map(middle, cells)])


def promise(choices: Choices) -> Node:
    """The animals that the plan brings home, and all the points that it gains."""
    before = choices.board
    after = reduce(turn.after, _plan(choices), before)
    if after is before or not (gain := score(after).total - score(before).total):
        return None
    arrivals = (art.portrait(a.species) for a in at_home(after) if a not in before.animals)
    words = say_n(
        "You can score {n} point in this turn.", "You can score {n} points in this turn.", gain
    )
    return h("div.promise", arrivals, h("b", f"+{gain}"), **explained(words))


def _plan(choices: Choices) -> list[TurnMove]:
    steps = choices.scene.hint.steps if choices.scene.hint else ()
    return [step.move for step in steps if isinstance(step.move, TurnMove)]
