"""What the player has chosen for this device."""

from contextlib import suppress

from gamenight.engine.data import Json, read_json, write_json
from gamenight.engine.refusal import Refusal
from gamenight.kit.device import Storage, StorageError

KEY = "preferences"
FORMAT = 1
DEFAULTS: dict[str, Json] = {"name": "", "muted": False, "guided": True, "cosmetics": {}}


class Preferences:
    """A choice that cannot be stored still holds until the page closes."""

    name: str
    muted: bool
    guided: bool
    """Whether games that start from the home screen are in first-time mode."""
    cosmetics: dict[str, str]

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.reload()

    def reload(self) -> None:
        stored = self._stored()
        for name, default in DEFAULTS.items():
            value = stored.get(name)
            setattr(self, name, value if type(value) is type(default) else default)
        self.cosmetics = {kind: name for kind, name in self.cosmetics.items() if type(name) is str}

    def change(self, **choices: Json) -> None:
        for name, value in choices.items():
            setattr(self, name, value)
        # Over what is stored, to keep another tab's choices and a newer version's keys.
        with suppress(StorageError):
            self._storage.write(KEY, write_json({"format": FORMAT, **self._stored(), **choices}))

    def _stored(self) -> dict[str, Json]:
        with suppress(Refusal):
            if isinstance(data := read_json(self._storage.read(KEY) or "{}", limit=100_000), dict):
                return data
        return {}
