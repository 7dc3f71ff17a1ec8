"""What the player has chosen for this device."""

from contextlib import suppress

from gamenight.engine.data import Json, write_json
from gamenight.ports.sound import Audio
from gamenight.ports.storage import Storage, StorageError, read_stored
from gamenight.ui import faces

KEY = "preferences"
FORMAT = 1
DEFAULTS: dict[str, Json] = {
    "name": "",
    "muted": False,
    "speech": False,
    "guided": True,
    "cosmetics": {},
    "theme": "auto",
}


class Preferences:
    """A choice that cannot be stored still holds until the page closes."""

    name: str
    muted: bool
    speech: bool
    guided: bool
    """Whether games that start from the home screen are in first-time mode."""
    cosmetics: dict[str, str]
    theme: str

    def __init__(self, storage: Storage, audio: Audio) -> None:
        self._storage = storage
        self._audio = audio
        self._hushed = False
        self.reload()

    @property
    def avatar(self) -> str:
        return faces.known(self.cosmetics.get("avatar")) or next(iter(faces.FIRST))

    @property
    def sounding(self) -> bool:
        return not (self.muted or self._hushed)

    def hush(self) -> None:
        """Keep this page silent until its reader turns the sound on, and store nothing."""
        self._hushed = self._audio.muted = True

    def set_sound(self, on: bool) -> None:
        self._hushed = False
        self.change(muted=not on)

    def reload(self) -> None:
        stored = self._stored()
        for name, default in DEFAULTS.items():
            value = stored.get(name)
            setattr(self, name, value if type(value) is type(default) else default)
        self.cosmetics = {kind: name for kind, name in self.cosmetics.items() if type(name) is str}
        self._audio.muted = not self.sounding

    def change(self, **choices: Json) -> None:
        for name, value in choices.items():
            setattr(self, name, value)
        self._audio.muted = not self.sounding
        # Over what is stored, to keep another tab's choices and a newer version's keys.
        with suppress(StorageError):
            self._storage.write(KEY, write_json({"format": FORMAT, **self._stored(), **choices}))

    def _stored(self) -> dict[str, Json]:
        data = read_stored(self._storage, KEY, limit=100_000)
        return data if isinstance(data, dict) else {}
