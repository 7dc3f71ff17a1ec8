"""The best end of a turn the slow way, and crowded boards on which that takes a moment."""

from functools import reduce

from attrs import evolve

from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.editions import FIRST
from gamenight.games.zoo.rules.moves import End
from gamenight.games.zoo.rules.pieces import BONUS_TILES, GRID, Action, Heading, Species, Terrain
from gamenight.games.zoo.rules.scoring import at_home, score
from gamenight.games.zoo.rules.state import ENTRANCE, HOME, STONE, Animal, Board


class TooManyBoardsError(Exception):
    pass


def rank(board):
    return score(board).total, len(at_home(board))


class BruteForce:
    """Tries every legal move. `ranks` holds the best end that each board met can reach."""

    def __init__(self, closing, limit):
        self.closing, self.limit, self.ranks = closing, limit, {}

    def best(self, board, round_end=False):
        if (board, round_end) not in self.ranks:
            if len(self.ranks) > self.limit:
                raise TooManyBoardsError
            self.ranks[board, round_end] = max(
                self.ending(board, round_end)
                if isinstance(move, End)
                else self.best(turn.after(board, move), round_end)
                for move in turn.turn_moves(board, round_end=round_end)
            )
        return self.ranks[board, round_end]

    def ending(self, board, round_end=False):
        if round_end or not self.closing:
            return rank(board)
        return self.best(turn.begin_migration(board, self.closing, by_discard=False), True)

    def outcome(self, board, moves):
        """Of a line, which must be legal and whole."""
        assert moves[-1] == End()
        return self.ending(reduce(legally, moves, board))


def legally(board, move):
    assert move in turn.turn_moves(board)
    return turn.after(board, move)


def some_turn(rng):
    """A board with few empty cells and few animals about, and the terrain that ends the round."""
    empty = rng.sample(FIRST.plots, rng.choice((1, 2, 3, 4, 6)))
    filled = [cell for cell in FIRST.plots if cell not in empty]
    faces = [*FIRST.tiles, *BONUS_TILES.values()]
    tiles = tuple(rng.choice(faces) if cell in filled else None for cell in range(GRID**2))
    kinds = rng.sample(list(Species), 3) * 3
    spots = [rng.choice((*filled, ENTRANCE, ENTRANCE)) for _ in range(rng.choice((1, 2, 2, 3)))]
    spots += [STONE] * rng.choice((0, 0, 1, 2))
    spots += [HOME] * (len(kinds) - len(spots))
    rng.shuffle(spots)
    animals = tuple(map(lambda *traits: _animal(rng, *traits), range(len(kinds)), kinds, spots))
    hand, *store = rng.sample(faces, rng.choice((1, 1, 2, 2, 3)))
    pending = rng.choice([(), (), (), (), (Action.PLUS,), (Action.PLUS, Action.DOUBLE)])
    board = Board(FIRST, animals, tiles, None if pending else hand, tuple(store), pending)
    return board, rng.choice((None, *Terrain))


def _animal(rng, entrance, species, spot):
    animal = Animal(entrance, species, spot)
    if species is Species.SNAKE:
        inward = FIRST.entrances[entrance].inward
        return evolve(animal, heading=rng.choice(list(Heading)) if spot >= 0 else inward)
    if species is Species.SLOTH and spot >= 0:
        return evolve(animal, asleep=rng.random() < 0.5)
    if species is Species.BUTTERFLY and spot >= 0:
        return evolve(animal, pollen=rng.randrange(5))
    return animal
