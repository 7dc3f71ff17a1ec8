"""Downloading a match's record."""

from gamenight.app.pages.play.slots import RECORD_WARNINGS
from gamenight.app.shell.shell import Shell
from gamenight.engine.record import record_text
from gamenight.engine.text import say
from gamenight.ports.clock import local_date
from gamenight.ports.device import Device
from gamenight.session.save import Save
from gamenight.ui.widgets import Action


def download_record(shell: Shell, save: Save, agreed: Action) -> None:
    """Ask first if a feature warns against it. `agreed` then emits `HelpGiven` and saves."""

    def go_ahead() -> None:
        agreed()
        _download(shell.device, save)

    if warnings := shell.slots(RECORD_WARNINGS, save):
        question = say("Give this game up?")
        shell.overlays.confirm(question, warnings, say("Download the record"), go_ahead)
    else:
        _download(shell.device, save)


def _download(device: Device, save: Save) -> None:
    day = local_date(save.started, device.utc_offset())
    name = f"{save.entry.id}-{day}-{save.id[:4]}.json"
    device.download(name, record_text(save.record).encode(errors="replace"), "application/json")
