"""Each event of the log as a sentence."""

from gamenight.engine.game import Names
from gamenight.engine.text import Text, say, say_n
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
from gamenight.games.zoo.rules.pieces import DRAFTS_PER_ROUND, Heading, cell_name
from gamenight.games.zoo.rules.scoring import points_at_home
from gamenight.games.zoo.rules.state import Board, Phase, State
from gamenight.games.zoo.rules.words import (
    ACTIONS,
    HEADINGS,
    ON_TERRAIN,
    SPECIES,
    TERRAINS,
    tile_name,
)


def describe(before: State, actor: int, move: Move, after: State, names: Names) -> Text | None:
    leo_took = after.leo.took if after.leo and before.leo and not before.leo.took else None
    match move:
        case PickSpecies(trio):
            return say("The species are: {species}.", species=tuple(SPECIES[s] for s in trio))
        case PickFirst(seat):
            return say("{name} gets the moon token and picks first.", name=names[seat])
        case FillMarket():
            return say("Round {round}, draft {draft} begins.", round=after.round, draft=after.draft)
        case TurnLeoCard() if leo_took:
            return say("Leo takes a tile: {tile}.", tile=tile_name(leo_took))
        case Take(place) if tile := before.market[place]:
            if leo_took:
                return say(
                    "{name} takes a tile: {tile}. Leo takes another: {other}.",
                    name=names[actor],
                    tile=tile_name(tile),
                    other=tile_name(leo_took),
                )
            return say("{name} takes a tile: {tile}.", name=names[actor], tile=tile_name(tile))
        case End():
            return _round_end(before)
        case Go():
            return _going(before.boards[actor], move, after.boards[actor], names[actor])
        case Place() | Store() | Discard():
            return _playing(before.boards[actor], move, names[actor])
        case Discover(animal):
            species = SPECIES[before.boards[actor].animals[animal].species]
            return say("{name} discovers an animal: {species}.", name=names[actor], species=species)
        case Bonus(terrain):
            kind = TERRAINS[terrain]
            return say("{name} takes a bonus tile: {terrain}.", name=names[actor], terrain=kind)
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
    tile = tile_name(played)
    if isinstance(move, Store):
        return say("{name} stores a tile: {tile}.", name=name, tile=tile)
    if isinstance(move, Discard):
        return say("{name} discards a tile: {tile}.", name=name, tile=tile)
    cell = cell_name(move.cell)
    actions = tuple(ACTIONS[f.action] for f in turn.fired(board, played, move.cell, move.half))
    if not actions:
        return say("{name} places a tile on {cell}: {tile}.", name=name, cell=cell, tile=tile)
    return say(
        "{name} places a tile on {cell}: {tile}. It fires: {actions}.",
        name=name,
        cell=cell,
        tile=tile,
        actions=actions,
    )


def _going(before: Board, move: Go, after: Board, name: Text | str) -> Text:
    animal = after.animals[move.animal]
    species = SPECIES[animal.species]
    if isinstance(move.way, Heading):
        return say("{name} turns a snake: {heading}.", name=name, heading=HEADINGS[move.way])
    if not isinstance(move.way, int):
        return say("{name} wakes a sloth.", name=name)
    if not animal.home:
        cell = cell_name(move.way)
        return say(
            "{name} moves an animal to {cell}: {species}.", name=name, cell=cell, species=species
        )
    return say_n(
        "{name} brings an animal home for {n} point: {species}.",
        "{name} brings an animal home for {n} points: {species}.",
        points_at_home(after, animal.species) - points_at_home(before, animal.species),
        name=name,
        species=species,
    )
