"""What the screen says during a turn: what to do, how it works, and why a tap does nothing."""

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say
from gamenight.games.hunt.rules.dice import Dice
from gamenight.games.hunt.rules.moves import Hop, Move, Ride, StepTo, Swap
from gamenight.games.hunt.rules.placing import spots
from gamenight.games.hunt.rules.turn import already_home, cost_of, too_few_alike
from gamenight.games.hunt.screens.choices import Choices, Power, Selection
from gamenight.games.hunt.screens.mat import EFFECTS


def stuck(dice: Dice) -> Text:
    if not dice.left:
        return say("All the dice are spent. End the turn.")
    if dice.spent:
        return say("The other dice can do nothing. End the turn.")
    return say("This roll can do nothing. End the turn.")


def ending(dice: Dice) -> Text:
    if not dice.left:
        return say("You used every die, and the turn is done.")
    return say("No die can be used, so the turn ends.")


def task(choices: Choices, held: Selection, *, named: bool) -> Text:
    """With `named`, the player's name stands before it."""
    if held.disc is None:
        if held.power is None and choices.own is None:
            return already_home().text
        if held.power is None and named:
            return say("Tap a marked disc, or drag it.")
        if held.power is None:
            return say("Your turn: tap a marked disc, or drag it.")
        return say("Tap the hero who gets the superpower.")
    if held.power is Swap:
        return say("Tap the hero to change places with.")
    if not choices.carries(held):
        return say("Tap the disc to go to.")
    if held.power is None and choices.walk(held.disc):
        return say("Tap a new spot, or disc {number} again to step on it.", number=held.disc)
    return say("Tap a new spot for disc {number}.", number=held.disc)


def explanation(choices: Choices, held: Selection, stuck: bool) -> tuple[Text, str]:
    """How this step works, and by which rule."""
    if stuck:
        return say("A die works once, and you need not spend them all."), "H10"
    if held.power is not None:
        return EFFECTS[held.power], "H13"
    if choices.carries(held):
        return say("A disc must touch another disc. The dots show where it fits."), "H12"
    if choices.own is None:
        return say("You all win if every hero is home before the candle is out."), "H15"
    return say("A die lets you step onto the disc with its number, or move that disc."), "H11"


def tap_label(outcome: Move | Selection | None) -> Text | None:
    """What a tap on a disc does, for a screen reader."""
    match outcome:
        case StepTo():
            return say("Step here.")
        case Hop():
            return say("Hop here.")
        case Swap():
            return say("Change places with this hero.")
        case Selection(disc=None):
            return say("Put it back.")
        case Selection():
            return say("Pick it up.")
    return None


def why_not_disc(choices: Choices, held: Selection, dice: Dice, disc: int) -> Refusal:
    free = choices.state.seat_on(disc) is None
    if held.power is Hop and (held.disc == choices.own or not free):
        return Refusal(say("A Hop goes only to a touching disc."), "H13")
    if held.power is Ride and not free:
        return _no_room(disc)
    if held.power is not None:
        return Refusal(say("No hero stands on disc {number}.", number=disc), "H13")
    if disc == choices.own:
        return Refusal(say("No unused die shows the number of a disc beside your hero."), "H11")
    if disc not in dice.usable:
        return Refusal(say("No unused die shows {number}.", number=disc), "H10")
    return _why_not_number(choices, disc)


def why_not_die(choices: Choices, dice: Dice, index: int) -> Refusal:
    if index in dice.spent:
        return Refusal(say("That die is spent."), "H10")
    return _why_not_number(choices, dice.faces[index])


def why_not_power(choices: Choices, kind: Power, dice: Dice) -> Refusal:
    needed = cost_of(kind, choices.state.settings.costs)
    if dice.most_alike >= needed:
        return Refusal(say("No hero can use that superpower from here."), "H13")
    return too_few_alike(needed)


def _why_not_number(choices: Choices, disc: int) -> Refusal:
    if disc == choices.own:
        return Refusal(say("You stand on disc {number}. Step off it first.", number=disc), "H12")
    if choices.state.seat_on(disc) is None:
        if choices.own is None or not spots(choices.state.table, disc):
            return _no_room(disc)
        # It could be moved, but only steps are on offer, as in a lesson.
        apart = say("Disc {one} does not touch disc {other}.", one=choices.own, other=disc)
        return Refusal(apart, "H11")
    if choices.own is None:
        return already_home()
    text = say("A hero stands on disc {number}, and it does not touch yours.", number=disc)
    return Refusal(text, "H12")


def _no_room(disc: int) -> Refusal:
    return Refusal(say("There is no other spot for disc {number}.", number=disc), "H12")
