"""Generations of self-play, each followed by a fit on the later half of them."""

from collections.abc import Callable, Iterator
from random import Random

from attrs import evolve, frozen

from gamenight.engine.game import CHANCE
from gamenight.games.zoo.bot.context import TurnContext, context_of
from gamenight.games.zoo.bot.features import Features
from gamenight.games.zoo.bot.network import Network, Weights
from gamenight.games.zoo.bot.position import Evaluator
from gamenight.games.zoo.bot.search import Search, opening
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules import chance
from gamenight.games.zoo.rules.draft import holding, on_offer
from gamenight.games.zoo.rules.moves import Take
from gamenight.games.zoo.rules.pieces import Species
from gamenight.games.zoo.rules.state import Board, Phase, State
from gamenight.games.zoo.training.model import Model
from gamenight.games.zoo.training.samples import EDITION, Samples, counter

PLAYER_COUNTS = (1, 2, 2, 2, 3, 4)
TURN_BUDGET = 350
EXPLORATION = 0.15
"""How often a turn follows another dive than the best, so that poorer positions are met too."""
HEAD_STARTS = 0.3
"""How often butterflies start with pollen. Else it is too rare for its worth to be learnt."""
WARM_UP = 12
"""Play is poor at first, so the generations grow to their full size over this many."""
STEPS_PER_GAME = 12
FIRST_RATE, LAST_RATE = 0.005, 0.0006
COOLING = 60
"""The generations over which the learning rate falls from the first to the last."""


@frozen
class Generation:
    weights: Weights
    mean_score: float
    error: float


def generations(count: int, games: int, seed: int) -> Iterator[Generation]:
    """Starts from random weights."""
    names: list[str] = []
    model, counting, rng = Model(seed), counter(names), Random(seed)
    memory: list[Samples] = []
    for number in range(count):
        network, samples = Network(model.weights(names)), Samples(counting)
        evaluator = _evaluators(network)
        size = max(1, min(games, games * (number + 2) // WARM_UP))
        scores = [points for _ in range(size) for points in _play(evaluator, samples, rng)]
        samples.freeze()
        memory = [*memory, samples][-(number // 2 + 1) :]
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** min(1, number / COOLING)
        error = model.fit(memory, STEPS_PER_GAME * games, rate)
        yield Generation(model.weights(names), sum(scores) / len(scores), error)


def _evaluators(network: Network) -> Callable[[TurnContext], Evaluator]:
    features = Features(EDITION, network.row)
    return lambda context: Evaluator(features, context, network.forecast)


def _play(
    evaluator: Callable[[TurnContext], Evaluator], samples: Samples, rng: Random
) -> tuple[int, ...]:
    state = chance.start(EDITION, rng.choice(PLAYER_COUNTS), (), latecomers=rng.random() < 2 / 3)
    latest: dict[int, int] = {}
    while actors := GAME.actors(state):
        seat = actors[0]
        if seat == CHANCE:
            dealing = state.phase is Phase.FIGURES
            state = GAME.apply(state, seat, GAME.draw(state, rng))
            if dealing and rng.random() < HEAD_STARTS:
                state = evolve(state, boards=tuple(_dusted(board, rng) for board in state.boards))
            continue
        now, board = evaluator(context_of(state, seat)), state.boards[seat]
        if state.phase is Phase.DRAFT:
            state = GAME.apply(state, seat, _pick(now, state, seat))
            continue
        round_end = state.phase is Phase.ROUND_END
        search = Search(opening(now, board, round_end=round_end), 0 if round_end else TURN_BUDGET)
        line = search.best
        if not round_end:
            if rng.random() < EXPLORATION:
                line = rng.choice(search.dives)[-1]
            if seat not in latest:
                before = evolve(state, phase=Phase.MARKET, leftovers=())
                start = opening(evaluator(context_of(before, seat)), evolve(board, hand=None))
                latest[seat] = samples.add(start.position)
            best = samples.add(search.best.position)
            played = best if line is search.best else samples.add(line.position)
            samples.link(latest[seat], best, played)
            latest[seat] = played
            _sample_dive(search, samples, rng)
        for move in line.turn:
            state = GAME.apply(state, seat, move)
    return GAME.scores(state)


def _dusted(board: Board, rng: Random) -> Board:
    animals = (
        evolve(animal, pollen=rng.randrange(EDITION.cards[animal.species].max_tokens))
        if animal.species is Species.BUTTERFLY
        else animal
        for animal in board.animals
    )
    return evolve(board, animals=tuple(animals))


def _pick(evaluator: Evaluator, state: State, seat: int) -> Take:
    """By the best first move that each tile allows, which takes no search."""

    def promise(place: int) -> int:
        line = opening(evaluator, holding(state, seat, place))
        return max(estimate for estimate, _, _ in line.position.options())

    return Take(max(on_offer(state), key=promise))


def _sample_dive(search: Search, samples: Samples, rng: Random) -> None:
    dive = rng.choice(search.dives)
    busy = [line.position for line in dive if line.position.busy]
    if busy:
        end = samples.add(dive[-1].position)
        for position in rng.sample(busy, min(2, len(busy))):
            samples.add(position, end)
