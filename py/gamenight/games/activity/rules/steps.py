"""A turn, step by step: who may do what, and what follows."""

from attrs import evolve

from gamenight.engine.game import CHANCE
from gamenight.engine.refusal import IllegalMove
from gamenight.engine.text import say
from gamenight.games.activity.rules.editions import (
    CLUES,
    MAX_PEOPLE,
    MIN_TEAM,
    PILES,
    Colour,
)
from gamenight.games.activity.rules.moves import (
    CLUE,
    END,
    GO,
    MISSED,
    READY,
    SKIP,
    SWAP,
    Call,
    Card,
    Correct,
    Join,
    Leave,
    Move,
    Pick,
    Take,
    Task,
    Verdict,
    takes,
)
from gamenight.games.activity.rules.scoring import pawns_after, verdicts
from gamenight.games.activity.rules.state import (
    Board,
    Briefing,
    Choosing,
    Dealing,
    Finishing,
    Memorising,
    Mode,
    Over,
    Performing,
    Selecting,
    State,
    Trying,
    Turn,
)


def actors(state: State) -> tuple[int, ...]:
    board = state.board
    match state.phase:
        case Over():
            return ()
        case Dealing() | Trying():
            return (CHANCE,)
        case Finishing() if board.disputed:
            return (board.disputed.presenter,)
    return (board.presenter,)


def legal_moves(state: State) -> list[Move]:
    """What the one seat that acts may do."""
    board = state.board
    skip = [] if board.mode is Mode.SOLO else [SKIP]
    swap = [SWAP] if board.house.swap and not board.swapped else []
    match state.phase:
        case Choosing() if board.teams[board.playing].bot:
            return [*map(Pick, PILES)]
        case Choosing():
            return [*map(Pick, PILES), *corrections(board), *roster_changes(board), *skip]
        case Selecting():
            return [*takes(colours_due(board)), *swap, *skip]
        case Memorising():
            return [READY, GO, *swap, *skip]
        case Briefing():
            return [GO, *swap, *skip]
        case Performing(task=task, clues=given):
            clue = [CLUE] if given < len(task.clues) else []
            return [*verdicts(board, board.playing, task), *clue, *skip]
        case Finishing():
            return [END, *corrections(board)]
    return []


def corrections(board: Board) -> list[Correct]:
    turn = board.disputed
    if turn is None or turn.task is None:
        return []
    return [Correct(v) for v in verdicts(board, turn.team, turn.task) if v != turn.verdict]


def roster_changes(board: Board) -> list[Join | Leave]:
    if board.mode is not Mode.TEAMS:
        return []
    teams = {index: board.teams[index].members for index in board.human_teams}
    room = sum(map(len, teams.values())) < MAX_PEOPLE
    return [
        *(Join(seat, team) for seat in board.bench for team in teams if room),
        *(Leave(seat) for seats in teams.values() for seat in seats if len(seats) > MIN_TEAM),
    ]


def colours_due(board: Board) -> tuple[Colour, ...]:
    """The colours of the tasks that the next card can bring into play (A6, A7, A20, A23, A24)."""
    if board.mode is Mode.SOLO and not board.sketch_due:
        return (Colour.MINT,)
    return (board.colour,) if board.colour else board.house.card_colours


def apply(state: State, move: Move) -> State:
    board = state.board
    match state.phase, move:
        case Dealing(pile), Card(tasks):
            return _deal(board, pile, tasks)
        case Trying(pile), Verdict() if move in (Verdict(board.playing), MISSED):
            return _end_turn(board, pile, None, move)
        case _ if move not in legal_moves(state):
            raise _refusal(state, move)
        case _, Pick(pile) if board.teams[board.playing].bot:
            return State(board, Trying(pile))
        case _, Pick(pile):
            return State(evolve(board, disputable=None), Dealing(pile))
        case Selecting(pile, tasks), Take():
            return State(board, Memorising(pile, tasks[takes(colours_due(board)).index(move)]))
        case Selecting(pile, tasks), Call("swap"):
            return State(evolve(board, swapped=True), Dealing(pile, tasks))
        case Memorising(pile, task) | Briefing(pile, task), Call("swap"):
            return State(evolve(board, swapped=True), Dealing(pile, (task,)))
        case Memorising(pile, task), Call("ready"):
            return State(board, Briefing(pile, task))
        case Memorising(pile, task) | Briefing(pile, task), Call("go"):
            return State(board, Performing(pile, task))
        case Performing(pile, task, given), Call("clue"):
            return State(board, Performing(pile, task, given + 1))
        case Performing(pile, task), Verdict():
            return _end_turn(evolve(board, disputable=len(board.turns)), pile, task, move)
        case _, Correct(verdict):
            return _correct(board, verdict)
        case _, Join() | Leave():
            return State(_change_roster(board, move), Choosing())
        case _, Call("skip"):
            return State(_skip(evolve(board, swapped=False)), Choosing())
    assert move == END
    return State(evolve(board, disputable=None), Over())


