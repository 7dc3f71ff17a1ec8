"""Games that the bot plays against itself, and the samples that they yield."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from attrs import evolve

from gamenight.engine.game import CHANCE
from gamenight.games.zoo.bot.context import TurnContext, context_of
from gamenight.games.zoo.bot.fine_features import FineFeatures
from gamenight.games.zoo.bot.network import Network, Weights
from gamenight.games.zoo.bot.position import Evaluator, Position
from gamenight.games.zoo.bot.search import Line, Search, opening
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules import chance
from gamenight.games.zoo.rules.draft import holding, on_offer
from gamenight.games.zoo.rules.moves import Take
from gamenight.games.zoo.rules.pieces import DRAFTS, Species
from gamenight.games.zoo.rules.state import Board, Phase, State
from gamenight.games.zoo.training.samples import CACHE_ROOM, EDITION, Array, Counter, Samples

PLAYER_COUNTS = (1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 4)
LATECOMERS = 0.35
TURN_BUDGET = 500
ROUND_END_BUDGET = 60
MID_TURN_SAMPLES = 2
EXPLORATION = 0.1
"""How often a turn follows another dive than the best, so that poorer positions are met too."""
HEAD_STARTS = 0.2
"""How often butterflies start with pollen. Else it is too rare for its worth to be learnt."""
POOR_STARTS = 0.3
"""How often a game's first drafts are played carelessly, since hints must serve beginners too."""


class Played(NamedTuple):
    names: list[str]
    """The features, in the order of the counts."""
    counts: Array
    facts: Array
    scores: list[int]


def play(weights: Weights, names: Sequence[str], games: int, seed: str) -> Played:
    """The features in `names` keep their places in the counts."""
    network, counter, rng = Network(weights), Counter(names), Random(seed)
    features, samples = FineFeatures(EDITION, network.row, CACHE_ROOM), Samples(counter)
    forecast = cache(network.forecast)

    def evaluator(context: TurnContext) -> Evaluator:
        return Evaluator(features, context, forecast)

    scores = [points for _ in range(games) for points in _play(evaluator, samples, rng)]
    return Played(counter.names, *samples.arrays(), scores)


def _play(
    evaluator: Callable[[TurnContext], Evaluator], samples: Samples, rng: Random
) -> tuple[int, ...]:
    players, latecomers = rng.choice(PLAYER_COUNTS), rng.random() < LATECOMERS
    state = chance.start(EDITION, players, (), latecomers=latecomers)
    careless = rng.randrange(DRAFTS) if rng.random() < POOR_STARTS else 0
    latest: dict[int, int] = {}
    while actors := GAME.actors(state):
        seat = actors[0]
        if seat == CHANCE:
            dealing = state.phase is Phase.FIGURES
            state = GAME.apply(state, seat, GAME.draw(state, rng))
            if dealing and rng.random() < HEAD_STARTS:
                state = evolve(state, boards=tuple(_dusted(board, rng) for board in state.boards))
            continue
        if state.phase is Phase.DRAFT:
            careful = state.played >= careless
            place = _pick(evaluator, state, seat) if careful else rng.choice(on_offer(state))
            state = GAME.apply(state, seat, Take(place))
            continue
        board, round_end = state.boards[seat], state.phase is Phase.ROUND_END
        start = opening(evaluator(context_of(state, seat)), board, round_end=round_end)
        if round_end:
            line = Search(start, ROUND_END_BUDGET).best
        elif state.played < careless:
            _, points, moves = rng.choice(start.position.options())
            line = Search(start.then(moves, points), 0).best
            latest[seat] = samples.add(line.position)
        else:
            if seat not in latest:
                before = context_of(evolve(state, phase=Phase.MARKET, leftovers=()), seat)
                dealt = opening(evaluator(before), evolve(board, hand=None))
                latest[seat] = samples.add(dealt.position)
            line, latest[seat] = _sampled_turn(start, latest[seat], samples, rng)
        for move in line.turn:
            state = GAME.apply(state, seat, move)
    return GAME.scores(state)


def _sampled_turn(start: Line, previous: int, samples: Samples, rng: Random) -> tuple[Line, int]:
    """The turn to play, and its end's number among the samples. `previous` is the last turn's."""
    search, add = Search(start, TURN_BUDGET), cache(samples.add)
    line = rng.choice(search.dives)[-1] if rng.random() < EXPLORATION else search.best
    samples.link(previous, add(search.best.position), add(line.position))
    for position, end in _mid_turn(search, rng):
        add(position, add(end))
    return line, add(line.position)


def _dusted(board: Board, rng: Random) -> Board:
    animals = (
        evolve(animal, pollen=rng.randrange(EDITION.cards[animal.species].max_tokens))
        if animal.species is Species.BUTTERFLY
        else animal
        for animal in board.animals
    )
    return evolve(board, animals=tuple(animals))


def _pick(evaluator: Callable[[TurnContext], Evaluator], state: State, seat: int) -> int:
    """By the best first move that each tile allows, less what it leaves to the next player."""

    def promises(seat: int) -> dict[int, int]:
        now = evaluator(context_of(state, seat))
        starts = {place: opening(now, holding(state, seat, place)) for place in on_offer(state)}
        return {
            place: max(estimate for estimate, _, _ in start.position.options())
            for place, start in starts.items()
        }

    own, rivals = promises(seat), len(state.boards) - 1
    if rivals and len(own) > 2:
        next_up = promises((seat + 1) % len(state.boards))
        for place in own:
            own[place] -= max(next_up[other] for other in own if other != place) // rivals
    return max(own, key=own.__getitem__)


def _mid_turn(search: Search, rng: Random) -> Iterator[tuple[Position, Position]]:
    """Positions in mid-turn, each with the best end that the search found from there."""
    busy = [line for dive in search.dives for line in dive if line.position.busy]
    for line in rng.sample(busy, min(MID_TURN_SAMPLES, len(busy))):
        ends = [end.position for end in search.ends if end.moves[: len(line.moves)] == line.moves]
        yield line.position, max(ends, key=lambda end: end.value)
