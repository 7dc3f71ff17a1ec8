"""Points, and where each comes from (Z19, Z20, Z23)."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from attrs import frozen

from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import STARS, Food, Species
from gamenight.games.zoo.rules.state import Animal, Board, Origin


@frozen
class Score:
    stars: Mapping[Origin, int]
    home: Mapping[Species, int]
    """For each species in play."""
    on_the_way: int
    food: int

    @property
    def total(self) -> int:
        return sum(self.stars.values()) + sum(self.home.values()) + self.on_the_way + self.food


def score(board: Board) -> Score:
    """The points if the game ended now."""
    stars = dict.fromkeys(Origin, 0)
    for star in board.stars:
        stars[star.origin] += STARS[star.action]
    in_play = sorted({animal.species for animal in board.animals}, key=list(Species).index)
    return Score(
        stars,
        {species: points_at_home(board, species) for species in in_play},
        board.edition.on_the_way_points * sum(animal.on_the_way for animal in board.animals),
        board.edition.food_points[len(foods(board))],
    )


def at_home(board: Board) -> list[Animal]:
    return [animal for animal in board.animals if animal.home]


def points_at_home(board: Board, species: Species) -> int:
    card = board.edition.cards[species]
    home = [animal for animal in at_home(board) if animal.species is species]
    return sum(card.points[: len(home)]) + card.per_token * sum(animal.tokens for animal in home)


def foods(board: Board) -> list[Food]:
    """The kinds of food in the district."""
    shown = {tile.food for tile in board.tiles if tile}
    return [food for food in Food if food in shown]


def winners(boards: Sequence[Board], among: Sequence[int]) -> tuple[int, ...]:
    ranks = {seat: (score(boards[seat]).total, len(at_home(boards[seat]))) for seat in among}
    return tuple(seat for seat, rank in ranks.items() if rank == max(ranks.values()))


def leo_band(edition: Edition, points: int) -> int:
    """Which of Leo's verdicts a solo score earns, from 0 for the worst."""
    return bisect_right(edition.leo_bands, points) - 1
