"""The five lessons that a first game needs."""

from gamenight.engine.text import say
from gamenight.game_api.lessons import Lesson, Mistake, played
from gamenight.games.hunt.lessons.positions import road_is_whole, table, won
from gamenight.games.hunt.rules.moves import Hop
from gamenight.games.hunt.rules.words import POWER_NAMES

REACH = say("Reach the chest.")
ENDED = Mistake(
    say("You ended the turn too soon. Dice that you don’t use are lost."),
    "end",
    lambda attempt: list(map(str, attempt.moves)) == ["end"],
)

BASICS = (
    Lesson(
        name="step",
        title=say("Stepping stones"),
        picture="hunt/hero-red",
        teaches=("step",),
        rules=("H10", "H11", "H14"),
        idea=say(
            "You are the red doll. "
            "Each die lets you step once, onto a touching disc with the same number."
        ),
        goal=say("Walk to a disc that touches the chest."),
        position=table(
            "1 @315 2 @0 5 @45 chest", "1 @45 4 @0 3", "1 @225 6", dice="2 3 4 6", powers=False
        ),
        reached=won,
        solution="step 4; step 3",
        praise=say("You found it! The first to stand on a disc that touches the chest wins."),
        mistakes=(
            Mistake(
                say("Disc 5 comes next on that side, and no die shows a 5. Go the other way."),
                "step 2",
                played("step 2"),
            ),
            Mistake(
                say("Disc 6 is a dead end. You don’t have to use every die."),
                "step 6",
                played("step 6"),
            ),
            Mistake(ENDED.word, "step 4; end"),
        ),
    ),
    Lesson(
        name="move",
        title=say("Moving a disc"),
        picture="hunt/disc-3",
        teaches=("move",),
        rules=("H12", "H3"),
        idea=say(
            "Instead of a step, a die can move the disc with its number, if nobody is on it. "
            "Lay it against any other disc."
        ),
        goal=say("Close the gap in the road to the chest."),
        position=table(
            "1 @15 _ @345 5 @60 2 @345 chest", "1 @210 3", "1 @135 4 @90 6", dice="3", powers=False
        ),
        reached=road_is_whole,
        solution="relocate 3 against 1 at 15",
        praise=say("The road is whole! There are only six discs, so you’ll do this all the time."),
        mistakes=(
            Mistake(
                say("That spent the die on a step. Drag disc 3 into the gap instead."),
                "step 3",
                played("step *"),
            ),
            ENDED,
            Mistake(
                say("The gap is still there. Lay disc 3 so that it touches your disc and disc 5."),
                "relocate 3 against 1 at 285",
            ),
        ),
    ),
    Lesson(
        name="build",
        title=say("Lay it, then step on it"),
        picture="hunt/die-5",
        teaches=("build",),
        rules=("H10", "H12"),
        idea=say(
            "Each die does one job, in any order. "
            "With two 5s, one can move disc 5 and the other can step onto it."
        ),
        goal=REACH,
        position=table(
            "1 @330 2 @15 _ @15 chest",
            "1 @90 5",
            "1 @210 3 @270 4",
            "5 @150 6",
            dice="5 2 5",
            powers=False,
        ),
        reached=won,
        solution="step 2; relocate 5 against 2 at 15; step 5",
        praise=say("You built your own road! That’s the quickest way across the table."),
        mistakes=(
            ENDED,
            Mistake(
                say("You needed the 2 for a step. Stand on disc 2, and lay disc 5 ahead of you."),
                "relocate 2 against 1 at 0; end",
                played("relocate 2 *"),
            ),
            Mistake(
                say("You can’t move a disc that you stand on. Lay it first, then step."),
                "step 5; end",
                lambda attempt: not played("relocate 5 *")(attempt) and played("step 5")(attempt),
            ),
            Mistake(
                say("Disc 5 has to touch both disc 2 and the chest. Then step on 2, and on 5."),
                "step 2; relocate 5 against 2 at 270; step 5",
            ),
        ),
    ),
    Lesson(
        name="rivals",
        title=say("A rival in the way"),
        picture="hunt/hero-blue",
        teaches=("rival",),
        rules=("H11",),
        idea=say(
            "A die can’t move a disc with a hero on it. "
            "But you can step there, and the two of you trade places."
        ),
        goal=REACH,
        position=table(
            "1 @0 4 @0 6 @330 chest",
            "1 @270 2 @330 3 @15 5",
            dice="2 3 4 6",
            heroes="1 4",
            powers=False,
        ),
        reached=won,
        solution="step 4; step 6",
        praise=say("Straight through! You got ahead, and sent Blue back too."),
        mistakes=(
            Mistake(
                say("The long way needs a 5, and you have none. Step right onto Blue’s disc."),
                "step 2",
                played("step 2"),
                at_once=True,
            ),
            Mistake(
                say("That spent your 6. You needed it to step onto disc 6."),
                "relocate 6 against 4 at 60",
                played("relocate 6 *"),
                at_once=True,
            ),
            Mistake(say("Step onto Blue’s disc with your 4. Then the 6 takes you there."), "end"),
        ),
    ),
    Lesson(
        name="hop",
        title=POWER_NAMES[Hop],
        picture="hunt/power-hop",
        teaches=("hop",),
        rules=("H13",),
        idea=say(
            "Two equal dice make a superpower, the Hop. "
            "It takes you to any touching disc, whatever its number."
        ),
        goal=REACH,
        position=table(
            "1 @315 4 @0 6 @45 chest", "1 @45 3 @0 5", "3 @105 2", dice="2 6 2", heroes="1 2"
        ),
        reached=won,
        solution="hop 1 to 4; step 6",
        praise=say("No 4, and you got there anyway! Equal dice are never wasted."),
        mistakes=(
            Mistake(
                say("From there you’d need a 5. Hop to the side where your 6 can finish."),
                "hop 1 to 3",
                played("hop 1 to 3"),
                at_once=True,
            ),
            Mistake(
                say("Hop onto disc 4 with the two 2s. Keep the 6 for the last step."),
                "end",
            ),
        ),
    ),
)
