"""Each event of the log as a sentence."""

from gamenight.engine.game import Names
from gamenight.engine.text import Text, all_of, say, say_n
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.draft import leading_terrain
from gamenight.games.zoo.rules.moves import (
    Bonus,
    Discard,
    Discover,
    End,
    FillMarket,
    Go,
    Move,
    Pass,
    PickFirst,
    PickSpecies,
    Place,
    Store,
    Take,
    TurnLeoCard,
)
from gamenight.games.zoo.rules.pieces import BONUS_TILES, DRAFTS_PER_ROUND, Heading, cell_name
from gamenight.games.zoo.rules.scoring import points_at_home
from gamenight.games.zoo.rules.state import Board, Phase, State
from gamenight.games.zoo.rules.words import (
    HEADINGS,
    ON_TERRAIN,
    SPECIES,
    SPECIES_AS_OBJECT,
    gains,
    tile_as_object,
)


def describe(before: State, actor: int, move: Move, after: State, names: Names) -> Text | None:
    leo_took = after.leo.took if after.leo and before.leo and not before.leo.took else None
    match move:
        case PickSpecies(trio):
            return say(
                "Tonight the {animals} have slipped out.",
                animals=all_of([SPECIES[s] for s in trio]),
            )
        case PickFirst(seat):
            return say("{name} gets the moon token and picks first.", name=names[seat])
        case FillMarket():
            return say("Round {round}, draft {draft} begins.", round=after.round, draft=after.draft)
        case TurnLeoCard() if leo_took:
            return say("Leo takes a {tile}.", tile=tile_as_object(leo_took))
        case Take(place) if tile := before.market[place]:
            if leo_took:
                return say(
                    "{name} takes a {tile}. Leo takes a {other}.",
                    name=names[actor],
                    tile=tile_as_object(tile),
                    other=tile_as_object(leo_took),
                )
            return say("{name} takes a {tile}.", name=names[actor], tile=tile_as_object(tile))
        case End():
            return _round_end(before)
        case Go():
            return _going(before.boards[actor], move, after.boards[actor], names[actor])
        case Place() | Store() | Discard():
            return _playing(before.boards[actor], move, names[actor])
        case Discover(animal):
            species = SPECIES_AS_OBJECT[before.boards[actor].animals[animal].species]
            return say("{name} discovers a {animal}.", name=names[actor], animal=species)
        case Bonus(terrain):
            tile = BONUS_TILES[terrain]
            return say(
                "{name} takes a {tile} as a bonus.", name=names[actor], tile=tile_as_object(tile)
            )
        case Pass():
            return say("{name} passes a move.", name=names[actor])
    return None


def _round_end(before: State) -> Text | None:
    last = before.phase is Phase.PLACING and len(before.acting) == 1
    terrain = leading_terrain(before.leftovers)
    if not (last and terrain and before.draft == DRAFTS_PER_ROUND):
        return None
    return say(
        "Round {round} ends, and every animal {on_terrain} moves.",
        round=before.round,
        on_terrain=ON_TERRAIN[terrain],
    )


def _playing(board: Board, move: Place | Store | Discard, name: Text | str) -> Text:
    played = turn.playable(board)[move.source]
    tile = tile_as_object(played)
    if isinstance(move, Store):
        return say("{name} stores a {tile}.", name=name, tile=tile)
    if isinstance(move, Discard):
        return say("{name} discards a {tile}.", name=name, tile=tile)
    cell = cell_name(move.cell)
    actions = [firing.action for firing in turn.fired(board, played, move.cell, move.half)]
    if not actions:
        return say("{name} puts a {tile} on {cell}.", name=name, cell=cell, tile=tile)
    return say(
        "{name} puts a {tile} on {cell}, and gets {gains}.",
        name=name,
        cell=cell,
        tile=tile,
        gains=gains(actions),
    )


def _going(before: Board, move: Go, after: Board, name: Text | str) -> Text:
    animal = after.animals[move.animal]
    species = SPECIES_AS_OBJECT[animal.species]
    if isinstance(move.way, Heading):
        return say("{name} turns a snake {heading}.", name=name, heading=HEADINGS[move.way])
    if not isinstance(move.way, int):
        return say("{name} wakes a sloth.", name=name)
    if not animal.home:
        cell = cell_name(move.way)
        return say("{name} moves a {animal} to {cell}.", name=name, cell=cell, animal=species)
    return say_n(
        "{name} brings a {animal} home for {n} point.",
        "{name} brings a {animal} home for {n} points.",
        points_at_home(after, animal.species) - points_at_home(before, animal.species),
        name=name,
        animal=species,
    )
