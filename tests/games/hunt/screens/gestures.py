"""A finger on the table of a `Tab`, in the table's units."""

from gamenight.ui.html import Pointer


def touch(tab, phase, point):
    tab.fire("table", "pointer", Pointer(phase, *point))


def drag(tab, start, end, finish="up"):
    touch(tab, "down", start)
    touch(tab, "move", end)
    if finish:
        touch(tab, finish, end)


def tap(tab, point):
    touch(tab, "down", point)
    touch(tab, "up", point)
    tab.click("table")


def press(tab, element_id, *keys):
    for key in keys:
        assert tab.fire(element_id, "key", key)
