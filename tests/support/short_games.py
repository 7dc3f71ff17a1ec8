"""A short guided game of each kind, stored as an earlier release stored its first lesson."""

import json
from pathlib import Path

from tests.support.device import FakeStorage

SAVES = json.loads((Path(__file__).parents[1] / "samples/saves-lesson-1.json").read_bytes())


def short_game(game):
    """The link to it."""
    return f"?match={SAVES[game]['id']}&pace=instant"


def store_short_game(storage, game, language="en"):
    """The language is that of Activity's deck."""
    save = json.dumps(SAVES[game]).replace('"language": "en"', f'"language": "{language}"')
    storage.write(f"match:{SAVES[game]['id']}", save)
    return storage


def with_short_game(game, language="en"):
    """The arguments of a `Tab` that opens it."""
    storage = store_short_game(FakeStorage(), game, language)
    return {"address": short_game(game), "storage": storage, "languages": (language,)}


def device_with_short_game(visit, game):
    """A browser context that holds it."""
    item = {"name": f"gamenight:match:{SAVES[game]['id']}", "value": json.dumps(SAVES[game])}
    origin = {"origin": visit.home.rstrip("/"), "localStorage": [item]}
    return visit.device(storage_state={"cookies": [], "origins": [origin]})
