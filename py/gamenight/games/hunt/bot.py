"""The bot: it plans a whole roll, keeping the best few positions after each die."""

from random import Random

from gamenight.engine.bot import Bot, Plan, Step
from gamenight.engine.text import say
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.geometry import distance
from gamenight.games.hunt.moves import EndTurn, Move
from gamenight.games.hunt.state import Acting, State, Won

WIN = 100_000
BEAM = 4


def worth(state: State, seat: int) -> int:
    if isinstance(state.phase, Won):
        return WIN if state.phase.seat == seat else -WIN
    table = state.table
    assert table.treasure is not None
    far = [distance(centre, table.treasure) for centre in table.discs]
    own = state.disc_of(seat)
    ahead = min(far[disc - 1] for disc in (own, *table.neighbours(own)))
    rival = min(far[state.disc_of(other) - 1] for other in range(state.seats) if other != seat)
    return 2 * rival - 4 * far[own - 1] - 2 * ahead - sum(far) // 6


class HuntBot(Bot[Move, State]):
    def plan(
        self,
        view: State,
        seat: int,
        level: str,
        rng: Random,
        *,
        first: Move | None = None,
        effort: float = 1.0,
    ) -> Plan[Move]:
        reasons = (say("This helps on the way to the treasure."),)
        if not isinstance(view.phase, Acting):
            move = first or GAME.draw(view, rng)
            assert move is not None
            return Plan((Step(move, reasons),))
        beam: list[tuple[State, tuple[Move, ...]]] = [(view, ())]
        seen = list(beam)
        while beam:
            grown = [
                (GAME.apply(state, seat, move), (*line, move))
                for state, line in beam
                for move in GAME.moves(state, seat)
                if move != EndTurn()
            ]
            beam = sorted(grown, key=lambda node: -worth(node[0], seat))[:BEAM]
            seen += beam
        state, line = max(seen, key=lambda node: worth(node[0], seat))
        line += (EndTurn(),) if isinstance(state.phase, Acting) else ()
        return Plan(tuple(Step(move, reasons) for move in line), worth(state, seat))


BOT = HuntBot()
