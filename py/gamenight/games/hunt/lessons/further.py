"""The lessons that can wait until after a first game."""

from gamenight.engine.text import say
from gamenight.game_api.lessons import Lesson, Mistake, played
from gamenight.games.hunt.lessons.basics import ENDED, REACH
from gamenight.games.hunt.lessons.positions import chest_is_bare, lost, table, won
from gamenight.games.hunt.rules.moves import Ride, Swap
from gamenight.games.hunt.rules.words import POWER_NAMES

FURTHER = (
    Lesson(
        name="leapfrog",
        title=say("Take the road with you"),
        picture="hunt/disc-1",
        teaches=("leapfrog",),
        rules=("H12",),
        idea=say("As soon as you step off a disc, it’s free. You can move it in the same turn."),
        goal=REACH,
        position=table(
            "1 @30 4 @345 _ @345 chest", "1 @270 2 @240 3", "1 @150 5 @90 6", dice="1 4 1"
        ),
        reached=won,
        solution="step 4; relocate 1 against 4 at 345; step 1",
        praise=say("The same disc carried you twice! Always look at what you leave behind."),
        mistakes=(
            Mistake(
                say("A Hop spends both 1s on one step. Use the 4, and keep them for disc 1."),
                "hop 1 to 4",
                played("hop *"),
                at_once=True,
            ),
            Mistake(
                say("You needed the 4 to step off disc 1. Until then, your 1s can’t move it."),
                "relocate 4 against 1 at 0",
                played("relocate 4 *"),
                at_once=True,
            ),
            Mistake(
                say("Step onto disc 4. Then lay disc 1 between you and the chest, and step on it."),
                "step 4; step 1",
            ),
        ),
    ),
    Lesson(
        name="obstacles",
        title=say("Round an obstacle"),
        picture="hunt/lid",
        teaches=("obstacle",),
        rules=("H7", "H2"),
        idea=say("No disc can lie on an obstacle. Build your road round its nearer end."),
        goal=REACH,
        position=table(
            "1 @300/80 marker",
            "1 @345/110 chest",
            "1 @255 3 @240 2",
            "1 @165 5 @105 4 @75 6",
            dice="3 5 3 5",
        ),
        reached=won,
        solution="relocate 3 against 1 at 45; step 3; relocate 5 against 3 at 345; step 5",
        praise=say("Two discs, two steps, and not a die to spare!"),
        mistakes=(
            Mistake(
                say("No disc lies near the chest yet. You need all four dice to lay two and step."),
                "hop 1 to 3",
                played("hop *"),
                at_once=True,
            ),
            ENDED,
            Mistake(
                say("That falls short. Lay one disc close by the marker’s tip, and one past it."),
                "relocate 3 against 1 at 90; step 3; relocate 5 against 3 at 0; step 5",
            ),
        ),
    ),
    Lesson(
        name="spoil",
        title=say("Spoil a rival’s road"),
        picture="hunt/disc-6",
        teaches=("spoil",),
        rules=("H12",),
        idea=say("The discs belong to nobody. You may move one that a rival is counting on."),
        goal=say("Blue is one step from winning. Stop that."),
        position=table(
            "1 @45 2 @15 4 @330 6 @300 chest", "1 @270 3 @240 5", dice="3 6", heroes="1 4"
        ),
        reached=chest_is_bare,
        solution="relocate 6 against 1 at 150",
        praise=say("Now Blue has to build that step again. A spare die can cost a rival a turn."),
        mistakes=(
            Mistake(
                say("Disc 6 still touches the chest. Take it right away from there."),
                "relocate 6 against 4 at 300",
                played("relocate 6 *"),
                at_once=True,
            ),
            Mistake(say("Blue can still step onto disc 6 and win. Move it with your 6."), "end"),
        ),
    ),
    Lesson(
        name="ride",
        title=POWER_NAMES[Ride],
        picture="hunt/power-ride",
        teaches=("ride",),
        rules=("H13", "H14"),
        idea=say(
            "Three equal dice make a Ride, which moves any hero along with their disc. "
            "Tap the button with three dice, then a hero."
        ),
        goal=REACH,
        position=table(
            "1 @75 2 @45 3 @345 4 @315 _ @315 chest",
            "1 @210 6",
            "3 @105 5",
            dice="6 6 6",
            heroes="1 3",
        ),
        reached=won,
        solution="ride 1 against 4 at 315",
        praise=say("What a ride! It can also carry a rival far back."),
        mistakes=(
            Mistake(
                say("You carried Blue to the chest, so Blue wins! Ride on your own disc."),
                "ride 3 against 4 at 315",
                lost,
            ),
            Mistake(
                say("Your own disc has to end up between disc 4 and the chest."),
                "ride 1 against 4 at 45",
                played("ride *"),
            ),
            Mistake(
                say("A Ride takes all three 6s. Tap the button with three dice, then your hero."),
                "step 6",
                lambda attempt: not played("ride *")(attempt),
                at_once=True,
            ),
        ),
    ),
    Lesson(
        name="swap",
        title=POWER_NAMES[Swap],
        picture="hunt/power-swap",
        teaches=("swap",),
        rules=("H13",),
        idea=say(
            "Four equal dice make a Swap, in which any two heroes trade places. "
            "Tap the button with four dice, then both heroes."
        ),
        goal=say("Take the leader’s place."),
        position=table(
            "1 @60 2 @75 3 @330/110 5 @285 6 @300/75 chest",
            "1 @255 4",
            dice="1 1 1 1",
            heroes="1 3 6",
        ),
        reached=lambda attempt: attempt.state.disc_of(0) == 6,
        solution="swap 1 with 6",
        praise=say("From last to first! Four of a kind is rare, so enjoy it."),
        mistakes=(
            Mistake(
                say("Green is nearest to the chest. Trade places with Green yourself."),
                "swap 1 with 3",
                played("swap *"),
            ),
            Mistake(
                say("A Swap takes all four dice. Tap the button with four dice, then two heroes."),
                "hop 1 to 2",
                lambda attempt: not played("swap *")(attempt),
                at_once=True,
            ),
        ),
    ),
)
