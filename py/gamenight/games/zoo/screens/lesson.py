"""The guided first game: the last drafts of a night that the bots have begun."""

from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.engine.text import say, say_n
from gamenight.game_api.screens import Lesson
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.pieces import DRAFTS

SEED = 1
DRAFTS_LEFT = 4


def lesson() -> Lesson:
    from gamenight.games.zoo.bot import BOT  # otherwise only the worker needs it

    options = {"species": ["penguin", "wolf", "sloth"]}
    start = Match.start(GAME, [Seat(), Seat(bot="easy")], options)
    begun = play_out(
        start,
        [bot_player(BOT, "easy", SEED)] * len(start.seats),
        SEED,
        until=lambda match: match.state.played == DRAFTS - DRAFTS_LEFT,
    )
    introduction = (
        say(
            "The animals have slipped out for the night. Lead them back to the zoo in the middle "
            "of your board."
        ),
        say(
            "In each draft you take one tile. Tiles make the paths, and their symbols move "
            "animals, discover new ones or score."
        ),
        say_n(
            "This night is nearly over, with {n} draft left. Follow the gold marker, and Leo "
            "tells you why.",
            "This night is nearly over, with {n} drafts left. Follow the gold marker, and Leo "
            "tells you why.",
            DRAFTS_LEFT,
        ),
    )
    return Lesson(begun, introduction, SEED)
