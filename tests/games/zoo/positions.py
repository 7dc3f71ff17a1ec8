"""Small positions of the Zoo, written in the words of the log."""

from attrs import evolve

from gamenight.engine.game import CHANCE
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.editions import FIRST
from gamenight.games.zoo.rules.pieces import BONUS_TILES, GRID, Action, Heading, Species, cell_name
from gamenight.games.zoo.rules.state import ENTRANCE, HOME, STONE, Animal, Board, Phase, State

CELLS = {cell_name(cell): cell for cell in FIRST.cells}
SPOTS = {"stone": STONE, "entrance": ENTRANCE, "home": HOME} | CELLS
_TILES = {str(tile): tile for tile in FIRST.tiles} | BONUS_TILES


def tile(name):
    """`sand:arrow/plus`, or a bare terrain for a bonus tile."""
    return _TILES[name]


def animal(number, text, **traits):
    """`wolf b2`, `sloth entrance` or `snake b2 east`. Numbers count from 1, as in the log."""
    species, spot, *heading = text.split()
    if species == "snake":
        traits["heading"] = Heading(*heading) if heading else FIRST.entrances[number - 1].inward
    return Animal(number - 1, Species(species), SPOTS[spot], **traits)


def board(*animals, hand=None, store=(), pending=(), **tiles):
    """Animals given as text get the numbers 1, 2 and so on. The others are undiscovered wolves."""
    given = [animal(n, a) if isinstance(a, str) else a for n, a in enumerate(animals, 1)]
    herd = {index: Animal(index, Species.WOLF, STONE) for index in range(len(FIRST.entrances))}
    herd |= {figure.entrance: figure for figure in given}
    return Board(
        FIRST,
        tuple(herd.values()),
        tuple(tile(tiles[cell_name(c)]) if cell_name(c) in tiles else None for c in range(GRID**2)),
        hand and tile(hand),
        tuple(tile(name) for name in store),
        tuple(Action(action) for action in pending),
    )


def position(*animals, played=0, leftovers=("rocks",), **rest):
    """Seat 0 is the last of two to finish its turn, on such a board."""
    return State(
        Phase.PLACING,
        (board(*animals, **rest), board()),
        (Species.WOLF, Species.BUTTERFLY, Species.SLOTH),
        acting=(0,),
        played=played,
        supply=FIRST.tiles,
        leftovers=tuple(tile(name) for name in leftovers),
    )


def play(state, *moves):
    """Each move is made by the first who may act, be that chance."""
    for move in moves:
        state = GAME.apply(state, GAME.actors(state)[0], GAME.parse(move))
    return state


def offered(state, seat=0):
    return {str(move) for move in GAME.moves(state, seat)}


def spot(state, number=1):
    return next(name for name, at in SPOTS.items() if at == figure(state, number).spot)


def figure(state, number=1):
    return state.boards[0].animals[number - 1]


def started(players=2, seed=1, **options):
    """A match at its first pick."""
    return Match.start(GAME, [Seat()] * players, options).settle(seed)


def idle_draft(match, seed=1):
    """The match a draft later, everyone having made the first move on offer each time."""
    played = match.state.played
    while match.state.played == played:
        seat = match.actors[0]
        match = match.play(seat, str(match.moves(seat)[0]))
    return match.settle(seed)


def dealt(state, *names):
    """The state once chance has filled the market with these tiles."""
    state = evolve(state, phase=Phase.MARKET, acting=(), supply=FIRST.tiles)
    return GAME.apply(state, CHANCE, GAME.parse(" ".join(("market", *names))))