def _deal(board: Board, pile: int, tasks: tuple[Task, ...]) -> State:
    solo = board.mode is Mode.SOLO
    if tuple(task.colour for task in tasks) != colours_due(board):
        raise IllegalMove(say("The task must match the team’s cell."), "A6")
    if board.sketch_due and tasks[0].clues:
        raise IllegalMove(say("A task that the team-mate draws has no clues."), "A24")
    clued = solo and not board.sketch_due
    if any(len(task.clues) != (CLUES if clued else 0) for task in tasks):
        raise IllegalMove(say("A task has three clues in the solo, and none elsewhere."), "A20")
    if solo and tasks[0].red:
        raise IllegalMove(say("No task is red in the solo."), "A20")
    if solo:
        return State(board, Performing(pile, tasks[0], clues=1 if clued else 0))
    return State(board, Selecting(pile, tasks) if board.on_start else Memorising(pile, tasks[0]))


def _end_turn(board: Board, pile: int, task: Task | None, verdict: Verdict) -> State:
    pawns = pawns_after(board, board.playing, pile, task, verdict)
    turn = Turn(board.playing, board.presenter, pile, task, verdict, board.pawns, pawns)
    board = evolve(_pass_role(board), pawns=pawns, turns=board.turns.then(turn), swapped=False)
    return _go_on(_next_team(board))


def _go_on(board: Board) -> State:
    """The next turn begins, unless a pawn is home."""
    if board.finish not in board.pawns:
        return State(board, Choosing())
    # Nobody disputes a win in the solo: the comparison gave the verdict.
    solo_won = board.mode is Mode.SOLO and board.turns[-1].task is not None
    if board.disputable is None or solo_won:
        return State(evolve(board, disputable=None), Over())
    return State(board, Finishing())


def _correct(board: Board, verdict: Verdict) -> State:
    """Bot teams that have played since keep their luck, and a skipped turn stays lost (A19)."""
    assert board.disputable is not None
    disputed, *since = board.turns[board.disputable :]
    board = evolve(board, pawns=disputed.before, turns=board.turns.before(board.disputable))
    for turn in (evolve(disputed, verdict=verdict), *since):
        pawns = pawns_after(board, turn.team, turn.pile, turn.task, turn.verdict)
        redone = evolve(turn, before=board.pawns, after=pawns)
        board = evolve(board, pawns=pawns, turns=board.turns.then(redone))
        if board.finish in pawns:
            break
    if board.mode is not Mode.THREE:
        # Turns that a win has cut off are played again if the win is corrected too.
        board = _next_team(evolve(board, playing=board.turns[-1].team))
    return _go_on(board)


def _next_team(board: Board) -> Board:
    return evolve(board, playing=(board.playing + 1) % len(board.teams))


def _pass_role(board: Board) -> Board:
    presenter, *others = board.teams[board.playing].members
    return _with_members(board, board.playing, (*others, presenter))


def _skip(board: Board) -> Board:
    """A team-mate presents instead. A player who has none misses the turn."""
    return _next_team(board) if board.mode is Mode.THREE else _pass_role(board)


def _change_roster(board: Board, change: Join | Leave) -> Board:
    seat = change.seat
    if isinstance(change, Join):
        board = _with_members(board, change.team, (*board.teams[change.team].members, seat))
        return evolve(board, bench=tuple(other for other in board.bench if other != seat))
    team = next(index for index, team in enumerate(board.teams) if seat in team.members)
    staying = tuple(other for other in board.teams[team].members if other != seat)
    return evolve(_with_members(board, team, staying), bench=(*board.bench, seat))


def _with_members(board: Board, team: int, members: tuple[int, ...]) -> Board:
    changed = evolve(board.teams[team], members=members)
    return evolve(board, teams=(*board.teams[:team], changed, *board.teams[team + 1 :]))


def _refusal(state: State, move: Move) -> IllegalMove:
    match state.phase, move:
        case Choosing(), Pick():
            return IllegalMove(say("Pick pile 3, 4 or 5."), "A3")
        case _, Pick():
            return IllegalMove(say("A card cannot be changed once it is drawn."), "A6")
        case _, Call("swap") if not state.board.house.swap:
            return IllegalMove(say("A card cannot be changed once it is drawn."), "A6")
        case _, Call("swap"):
            return IllegalMove(say("A card is swapped only once, and before the sand runs."), "A22")
        case Selecting(), Take():
            return IllegalMove(say("The card has no such task."), "A7")
        case _, Take():
            return IllegalMove(say("Only on the start may the presenter pick the task."), "A7")
        case Performing(), Verdict():
            return IllegalMove(say("That team does not guess in this turn."), "A13")
        case _, Verdict():
            return IllegalMove(say("The verdict comes after the sand is turned."), "A8")
        case _, Correct():
            reason = say("A verdict changes only to another, and only before a new card.")
            return IllegalMove(reason, "A19")
        case Choosing(), Join() | Leave():
            reason = say("A team keeps at least two people, and at most 16 people play.")
            return IllegalMove(reason, "A1")
        case _, Join() | Leave():
            return IllegalMove(say("Players come and go between turns."))
    return IllegalMove(say("That is not the next step of this turn."))
