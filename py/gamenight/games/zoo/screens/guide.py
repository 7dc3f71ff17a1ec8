"""The rules page."""

from gamenight.engine.text import say, say_in
from gamenight.game_api.rules_page import chapter, house, rule, table, try_it, unchecked
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.editions import EDITIONS
from gamenight.games.zoo.rules.pieces import Action, Terrain, Tile, cell_name
from gamenight.games.zoo.rules.words import ACTIONS, EFFECTS, GAITS, SPECIES, VERDICTS, reward
from gamenight.games.zoo.screens import art, tally
from gamenight.games.zoo.screens import guide_diagrams as diagrams
from gamenight.ui.html import Node, h

_EDITION = EDITIONS[-1]
_SOLO = "humans=1&hints=1"


def guide() -> Node:
    return _set_up(), _draft(), _turn(), _round_end(), _moving(), _scoring(), _solo()


def _specimen(drawing: Node, *caption: Node) -> Node:
    return h("span.zoo.specimen", drawing, h("span", caption))


def _named_sign(action: Action) -> Node:
    return art.drawing("picture", art.sign(action, 4, 4, 92)), ACTIONS[action]


def _set_up() -> Node:
    return chapter(
        say("Setting up"),
        rule(
            "Z1",
            house(say("Two to four play, or one plays against Leo. Chance decides who starts.")),
        ),
        rule(
            "Z2",
            say(
                "A game uses three species, whose moons add up to {least} or more. You get three "
                "figures of each.",
                least=_EDITION.min_moons,
            ),
            say("The table of species shows each one’s moons."),
            house(say("You may let chance choose the species.")),
        ),
        rule(
            "Z3",
            say(
                "Your board is a district of five by five cells, with the zoo in the middle and "
                "nine entrances round the edge."
            ),
            say(
                "Each species begins with one animal at an entrance. The rest are undiscovered, "
                "and wait on white stones."
            ),
            figures=diagrams.start(),
        ),
        rule(
            "Z4",
            house(
                say(
                    "Every figure has its own entrance and stone. Chance deals them, alike for "
                    "all players."
                ),
                say("No two of the starting animals share a terrain."),
            ),
            unchecked(
                say(
                    "The board, the {count} tiles, the six species and the food table follow the "
                    "public implementation zichun/multiplayr.",
                    count=len(_EDITION.tiles),
                )
            ),
            tried="lesson=binoculars",
        ),
    )


def _draft() -> Node:
    return chapter(
        say("Drafts and rounds"),
        rule("Z5", say("A game lasts three rounds, and a round five drafts.")),
        rule(
            "Z6",
            say(
                "The market offers a tile for each player, and one more. Whoever holds the moon "
                "token picks first, and the others follow."
            ),
            say("The tile that nobody took goes to the leftovers, and the token moves on."),
            house(say("Leftovers are laid from left to right.")),
        ),
        rule(
            "Z7",
            house(
                say(
                    "Then everyone plays at once, each on their own board. End your turn when "
                    "your hand is empty and no action is pending."
                )
            ),
        ),
    )


def _turn() -> Node:
    shown = (Action.ARROW, Action.DOUBLE, Action.BINOCULARS, Action.PLUS, Action.STAR2)
    symbols = (
        (_specimen(art.face(Tile(Terrain.GRASS, (a,))), ACTIONS[a]), EFFECTS[a]) for a in shown
    )
    bonuses = (
        (
            say("{first} and {second}", first=cell_name(p.cells[0]), second=cell_name(p.cells[1])),
            h("span.zoo.bonus", map(_named_sign, p.bonus)),
        )
        for p in _EDITION.pairs
    )
    return chapter(
        say("Your turn"),
        rule(
            "Z8",
            say(
                "You have three choices for your tile: place it on any empty cell, put it in your "
                "store, which holds two, or discard it."
            ),
        ),
        rule(
            "Z9",
            say("In any turn of yours you may also place or discard stored tiles."),
            house(
                say(
                    "The drafted tile need not go first, and a tile may leave the store in the "
                    "turn that put it there. Finish pending actions first. A tile left in the "
                    "store scores nothing."
                )
            ),
        ),
        rule(
            "Z10",
            say("A placed tile fires its action. If it shows two, split by a slash, you pick one."),
            say(
                "The action printed on the cell fires as well, if the tile meets the small "
                "condition above it. You may place a tile that does not."
            ),
            house(
                say(
                    "A cell with no condition always fires. You may pick a half that cannot be "
                    "done, and binoculars meet a condition whichever half you pick."
                )
            ),
            figures=diagrams.prints(),
        ),
        rule(
            "Z11",
            say(
                "Some neighbouring cells are joined in pairs, with a bonus printed between them. "
                "To earn it, fill both cells with tiles of the same terrain, such as grass and "
                "grass."
            ),
            say(
                "The tiles may come in different turns, and you get the bonus as you lay the "
                "second. If the terrains differ, that bonus is lost."
            ),
            unchecked(say("The table shows what each pair gives.")),
            figures=(
                diagrams.half_a_pair(),
                table((say("Pair of cells"), say("Bonus")), bonuses),
            ),
        ),
        rule(
            "Z12",
            say("Do your actions in the order that you like, finishing each before the next."),
            house(
                say(
                    "What can be done must be done, and the rest lapses. Actions from a bonus tile "
                    "wait with the others, and bonus tiles never run out."
                ),
                say(
                    "An arrow is one move of the animal’s species. A double arrow’s second move "
                    "lapses if nobody can make it, and you may pass it after a homecoming."
                ),
            ),
            figures=table((say("Symbol"), say("What it does")), symbols),
        ),
        rule(
            "Z13",
            say(
                "A discarded tile fires nothing. Instead, each of your animals on its terrain "
                "moves once, also from an entrance."
            ),
            house(say("Undiscovered animals stay. You may discard a tile that moves nobody.")),
            figures=diagrams.discard(),
        ),
    )


