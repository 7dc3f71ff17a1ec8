"""The line that says what to do, and what first-time mode explains."""

from gamenight.engine.text import Text, all_of, say
from gamenight.games.activity.rules.editions import Method
from gamenight.games.activity.rules.state import Mode
from gamenight.games.activity.rules.view import Step
from gamenight.games.activity.screens.roles import Roles

NO_FAMILY_SOLO = say("A family game takes two or more. Alone, you get the usual tasks.")


def prompt_text(roles: Roles, seconds_left: int, *, looked: bool) -> Text:
    board, name = roles.board, roles.presenter
    match roles.view.step:
        case _ if roles.scene.result is not None:
            return say("The game is over.")
        case _ if roles.stalled:
            return say("{name} is not connected. Wait, or let the host skip them.", name=name)
        case Step.CHOOSING if not roles.presenting:
            return say("{name} is picking a pile…", name=name)
        case Step.CHOOSING if len(roles.scene.mine) > 1:
            return say("Pass the device. {name}, pick a pile.", name=name)
        case Step.CHOOSING:
            return say("Your turn: pick a pile.")
        case Step.DEALING if roles.scene.notes.get("trouble") == "fetch":
            return say("The deck cannot be loaded. Check the connection. Trying again…")
        case Step.DEALING:
            return say("Drawing a card…")
        case Step.SELECTING if roles.presenting:
            return say("{name}, look at the card alone, and pick a task.", name=name)
        case Step.MEMORISING if roles.presenting and looked and not roles.apart:
            return _briefing(roles, red=roles.secret[0].red)
        case Step.MEMORISING if roles.presenting:
            return say("{name}, look at the task alone, and memorise it.", name=name)
        case Step.SELECTING | Step.MEMORISING:
            return say("{name} is reading the card…", name=name)
        case Step.BRIEFING:
            return _briefing(roles, red=roles.red)
        case Step.PERFORMING:
            return _performing(roles, seconds_left)
    home = tuple(roles.team(team) for team, cell in enumerate(board.pawns) if cell == board.finish)
    if len(home) > 1:
        return say("{names} reach the finish!", names=all_of(home))
    return say("{name} reaches the finish!", name=home)


def _briefing(roles: Roles, *, red: bool) -> Text:
    if roles.board.mode is Mode.THREE:
        return say("{name} presents, and both others guess.", name=roles.presenter)
    if red:
        return say("Open round! Every team guesses, and nobody sees the task.")
    if roles.presenting and roles.rivals:
        return say("Show the task to the rivals only, then turn the sand.")
    if roles.presenting:
        return say("Turn the sand when everyone is ready.")
    if roles.rivals and not roles.guessers:
        return say("Read the task, so that you can spot a foul.")
    return say("Get ready! {name} is about to turn the sand.", name=roles.presenter)


def _performing(roles: Roles, seconds_left: int) -> Text:
    name, view = roles.presenter, roles.view
    if roles.foul_caller is not None:
        return say("{name} calls a foul.", name=roles.names[roles.foul_caller])
    if not seconds_left:
        if roles.solo or not roles.judging:
            return say("The time is up!")
        if view.open_round:
            return say("The time is up! Who guessed it?")
        return say("The time is up! Was it guessed?")
    if roles.paused and roles.scene.notes.get("waiting"):
        return say("The sand waits for a player who has lost the connection.")
    if roles.paused:
        return say("The sand is paused.")
    if roles.board.sketch_due:
        return say("Watch the drawing and type your guess.")
    if roles.solo:
        return say("Read the clues and type your guess.")
    if view.open_round and roles.live and (roles.presenting or not roles.scene.mine):
        return say("{name} presents to everyone. Who guesses it first?", name=name)
    if roles.guessers and not roles.presenting:
        return say("{name} presents. Call out or type your guess!", name=name)
    if roles.rivals and not roles.presenting:
        return say("{name} presents. Watch for fouls.", name=name)
    return {
        Method.DRAW: say("{name} is drawing.", name=name),
        Method.EXPLAIN: say("{name} is explaining.", name=name),
        Method.MIME: say("{name} is miming.", name=name),
    }[view.colour.method if view.colour else Method.EXPLAIN]


def explanation(roles: Roles) -> Text | None:
    three = roles.board.mode is Mode.THREE
    match roles.view.step:
        case Step.CHOOSING:
            return say("A higher pile is harder, and moves you further.")
        case Step.SELECTING:
            return say("Hold the button to read the card, then press a task’s number.")
        case Step.MEMORISING:
            return say("You have ten seconds from your first look.")
        case Step.BRIEFING | Step.PERFORMING if three:
            return say("A right answer moves both its guesser and the presenter.")
        case Step.BRIEFING | Step.PERFORMING if roles.view.open_round:
            return say(
                "Your team’s answer gives you {own}. A rival’s gives them {rival} and you {rest}.",
                own=roles.board.edition.open_own,
                rival=roles.board.edition.open_rival,
                rest=roles.board.edition.open_presenter,
            )
        case Step.BRIEFING:
            return say("Only your own team guesses.")
        case Step.PERFORMING if roles.board.sketch_due:
            return say("On a drawing cell your team-mate draws, and gives no clues.")
        case Step.PERFORMING if roles.solo:
            return say("Your team-mate gives three clues as the sand runs.")
        case Step.PERFORMING:
            return say("After a foul, or with no answer, the pawn stays.")
    return say("If the last verdict was wrong, correct it first.")


def part_to_play(roles: Roles, seconds_left: int) -> Text | None:
    """What first-time mode tells those who have no move while another presents."""
    if roles.presenting or roles.view.step not in (Step.BRIEFING, Step.PERFORMING):
        return None
    if roles.stalled or not seconds_left or roles.foul_caller is not None:
        return None
    if roles.guessers:
        return say("Guess as often as you like. A wrong guess costs nothing.")
    if roles.rivals:
        return say("Do not guess. Call a foul if the presenter breaks the rules.")
    return None
