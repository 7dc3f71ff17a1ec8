"""The Zoo's part in a player's progress."""

from collections import Counter

from gamenight.engine.match import AnyMatch
from gamenight.engine.text import say
from gamenight.game_api.achievements import Achievement, Facts, ProgressSpec, Quest, Rung, Statistic
from gamenight.games.zoo.rules import scoring
from gamenight.games.zoo.rules.pieces import Species
from gamenight.games.zoo.rules.state import STONE, Board, State


def facts(match: AnyMatch, seat: int) -> Facts:
    state: State = match.state
    board = state.boards[seat]
    score, home = scoring.score(board), scoring.at_home(board)
    by_species = Counter(animal.species for animal in home)
    return {
        "home": len(home),
        "species": len(by_species),
        "wolves": by_species[Species.WOLF],
        "sloths": by_species[Species.SLOTH],
        "pollen": max((animal.pollen for animal in home), default=0),
        "latecomers": sum(state.edition.cards[animal.species].latecomer for animal in home),
        "found": sum(animal.spot != STONE for animal in board.animals),
        "foods": len(scoring.foods(board)),
        "stars": sum(score.stars.values()),
        "pairs": _pairs(board),
        "solo": state.leo is not None,
        "praised": state.leo is not None and score.total >= state.edition.leo_bands[-1],
    }


def _pairs(board: Board) -> int:
    covers = ([board.tiles[cell] for cell in pair.cells] for pair in board.edition.pairs)
    return sum(bool(one and other and one.terrain is other.terrain) for one, other in covers)


STATISTICS = (
    Statistic(say("Best score"), "score", best=True),
    Statistic(say("Animals brought home"), "home"),
    Statistic(say("Most animals home in one night"), "home", best=True),
    Statistic(say("Most kinds of food"), "foods", best=True),
)

QUESTS = (
    Quest("home", say("Bring four animals home."), "home", 4),
    Quest("foods", say("Lay four kinds of food in one district."), "foods", 4, at_once=True),
    Quest("score", say("Score 45 points in one game."), "score", 45, at_once=True),
    Quest("pairs", say("Cover two linked pairs, each with one terrain."), "pairs", 2),
    Quest("solo", say("Finish a solo game against Leo."), "solo"),
    Quest("stars", say("Score 15 points from stars."), "stars", 15),
    Quest("species", say("Bring two species home in one game."), "species", 2, at_once=True),
)

ACHIEVEMENTS = (
    Achievement(
        "pack",
        say("Bring all three wolves home in one game."),
        "wolves",
        3,
        at_once=True,
        title=say("The whole pack"),
        picture="zoo/wolf",
    ),
    Achievement(
        "sloths",
        say("Bring two sloths home in one game."),
        "sloths",
        2,
        at_once=True,
        title=say("No hurry"),
        picture="zoo/sloth",
    ),
    Achievement(
        "pollen",
        say("Bring a butterfly home with three pollen or more."),
        "pollen",
        3,
        at_once=True,
        title=say("The scenic route"),
        picture="zoo/butterfly",
    ),
    Achievement(
        "roll-call",
        say("Bring six animals home in one game."),
        "home",
        6,
        at_once=True,
        title=say("Home before dawn"),
        picture="zoo/penguin",
    ),
    Achievement(
        "search-party",
        say("Discover all nine animals in one game."),
        "found",
        9,
        at_once=True,
        title=say("Search party"),
        picture="zoo/binoculars",
    ),
    Achievement(
        "feast",
        say("Lay all seven kinds of food in one district."),
        "foods",
        7,
        at_once=True,
        title=say("Midnight feast"),
        picture="zoo/honey",
    ),
    Achievement(
        "planner",
        say("Earn the bonuses of all three linked pairs in one game."),
        "pairs",
        3,
        at_once=True,
        title=say("Town planner"),
        picture="zoo/pair",
    ),
    Achievement(
        "latecomers",
        say("Bring five Latecomers home."),
        "latecomers",
        5,
        title=say("Better late"),
        picture="zoo/kangaroo",
    ),
    Achievement(
        "leo",
        say("Earn Leo’s best verdict in a solo game."),
        "praised",
        title=say("Leo is impressed"),
        picture="leo-pleased",
    ),
    Achievement(
        "head-keeper",
        say("Beat a hard bot without hints."),
        "beat_hard",
        title=say("Head keeper"),
        picture="zoo/zoo",
    ),
)

LADDER = (
    Rung("easy", 200, 200),
    Rung("normal", 199, 200),
    Rung("hard", 161, 200),
    Rung("master", 378.5, 400),
    Rung("casual", 172, 200, against="easy"),
    Rung("casual", 35, 200, against="normal"),
)
"""From `gamenight arena zoo --bots LEVEL,OTHER --games N --seed 2026`."""

PROGRESS = ProgressSpec(facts, STATISTICS, QUESTS, ACHIEVEMENTS, LADDER)
