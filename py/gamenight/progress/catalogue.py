"""Every game's part in progress. Importing this needs the code of all games."""

from gamenight.game_api.achievements import ProgressSpec
from gamenight.games.registry import GAMES

CATALOGUE: dict[str, ProgressSpec] = {
    name: entry.part("achievements").PROGRESS for name, entry in GAMES.items()
}
