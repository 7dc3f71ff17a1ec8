"""A hosted match of Activity, with its referee, on a fake device."""

from gamenight.games.activity.bot import BOT
from gamenight.games.activity.referee import ink
from gamenight.games.activity.screens import SCREENS
from gamenight.session.table import Table
from tests.support.device import FakeDevice

STROKE = "0" + ink.spell_point(10, 20, 0.5) + ink.spell_point(700, 500, 0.5)


def host(match, device=None, **keywords):
    device = device or FakeDevice()

    def think(question, done):
        done(question.put_to(BOT))

    table = Table(match, SCREENS, device, think, seed=1, **keywords)
    table.refresh()
    device.clock.wait()
    return table
