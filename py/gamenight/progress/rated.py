"""What a save means for its player's progress: whether it is rated, and whether it is over."""

from gamenight.engine.match import RESIGN
from gamenight.engine.text import Text, say
from gamenight.session.save import Save


def has_rating(save: Save) -> bool:
    """Whether the match is of a rated kind, and the player has a seat in it."""
    return bool(save.extras.has_rating and save.mine)


def why_unrated(save: Save) -> Text | None:
    """For a save that `has_rating`. None if it is rated."""
    reasons = (
        (save.origin == "lesson", say("Unrated: this is a lesson.")),
        (save.origin == "opened", say("Unrated: this game was opened from a record.")),
        (save.seed or save.extras.seeded, say("Unrated: this game has a chosen seed.")),
        (len(save.mine) > 1, say("Unrated: several people share this device.")),
        (len(save.record["seats"]) < 2, say("Unrated: a solo game has no rival.")),
        (save.extras.weakened, say("Unrated: the bots could not play at full strength.")),
        (save.hinted, say("Unrated: hints were shown.")),
    )
    return next((reason for holds, reason in reasons if holds), None)


def is_rated(save: Save) -> bool:
    return has_rating(save) and why_unrated(save) is None


def has_resigned(save: Save, seat: int) -> bool:
    return f"{seat} {RESIGN}" in save.record["log"]


def at_stake(save: Save) -> bool:
    """Whether the match is rated, and its result is still open."""
    return save.result is None and is_rated(save) and not has_resigned(save, save.mine[0])


def is_over_for_player(save: Save) -> bool:
    """Whether the match has a result to count. One that was opened already finished has none."""
    if save.extras.has_rating is None or not save.mine:
        return False
    return save.result is not None or (len(save.mine) == 1 and has_resigned(save, save.mine[0]))
