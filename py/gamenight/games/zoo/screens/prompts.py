"""What to do now, in one line, and how that step works, for a first-time player."""

from typing import NamedTuple

from gamenight.engine.text import Text, any_of, say
from gamenight.game_api.stage_parts import waiting_for
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.moves import WAKE, Discard, End, Source, Store, Way
from gamenight.games.zoo.rules.pieces import Action, Cell, Heading, Tile, cell_name
from gamenight.games.zoo.rules.scoring import foods
from gamenight.games.zoo.rules.state import Migration, Phase, SecondStep
from gamenight.games.zoo.rules.words import ACTIONS_AS_OBJECT, EFFECTS, GAITS, ON_TERRAIN, gains
from gamenight.games.zoo.screens.choices import Choices


class Guidance(NamedTuple):
    prompt: Text
    explanation: Text | None = None
    rule: str | None = None


def guidance(choices: Choices) -> Guidance:
    return _step(choices) if choices.moves else Guidance(waiting_for(choices.scene))


def _step(choices: Choices) -> Guidance:
    if choices.state.phase is Phase.DRAFT:
        return Guidance(
            say("Take a tile from the market."),
            say("Tiles make the paths that lead your animals to the zoo in the middle."),
            "Z6",
        )
    if choices.tile:
        return _tile_step(choices, choices.tile)
    if choices.offers(End()):
        if choices.tiles:
            return Guidance(
                say("End the turn, or play a stored tile."),
                say("A stored tile can wait for a later turn, but scores nothing at the end."),
                "Z9",
            )
        return Guidance(say("End the turn."), say("Until you do, you can still undo."), "Z7")
    return _action_step(choices)


def _tile_step(choices: Choices, tile: Tile) -> Guidance:
    explanation = say(
        "Placing fires the tile’s symbol and the cell’s. Discarding moves the animals {where}.",
        where=ON_TERRAIN[tile.terrain],
    )
    if choices.aim is not None:
        if choices.halving:
            explanation = say("A slashed tile fires only one of its two symbols.")
        return Guidance(_preview(choices, tile, choices.aim), explanation, "Z10")
    if choices.source and not choices.offers(Discard(choices.source)):  # in an early lesson
        return Guidance(say("A tile may go on any empty cell. Tap one."), explanation, "Z8")
    if choices.source is Source.HAND and not choices.offers(Store(Source.HAND)):
        return Guidance(say("Place or discard your tile."), explanation, "Z8")
    if choices.source is Source.BONUS and not choices.offers(Store(Source.BONUS)):
        return Guidance(say("Place or discard the bonus tile."), explanation, "Z8")
    if choices.source is Source.HAND:
        return Guidance(say("Place, store or discard your tile."), explanation, "Z8")
    if choices.source is Source.BONUS:
        return Guidance(say("Place, store or discard the bonus tile."), explanation, "Z8")
    return Guidance(say("Place or discard the stored tile."), explanation, "Z9")


def _preview(choices: Choices, tile: Tile, cell: Cell) -> Text:
    fired = [firing.action for firing in turn.fired(choices.board, tile, cell)]
    name = cell_name(cell)
    if None not in tile.halves:
        halves = any_of([ACTIONS_AS_OBJECT[half] for half in tile.actions])
        both = (
            say("{halves}, and also {gains}", halves=halves, gains=gains(fired)) if fired else None
        )
        effect = say("On {cell} it gives you {gains}.", cell=name, gains=both or halves)
    elif fired:
        effect = say("On {cell} it gives you {gains}.", cell=name, gains=gains(fired))
    elif tile.food and tile.food not in foods(choices.board):
        effect = say("On {cell} it adds a new kind of food.", cell=name)
    else:
        effect = say("On {cell} it only makes a path.", cell=name)
    if choices.halving:
        return say("{effect} Pick a half.", effect=effect)
    return (
        effect
        if choices.picked.cell is None
        else say("{effect} Tap again to place it.", effect=effect)
    )


def _action_step(choices: Choices) -> Guidance:
    board = choices.board
    match board.underway:
        case Migration(sprinter=int(cheetah)):
            gait = GAITS[board.animals[cheetah].species]
            return Guidance(say("Give the cheetah a second step, or pass."), gait, "Z17")
        case _ if choices.animal is not None and len(_kinds_of_action(choices)) == 1:
            gait = GAITS[board.animals[choices.animal].species]
            if choices.ways[choices.animal] == [WAKE]:
                return Guidance(say("Tap the sloth to wake it."), gait, "Z17")
            return Guidance(_with_cause(choices, _way(choices.ways[choices.animal])), gait, "Z17")
        case Migration(terrain, by_discard=by_discard):
            where = ON_TERRAIN[terrain]
            return Guidance(
                _with_cause(choices, say("Move each animal {where}.", where=where)),
                say("A discard moves every animal on its terrain once, in any order.")
                if by_discard
                else say(
                    "The commonest terrain among the leftovers moves every animal on it once."
                ),
                "Z13" if by_discard else "Z14",
            )
        case SecondStep():
            return Guidance(
                say("Pick an animal for the second move."), EFFECTS[Action.DOUBLE], "Z12"
            )
    match _kinds_of_action(choices):
        case [Action.BINOCULARS]:
            return Guidance(
                say("Pick an animal on a white stone."), EFFECTS[Action.BINOCULARS], "Z12"
            )
        case [Action.PLUS]:
            return Guidance(say("Pick a terrain for the bonus tile."), EFFECTS[Action.PLUS], "Z12")
        case [_]:
            return Guidance(
                say("Pick an animal to move."), EFFECTS[choices.spend or Action.ARROW], "Z12"
            )
    return Guidance(
        say("Do your actions in any order."),
        say("Arrows move animals, binoculars discover one, and a plus gives a bonus tile."),
        "Z12",
    )


def _way(ways: list[Way]) -> Text:
    turns = [isinstance(way, Heading) for way in ways]
    if all(turns):
        return say("Tap a green arrow to turn the snake.")
    if any(turns):
        return say("Tap the paw to step, or a green arrow to turn.")
    return say("Pick where the animal goes.")


def _kinds_of_action(choices: Choices) -> list[Action]:
    """What can be done now. Any move of an animal counts as an arrow."""
    board = choices.board
    possible = {
        Action.ARROW: bool(choices.ways),
        Action.BINOCULARS: bool(choices.hidden),
        Action.PLUS: Action.PLUS in board.pending and not board.underway,
    }
    return [action for action, can in possible.items() if can]


def _with_cause(choices: Choices, prompt: Text) -> Text:
    if choices.state.phase is Phase.ROUND_END:
        return say("The round ends. {prompt}", prompt=prompt)
    return prompt
