"""How a verdict moves the pawns, and who has won (A10 to A16)."""

from gamenight.games.activity.rules.moves import FOUL, MISSED, Task, Verdict
from gamenight.games.activity.rules.state import Board, Mode, Pawns, Turn


def verdicts(board: Board, team: int, task: Task) -> list[Verdict]:
    """The ways in which this team's task can end."""
    guessers = board.guessing_teams(team, open_round=board.is_open(task))
    guessed = [Verdict(guesser) for guesser in guessers]
    if board.mode is Mode.SOLO:
        return [*guessed, MISSED]
    despite_foul = [Verdict(guesser, foul=True) for guesser in guessers if guesser != team]
    return [*guessed, MISSED, FOUL, *despite_foul]


def gains(board: Board, team: int, pile: int, verdict: Verdict, *, red: bool) -> dict[int, int]:
    """The cells that each team earns."""
    if verdict.guesser is None:
        return {}
    if board.mode is Mode.THREE:
        earned = {verdict.guesser: pile, team: pile}
    elif not red:
        earned = {team: pile}
    elif verdict.guesser == team:
        earned = {team: board.edition.open_own}
    else:
        earned = {verdict.guesser: board.edition.open_rival, team: board.edition.open_presenter}
    if verdict.foul:
        del earned[team]
    return earned


def pawns_after(board: Board, team: int, pile: int, task: Task | None, verdict: Verdict) -> Pawns:
    earned = gains(board, team, pile, verdict, red=task is not None and task.red)
    pawns = [min(cell + earned.get(own, 0), board.finish) for own, cell in enumerate(board.pawns)]
    if earned and not board.is_open(task):
        for rival in pushed(board, team, pile):
            pawns[rival] -= 1
    return tuple(pawns)


def pushed(board: Board, team: int, pile: int) -> list[int]:
    """The rivals on the cell where an ordinary task from this pile would take the team."""
    landing = None if board.mode is Mode.THREE else board.pawns[team] + pile
    return [rival for rival, cell in enumerate(board.pawns) if cell == landing]


def leaders(board: Board, among: list[int]) -> list[int]:
    """The teams that are furthest on. Of two that finish together, the guessers come first."""
    furthest = max(board.pawns[team] for team in among)
    ahead = [team for team in among if board.pawns[team] == furthest]
    if furthest == board.finish and board.mode is not Mode.THREE and len(ahead) > 1:
        return [team for team in ahead if team == board.turns[-1].verdict.guesser]
    return ahead


def succeeded(turn: Turn) -> bool:
    """Whether the presenter's pawn moved on."""
    return turn.after[turn.team] > turn.before[turn.team]