def _round_end() -> Node:
    return chapter(
        say("The end of a round"),
        rule(
            "Z14",
            say(
                "After a round’s fifth draft, see which terrain has the most leftovers; a tie goes "
                "to the leftmost."
            ),
            say("Every animal on that terrain moves once, and the leftovers are cleared."),
            house(
                say(
                    "This happens after the last round too. It does not count as a discard, and "
                    "your store stays shut."
                )
            ),
            figures=diagrams.leftovers(),
        ),
        rule(
            "Z15",
            house(
                say(
                    "On a discard or at a round’s end, who moves is settled before anyone does. "
                    "You choose the order and the ways, and an animal that can move must."
                )
            ),
        ),
    )


def _species_table(*, latecomers: bool) -> Node:
    rows = (
        (
            _specimen(art.portrait(kind), SPECIES[kind], tally.moons(_EDITION, kind)),
            h(
                "span.zoo.gait",
                h("span", GAITS[kind], " ", reward(kind, card)),
                try_it(GAME.id, f"lesson={kind}", SPECIES[kind]),
            ),
        )
        for kind, card in _EDITION.cards.items()
        if card.latecomer == latecomers
    )
    return table((say_in("one of them", "Species"), say("Move and points")), rows)


def _moving() -> Node:
    return chapter(
        say("How animals move"),
        rule(
            "Z16",
            say(
                "A step leads up, down, left or right, to a tile or the zoo. Empty cells are "
                "closed, and so are the entrances."
            ),
            say(
                "Any number of animals can share a tile. One that reaches the zoo is home, and "
                "moves no more."
            ),
            figures=diagrams.two_steps(),
        ),
        rule(
            "Z17",
            say("What one move is depends on the species."),
            house(
                say(
                    "A cheetah may pass its second step. A snake turns only on a tile, and may "
                    "pass when all it can do is turn."
                )
            ),
            unchecked(
                say("These are the six species of the base game. A snake starts facing inward.")
            ),
            figures=_species_table(latecomers=False),
        ),
        rule(
            "Z18",
            say("The Latecomers join only if you switch them on."),
            house(
                say(
                    "We made these three up; the published ones differ. Food that a raccoon keeps "
                    "stays on its tile, and is no extra kind in your district."
                )
            ),
            figures=_species_table(latecomers=True),
        ),
    )


def _scoring() -> Node:
    return chapter(
        say("Scoring"),
        rule(
            "Z19",
            say(
                "At the end, add to your stars the points for animals at home, one point for each "
                "discovered animal still on its way, and the points for food."
            ),
            unchecked(say("Food scores by the number of different kinds in your district.")),
            figures=table(
                (say("Kinds of food"), *range(1, len(_EDITION.food_points))),
                [(say("Points"), *_EDITION.food_points[1:])],
            ),
        ),
        rule(
            "Z20",
            say("The highest score wins. A tie goes to whoever has more animals at home."),
            house(say("If that is tied too, the win is shared.")),
            tried="bots=easy&hints=1",
        ),
    )


def _solo() -> Node:
    return chapter(
        say("Alone against Leo"),
        rule(
            "Z21",
            say("The market offers three tiles, and each draft begins with one of Leo’s cards."),
            say(
                "The card names two places. Leo empties the first, or the second if you got there "
                "before him."
            ),
            say("He opens the game, and then you take turns with the moon token."),
            tried=_SOLO,
        ),
        rule(
            "Z22",
            house(
                say(
                    "Leo’s six cards show every order of two places. They are reshuffled when all "
                    "are used."
                )
            ),
            tried=_SOLO,
        ),
        rule(
            "Z23",
            say("At the end Leo gives his verdict on your score."),
            house(say("The bands come from the scores of our bots.")),
            figures=table(
                (say("From this score"), say("Verdict")),
                zip(_EDITION.leo_bands, VERDICTS, strict=True),
            ),
            tried=_SOLO,
        ),
    )
