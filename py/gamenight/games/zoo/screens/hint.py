"""What the board shows of a hint: its reason, and the points of its whole plan."""

from collections.abc import Iterator, Sequence
from functools import reduce

from gamenight.engine.text import say_n
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.moves import Go, TurnMove
from gamenight.games.zoo.rules.pieces import Cell
from gamenight.games.zoo.rules.scoring import at_home, score
from gamenight.games.zoo.rules.state import STONE, Board, Phase
from gamenight.games.zoo.screens import art, ground
from gamenight.games.zoo.screens.choices import Choices
from gamenight.games.zoo.screens.geometry import middle, outside, spot, stance
from gamenight.games.zoo.screens.labels import explained
from gamenight.ui.html import Node, h


def shown_reason(choices: Choices) -> Iterator[Node]:
    """A route, cells or animals. If the reason has none, a walk of the plan."""
    board, hint, moves = choices.board, choices.scene.hint, _plan(choices)
    shows = hint.steps[0].shows if hint else ()
    for kind, places in shows:
        if kind == "route":
            yield _route(board, places[0], places[1:])
        elif kind == "cells":
            yield ground.frames(board, places)
        else:
            yield ground.rings(board, [stance(board, board.animals[index]) for index in places])
    if not shows:
        yield _walk(board, moves)


def _walk(board: Board, moves: Sequence[TurnMove]) -> Node:
    """Of the animal that moves next, or else of the first that gets home."""
    walks = [(m.animal, m.way) for m in moves if isinstance(m, Go) and isinstance(m.way, int)]
    walker = next((animal for animal, cell in walks if cell == board.edition.zoo), None)
    if moves and isinstance(moves[0], Go):
        walker = moves[0].animal
    stops = [cell for animal, cell in walks if animal == walker]
    return walker is not None and _route(board, walker, stops)


def _route(board: Board, index: int, stops: Sequence[Cell]) -> Node:
    animal, edition = board.animals[index], board.edition
    entrance = [outside(edition.entrances[index])] if animal.spot == STONE else []
    return bool(stops) and ground.route(
        board, [spot(edition, animal), *entrance, *map(middle, stops)]
    )


def promise(choices: Choices) -> Node:
    """The animals that the plan brings home, and all the points that it gains."""
    before = choices.board
    after = reduce(turn.after, _plan(choices), before)
    if after is before or not (gain := score(after).total - score(before).total):
        return None
    arrivals = (art.portrait(a.species) for a in at_home(after) if a not in before.animals)
    words = say_n("You can score {n} point this turn.", "You can score {n} points this turn.", gain)
    return h("div.promise", arrivals, h("b", f"+{gain}"), **explained(words))


def _plan(choices: Choices) -> list[TurnMove]:
    """What follows a pick cannot be played on the board yet."""
    hint = None if choices.state.phase is Phase.DRAFT else choices.scene.hint
    return [step.move for step in hint.steps if isinstance(step.move, TurnMove)] if hint else []
