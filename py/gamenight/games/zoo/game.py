"""Night at the Zoo, as the engine sees it."""

from collections.abc import Sequence
from random import Random
from types import MappingProxyType

from gamenight.engine.game import CHANCE, Game, Names, Options
from gamenight.engine.refusal import IllegalMove
from gamenight.engine.seats import Seat
from gamenight.engine.text import Text, say
from gamenight.games.zoo.rules import chance, draft, narration, scoring, turn
from gamenight.games.zoo.rules.editions import EDITIONS, Edition
from gamenight.games.zoo.rules.moves import End, Move, Notation, Take, TurnMove
from gamenight.games.zoo.rules.state import Phase, State


class Zoo(Game[State, Move, State]):
    id = "zoo"
    levels = ("easy", "casual", "normal", "hard", "master")

    def __init__(self, editions: Sequence[Edition]) -> None:
        self.editions, self._notation = editions, Notation(editions)
        self.defaults = MappingProxyType(
            {"rules": len(editions), "species": [], "latecomers": False}
        )

    def edition(self, options: Options) -> Edition:
        """The one that the option `rules` selects, or else the newest."""
        number: int = options.get("rules", len(self.editions))
        return self.editions[number - 1]

    def start(self, options: Options, seats: Sequence[Seat]) -> State:
        edition, species = self.edition(options), options["species"]
        return chance.start(edition, len(seats), species, latecomers=options["latecomers"])

    def actors(self, state: State) -> tuple[int, ...]:
        return state.acting or (() if state.phase is Phase.OVER else (CHANCE,))

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        if seat not in state.acting:
            return ()
        if state.phase is Phase.DRAFT:
            return [Take(place) for place in draft.on_offer(state)]
        return turn.turn_moves(state.boards[seat], round_end=state.phase is Phase.ROUND_END)

    def draw(self, state: State, rng: Random) -> Move:
        return chance.draw(state, rng)

    def apply(self, state: State, actor: int, move: Move) -> State:
        if actor == CHANCE:
            return chance.happen(state, move)
        if state.phase is Phase.DRAFT:
            if isinstance(move, Take):
                return draft.take(state, actor, move.place)
            raise IllegalMove(say("First take a tile from the market."), "Z6")
        if isinstance(move, TurnMove):
            return draft.play(state, actor, move)
        if isinstance(move, Take):
            raise IllegalMove(say("This draft is over: each player takes one tile."), "Z6")
        raise IllegalMove(say("Only chance can do that."))

    def parse(self, text: str) -> Move:
        return self._notation.parse(text)

    def view(self, state: State, seat: int | None) -> State:
        return state

    def winners(self, state: State, among: Sequence[int]) -> tuple[int, ...]:
        return scoring.winners(state.boards, among)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(scoring.score(board).total for board in state.boards)

    def describe(
        self, before: State, actor: int, move: Move, after: State, names: Names
    ) -> Text | None:
        return narration.describe(before, actor, move, after, names)

    def simultaneous(self, state: State) -> bool:
        return state.phase in (Phase.PLACING, Phase.ROUND_END)

    def undoable(self, state: State, move: Move) -> bool:
        return not isinstance(move, End)


GAME = Zoo(EDITIONS)
