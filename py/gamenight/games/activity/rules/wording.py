"""What teams and methods are called, and the log's sentences."""

from attrs import frozen

from gamenight.engine.game import Names
from gamenight.engine.text import Text, say, say_in, say_n
from gamenight.games.activity.rules.editions import Method
from gamenight.games.activity.rules.moves import Call, Correct, Join, Leave, Move, Pick, Verdict
from gamenight.games.activity.rules.state import Board, Mode, Performing, State, Turn

TEAM_NAMES = (say("Team Fox"), say("Team Whale"), say("Team Frog"), say("Team Unicorn"))


@frozen
class Manner:
    """How a method is named, and its limits (A9)."""

    name: Text
    doing: Text
    """What the presenter does, as a verb."""
    allowed: Text
    forbidden: Text


MANNERS = {
    Method.DRAW: Manner(
        say("Drawing"),
        say_in("the presenter", "draws"),
        say("You may nod at a partly right guess."),
        say("No speech, gestures, letters or digits."),
    ),
    Method.EXPLAIN: Manner(
        say("Explaining"),
        say_in("the presenter", "explains"),
        say("You may use any other words."),
        say("Do not say the word, its parts, or words derived from it."),
    ),
    Method.MIME: Manner(
        say("Miming"),
        say_in("the presenter", "mimes"),
        say("You may point at your own body."),
        say("No speech or sounds. Do not take or point at things in the room."),
    ),
}


def team_name(board: Board, team: int, names: Names) -> Text | str:
    """A bot team, and a person who plays alone, go by their own names."""
    members = board.teams[team].members
    return names[members[0]] if len(members) == 1 else TEAM_NAMES[team]


def outcome(board: Board, turn: Turn, names: Names) -> Text:
    """How a turn ended and who moved, in a few sentences."""
    changes = [(after - turn.before[team], team) for team, after in enumerate(turn.after)]
    text = _verdict(board, turn, names)
    for cells, team in sorted(changes, key=lambda change: -change[0]):
        if cells:
            text = _and_then(text, _movement(team_name(board, team, names), cells))
    return text


def describe(before: State, move: Move, after: State, names: Names) -> Text | None:
    board, name = after.board, names[before.board.presenter]
    match move:
        case Pick(pile):
            return say("{name} picks pile {pile}.", name=name, pile=pile)
        case Call("go") if isinstance(after.phase, Performing):
            method = MANNERS[after.phase.task.colour.method].doing
            if after.phase.task.red and board.mode is not Mode.THREE:
                return say("{name} starts an open round, and {method}.", name=name, method=method)
            return say("{name} turns the sand, and {method}.", name=name, method=method)
        case Call("swap"):
            return say("{name} swaps the card.", name=name)
        case Call("skip"):
            return say("{name} is skipped.", name=name)
        case Verdict():
            turn = board.turns[-1]
            if turn.task is None:
                return outcome(board, turn, names)
            answer = say("The answer is “{task}”.", task=turn.task.text)
            return _and_then(answer, outcome(board, turn, names))
        case Correct() if before.board.disputable is not None:
            turn = board.turns[before.board.disputable]
            return _and_then(say("The verdict is corrected."), outcome(board, turn, names))
        case Join(seat, team):
            return say("{name} joins {team}.", name=names[seat], team=TEAM_NAMES[team])
        case Leave(seat):
            return say("{name} sits out.", name=names[seat])
    return None


def _verdict(board: Board, turn: Turn, names: Names) -> Text:
    guesser = turn.verdict.guesser
    if turn.task is None:
        name = team_name(board, turn.team, names)
        if guesser is None:
            return say("{name} fails a task from pile {pile}.", name=name, pile=turn.pile)
        return say("{name} solves a task from pile {pile}.", name=name, pile=turn.pile)
    if turn.verdict.foul:
        return say("{name} breaks the rules.", name=names[turn.presenter])
    if guesser is None:
        return say("Nobody guesses it.")
    return say("{name} guesses it.", name=team_name(board, guesser, names))


def _movement(name: Text | str, cells: int) -> Text:
    if cells < 0:
        return say("{name} is pushed back one cell.", name=name)
    return say_n("{name} moves {n} cell.", "{name} moves {n} cells.", cells, name=name)


def _and_then(first: Text, second: Text) -> Text:
    return say("{first} {second}", first=first, second=second)
