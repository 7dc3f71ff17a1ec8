"""A board's value, and a quick estimate for each thing that can be done on it.

An estimate changes only the features that its moves change, and builds no board. It overlooks
that actions may lapse. That costs no legality, since the search plays what it picks by the rules.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple, TypeAlias

from gamenight.games.zoo.bot.context import TurnContext
from gamenight.games.zoo.bot.features import (
    FOOD_BIT,
    LOOK,
    PLUS,
    STEP,
    WORK,
    AnimalRow,
    Due,
    Features,
)
from gamenight.games.zoo.bot.network import POINT, Forecast
from gamenight.games.zoo.bot.routes import LAYER, RouteFinder, bits
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.animals import moved, must_move, terrain_under, ways
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.moves import (
    STORE_SLOTS,
    Bonus,
    Discard,
    Discover,
    Go,
    Pass,
    Place,
    Source,
    Store,
    TurnMove,
)
from gamenight.games.zoo.rules.pieces import (
    BONUS_TILES,
    STARS,
    Action,
    Cell,
    Species,
    Terrain,
    Tile,
)
from gamenight.games.zoo.rules.state import (
    ENTRANCE,
    HOME,
    Animal,
    Board,
    BonusInHand,
    Migration,
    SecondStep,
)

Moves: TypeAlias = tuple[TurnMove, ...]
Option: TypeAlias = tuple[int, int, Moves]
"""The estimate in POINTs, the score after the moves, and the moves."""


def stage_name(played: int, busy: bool) -> str:
    return f"{'during' if busy else 'after'} draft {played}"


class Evaluator:
    """The evaluation, set up for one turn."""

    def __init__(
        self, features: Features, context: TurnContext, forecast: Callable[[str], Forecast]
    ) -> None:
        self.features = features
        self.context = context
        self.forecasts = [forecast(stage_name(context.played, busy)) for busy in (False, True)]
        self.setting = cache(partial(features.setting, context))


class _Herd(NamedTuple):
    """All the animals."""

    row: int
    tally: int


class _Held(NamedTuple):
    """The hand, the store and the food set."""

    row: int
    terrains: tuple[Terrain, ...]


_Watcher: TypeAlias = tuple[int, int, RouteFinder, Due | None]


class _Effect(NamedTuple):
    moves: Moves
    points: int
    work: int


@lru_cache(32)
def _effects(
    edition: Edition, tile: Tile, source: Source, lead: Moves
) -> dict[Cell, list[list[_Effect]]]:
    """For each cell, what each half does: if the tile completes no pair, and if it does."""

    def effect(board: Board, cell: Cell, half: Action | None) -> _Effect:
        actions = [firing.action for firing in turn.fired(board, tile, cell, half)]
        return _Effect(
            (*lead, Place(source, cell, half)),
            sum(STARS.get(action, 0) for action in actions),
            sum(WORK.get(action, 0) for action in actions),
        )

    boards = (Board(edition), Board(edition, tiles=(tile,) * len(Board(edition).tiles)))
    return {
        cell: [
            [effect(board, cell, half) for half in tile.halves]
            for board in boards[: 1 + (cell in edition.pair_at)]
        ]
        for cell in edition.plots
    }


class Position:
    """`points` is the board's score. With `round_end`, the turn itself is over."""

    def __init__(
        self, evaluator: Evaluator, board: Board, points: int, round_end: bool = False
    ) -> None:
        self.evaluator, self.board, self.points, self.round_end = (
            evaluator,
            board,
            points,
            round_end,
        )
        self.features = features = evaluator.features
        self.closing = None if round_end else evaluator.context.closing
        self.district_row, self.ground, self.foods = features.district(board.tiles)
        self.work = sum(WORK[action] for action in board.pending)
        self.due: dict[int, Due] = {}
        match board.underway:
            case SecondStep():
                self.work += STEP
            case BonusInHand():
                self.work += PLUS
            case Migration(animals=waiting, by_discard=by_discard, sprinter=sprinter):
                movers = waiting if sprinter is None else (*waiting, sprinter)
                self.due = dict.fromkeys(movers, Due.DISCARD if by_discard else Due.ROUND_END)
        self.animal_rows = [
            self._animal_row(animal, self.due.get(animal.entrance)) for animal in board.animals
        ]
        self.busy = bool(self.work or self.due or board.hand or self.closing)
        self.herd = self._herd(self.animal_rows)
        self.held = self._holding(board.hand, board.store, self.foods)
        self.rows = self._rows(self.herd, self.held, self.work)
        self.value = points * POINT + evaluator.forecasts[self.busy](self.rows)

    def options(self, just_stored: int = 0) -> list[Option]:
        """Every choice but ending the turn, less some that only reorder others.

        Tiles that were just stored stay there: playing them now would be a detour.
        """
        board = self.board
        options: list[Option] = []
        for source, tile in turn.playable(board, round_end=self.round_end).items():
            if source not in STORE_SLOTS[len(board.store) - just_stored :]:
                options += self._plays(source, tile, ())
        if not board.underway and Action.PLUS in board.pending:
            for terrain, tile in BONUS_TILES.items():
                options += self._plays(Source.BONUS, tile, (Bonus(terrain),))
        if not board.underway and Action.BINOCULARS in board.pending:
            options += self._discoveries()
        options += self._goings()
        if turn.can_pass(board):
            passed = Position(
                self.evaluator, turn.after(board, Pass()), self.points, self.round_end
            )
            options.append((passed.value, self.points, (Pass(),)))
        return options

    def _animal_row(self, animal: Animal, due: Due | None) -> AnimalRow:
        if animal.spot == HOME:
            return self.features.home(animal)
        finder = self.features.finder(animal)
        return self.features.animal_row(finder, self._why(animal, due), self.ground & finder.sight)

    def _why(self, animal: Animal, due: Due | None) -> Due | None:
        if not due and self.closing and terrain_under(self.board, animal) is self.closing:
            return Due.ROUND_END
        return due

    def _herd(self, animal_rows: Sequence[AnimalRow]) -> _Herd:
        rows = all_gaps = tallies = 0
        for row, gaps, tally, _ in animal_rows:
            rows += row
            all_gaps |= gaps
            tallies += tally
        return _Herd(rows + self.features.gaps(all_gaps), tallies)

    def _holding(self, hand: Tile | None, store: tuple[Tile, ...], foods: int) -> _Held:
        tiles, held_foods = (hand, *store) if hand else store, 0
        for tile in tiles:
            held_foods |= FOOD_BIT[tile.food]
        row = self.features.held(hand, store, foods) + self.evaluator.setting(foods, held_foods)
        return _Held(row, tuple([tile.terrain for tile in tiles]))

    def _rows(self, herd: _Herd, held: _Held, work: int, added: int = 0) -> int:
        features, context = self.features, self.evaluator.context
        rows = features.crowd(herd.tally, held.terrains, context.odds, context.played)
        if held.terrains:
            rows += features.matches(self.ground | added, held.terrains)
        return self.district_row + herd.row + held.row + rows + features.work(work)

    def _option(
        self, moves: Moves, points: int, herd: _Herd, held: _Held, work: int, busy: object
    ) -> Option:
        forecast = self.evaluator.forecasts[bool(work or busy or self.closing)]
        return points * POINT + forecast(self._rows(herd, held, work)), points, moves

    def _plays(self, source: Source, tile: Tile, lead: Moves) -> list[Option]:
        board = self.board
        hand, store = None if source is Source.HAND else board.hand, board.store
        if source in STORE_SLOTS:
            slot = STORE_SLOTS.index(source)
            store = store[:slot] + store[slot + 1 :]
        work = self.work - PLUS * (source is Source.BONUS)
        effects = _effects(board.edition, tile, source, lead)
        options = self._placements(effects, tile, hand, store, work)
        if turn.can_store(board, source):
            held = self._holding(hand, (*store, tile), self.foods)
            moves = (*lead, Store(source))
            options.append(self._option(moves, self.points, self.herd, held, work, hand))
        animal_rows, migrants = self.animal_rows.copy(), turn.migrants(board, tile.terrain)
        for index in migrants:
            animal_rows[index] = self._animal_row(board.animals[index], Due.DISCARD)
        herd, held = self._herd(animal_rows), self._holding(hand, store, self.foods)
        moves = (*lead, Discard(source))
        options.append(self._option(moves, self.points, herd, held, work, hand or migrants))
        return options

    def _placements(
        self,
        effects: dict[Cell, list[list[_Effect]]],
        tile: Tile,
        hand: Tile | None,
        store: tuple[Tile, ...],
        work: int,
    ) -> list[Option]:
        """The search spends most of its time here."""
        ground, terrain, forecasts = self.ground, tile.terrain, self.evaluator.forecasts
        laying, work_row = self.features.laying, self.features.work
        partner, food_points = self.features.partner, self.board.edition.food_points
        foods = self.foods | FOOD_BIT[tile.food]
        points = self.points + food_points[foods.bit_count()] - food_points[self.foods.bit_count()]
        held = self._holding(hand, store, foods)
        unchanged = self._rows(self.herd, held, 0)
        busy, same, layers = bool(hand or self.closing), ground >> LAYER[terrain], bits(tile, 0)
        watchers, watched = self._watchers()
        if held.terrains:
            watched |= self.features.matching
        options = []
        for cell, by_pairing in effects.items():
            if ground >> cell & 1:
                continue
            rows = unchanged
            if watched >> cell & 1:
                added = layers << cell
                rows = self._rows(self._herd_with(watchers, cell, added), held, 0, added)
            rows += laying(ground, cell, terrain)
            for moves, stars, more_work in by_pairing[bool(same & partner[cell])]:
                to_do = work + more_work
                to_come = forecasts[busy or to_do > 0](rows + work_row(to_do))
                options.append(((points + stars) * POINT + to_come, points + stars, moves))
        return options

    def _watchers(self) -> tuple[list[_Watcher], int]:
        """The animals whose route a new tile may change, and all the cells where it may."""
        watchers, watched = [], 0
        for animal, animal_row in zip(self.board.animals, self.animal_rows, strict=True):
            if animal_row.sensitive:
                finder, due = self.features.finder(animal), self._why(animal, None)
                watchers.append((animal.entrance, animal_row.sensitive, finder, due))
                watched |= animal_row.sensitive
        return watchers, watched

    def _herd_with(self, watchers: list[_Watcher], cell: Cell, added: int) -> _Herd:
        animal_rows, ground, animal_row = (
            self.animal_rows.copy(),
            self.ground | added,
            self.features.animal_row,
        )
        for index, sensitive, finder, due in watchers:
            if sensitive >> cell & 1:
                animal_rows[index] = animal_row(finder, due, ground & finder.sight)
        return self._herd(animal_rows)

    def _changed(self, animal: Animal, due: Due | None = None) -> _Herd:
        animal_rows = self.animal_rows.copy()
        animal_rows[animal.entrance] = self._animal_row(animal, due)
        return self._herd(animal_rows)

    def _discoveries(self) -> Iterator[Option]:
        board, points = self.board, self.points + self.board.edition.on_the_way_points
        for index in turn.undiscovered(board):
            hidden = board.animals[index]
            herd = self._changed(Animal(index, hidden.species, ENTRANCE, hidden.heading))
            moves = (Discover(index),)
            yield self._option(moves, points, herd, self.held, self.work - LOOK, board.hand)

    def _goings(self) -> Iterator[Option]:
        board, movers = self.board, turn.movers(self.board)
        if not movers:
            return
        spend, work, by_discard, sprints = turn.spendable(board)[0], self.work - STEP, False, False
        if isinstance(migration := board.underway, Migration):
            # Animals do not hinder each other, so one order stands for all.
            movers = (next((a for a in movers if must_move(board, a)), movers[0]),)
            work, by_discard = self.work, migration.by_discard
            sprints = by_discard and migration.sprinter is None
            sprints = sprints and movers[0].species is Species.CHEETAH
        for animal in movers:
            for way in ways(board, animal):
                after = moved(board, animal, way, by_discard=by_discard)
                goes_on = sprints and bool(ways(board, after))
                yield self._option(
                    (Go(animal.entrance, way, spend),),
                    self.points + (self._homecoming(after) if after.spot == HOME else 0),
                    self._changed(after, Due.DISCARD if goes_on else None),
                    self.held,
                    work,
                    board.hand or goes_on or len(self.due) > 1,
                )

    def _homecoming(self, animal: Animal) -> int:
        card = self.board.edition.cards[animal.species]
        home = sum(
            other.spot == HOME and other.species is animal.species for other in self.board.animals
        )
        return (
            card.points[home]
            + card.per_token * animal.tokens
            - self.board.edition.on_the_way_points
        )
