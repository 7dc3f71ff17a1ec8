"""What a save means for its player's progress: whether it is rated, pays, and is over."""

from gamenight.engine.match import RESIGN, UNDO
from gamenight.engine.text import Text, say
from gamenight.session.save import Origin, Save

FIRST_MOVES = 2
"""Up to so many moves of the player's own, a game can be made unrated at no cost."""
STAND_IN_SHARE = 1 / 4
"""A person wins nothing once a bot has made more than this share of their moves."""
_SOLO = say("Unrated: a solo game has no rival.")


def has_rating(save: Save) -> bool:
    """Whether the match is of a rated kind, and the player has a seat in it."""
    return bool(save.extras.has_rating and save.mine)


def why_unrated(save: Save) -> Text | None:
    """For a save that `has_rating`. None if it is rated."""
    reasons = (
        (save.extras.given_up, say("You gave up the rated game, so it counted as a loss.")),
        (save.origin == Origin.LESSON, say("Unrated: this is a lesson.")),
        (save.extras.practice, say("Unrated: this is a practice game after the lessons.")),
        (save.origin == Origin.OPENED, say("Unrated: this game was opened from a record.")),
        (save.origin in (Origin.DAILY, Origin.DAILY_AGAIN), _SOLO),
        (save.seed or save.extras.seeded, say("Unrated: this game has a chosen seed.")),
        (len(save.mine) > 1, say("Unrated: several people share this device.")),
        (len(save.record["seats"]) < 2, _SOLO),
        (
            save.extras.weakened and not can_only_lose(save),
            say("Unrated: the bots could not play at full strength."),
        ),
        (save.hinted, say("Unrated: hints were shown.")),
    )
    return next((reason for holds, reason in reasons if holds), None)


def rating_note(save: Save) -> Text:
    """For a save that `has_rating`."""
    if reason := why_unrated(save):
        return reason
    if can_only_lose(save):
        return say("The bots got weaker during this game, so only a loss counts for your rating.")
    return say("This game is rated.")


def why_unpaid(save: Save, seat: int) -> Text | None:
    """For a save that `is_over_for_player`. None if it earns the player in this seat something."""
    resignations = [[f"{own} {RESIGN}"] for own in save.mine]
    reasons = (
        (
            save.origin == Origin.OPENED,
            say("This game began in the middle of another, so it earns nothing."),
        ),
        (save.origin == Origin.DAILY_AGAIN, say("Only the first try at a deal earns anything.")),
        (
            len(save.mine) > 1 and save.record["log"][-1:] in resignations,
            say("Someone at this device resigned, so this game earns nothing."),
        ),
        (
            was_stood_in_for(save, seat) and not has_resigned(save, seat),
            say("A bot made over a quarter of your moves, so this game earns nothing."),
        ),
    )
    return next((reason for holds, reason in reasons if holds), None)


def can_only_lose(save: Save) -> bool:
    """Whether the bots got weaker after the first moves. That must not be a way out of a loss."""
    earlier = _moves_of(save, save.mine[0], before=save.extras.weakened_at or 0)
    return len(earlier) > FIRST_MOVES


def is_rated(save: Save) -> bool:
    return has_rating(save) and why_unrated(save) is None


def has_resigned(save: Save, seat: int) -> bool:
    return f"{seat} {RESIGN}" in save.record["log"]


def has_moved(save: Save) -> bool:
    """Whether anyone at this device has played in it yet."""
    return any(_moves_of(save, seat) for seat in save.mine)


def was_stood_in_for(save: Save, seat: int) -> bool:
    """The moves that were taken back are left out, or making many would shrink a bot's share."""
    moves = _moves_of(save, seat)
    lasting = len(moves) - 2 * moves.count(f"{seat} {UNDO}")
    return save.stand_in_moves.count(seat) > STAND_IN_SHARE * lasting


def at_stake(save: Save) -> bool:
    """Whether the match is rated, and its result is still open."""
    return save.result is None and is_rated(save) and not has_resigned(save, save.mine[0])


def is_committed(save: Save) -> bool:
    """Whether making the match unrated now would be giving it up."""
    return at_stake(save) and len(_moves_of(save, save.mine[0])) > FIRST_MOVES


def is_over_for_player(save: Save) -> bool:
    """Whether the match has a result to count. One that was opened already finished has none."""
    if save.extras.has_rating is None or not save.mine:
        return False
    return save.result is not None or (len(save.mine) == 1 and has_resigned(save, save.mine[0]))


def has_result(save: Save) -> bool:
    """Whether there is anything to count: its end, or that it was given up."""
    return is_over_for_player(save) or bool(save.extras.given_up and save.mine)


def _moves_of(save: Save, seat: int, before: int | None = None) -> list[str]:
    events = map(str, save.record["log"][:before])
    return [event for event in events if event.startswith(f"{seat} ")]
