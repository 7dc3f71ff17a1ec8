"""Who is in a room, and what its host may do about it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from gamenight.engine.seats import names_of
from gamenight.engine.text import say
from gamenight.features.rooms import notices
from gamenight.features.rooms.listings import TITLE_LIMIT
from gamenight.features.rooms.names import name_of, seats_of
from gamenight.games.registry import GAMES
from gamenight.net.host import Host
from gamenight.net.roster import HOST, Member, Roster
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import (
    button,
    choice,
    dialog,
    icon,
    icon_button,
    labelled,
    player_name,
    switch,
    text_input,
)

if TYPE_CHECKING:
    from gamenight.features.rooms.visit import RoomVisit

LIMITS = {
    30: say("30 s"),
    60: say("1 min"),
    120: say("2 min"),
    300: say("5 min"),
    0: say("No limit"),
}
TIME_LIMIT = say("Time for a decision")


def sheet(session: RoomVisit) -> Node:
    """The room during a match: the connection, the chat, the people and the invitation."""
    roster, host = session.room.roster, session.host
    return dialog(
        "room-dialog",
        say("Room {code}", code=session.ticket.code),
        _connection(session),
        notices.mismatch(session),
        roster is not None
        and h(
            "div.room-part",
            session.chat.render(),
            labelled(say("Players"), h("ul.company", _players(session, roster))),
            watchers(session, roster),
        ),
        h(
            "div.room-part",
            session.card.render(),
            host is not None and settings(session, host),
            leave_button(session),
        ),
        close=session.app.close_dialog,
    )


def person(session: RoomVisit, member: Member | None, name: Node, *controls: Node) -> Element:
    """A row for a seat or a watcher, with the state of its device."""
    # The roster is the host's last word, so it never says that the host has gone.
    cut_off = session.guest is not None and not session.guest.joined
    away = member is None or not member.online or (cut_off and member.id == HOST)
    state = say("Not connected") if away else say("Connected")
    tags = member is not None and (
        # A host with neither a seat nor a name is already called that.
        member.id == HOST
        and (bool(member.seats) or any(member.names))
        and h("span.tag", say("Host")),
        member.id == session.room.me and h("span.tag", say("You")),
    )
    return h(
        "li",
        h("span.presence", icon("wifi-off" if away else "user", state), cls=classes(away=away)),
        h("div.who", name, tags),
        controls,
    )


def remover(session: RoomVisit, member: Member) -> Node:
    host, name = session.host, name_of(session.room, member)
    if host is None or member.id == HOST:
        return None
    question = say("Remove from the room: {name}?", name=name)
    details = [say("That device cannot come back.")]
    ask = partial(
        session.app.confirm, question, details, say("Remove"), partial(host.remove, member)
    )
    return icon_button(f"remove-member-{member.id}", "x", say("Remove {name}", name=name), ask)


def watchers(session: RoomVisit, roster: Roster, *, own: Node = None) -> Node:
    """`own` stands in for this device's row."""
    rows = [
        own
        if own and member.id == session.room.me
        else person(
            session,
            member,
            player_name(name_of(session.room, member)),
            _seat_giver(session, member),
            remover(session, member),
        )
        for member in roster.members
        if member.online and not member.seats
    ]
    return bool(rows) and labelled(say("Watching"), h("ul.company", rows))


def settings(session: RoomVisit, host: Host) -> Node:
    roster = host.roster

    def change(name: str, value: object) -> None:
        setattr(roster, name, value)
        host.publish()

    title = text_input(
        "room-title",
        say("The room’s title"),
        roster.title,
        lambda text: change("title", text[:TITLE_LIMIT]),
        TITLE_LIMIT,
        placeholder=say("The room’s title"),
    )
    return (
        GAMES[roster.game].screens.clocked
        and labelled(
            TIME_LIMIT,
            choice("limit", TIME_LIMIT, LIMITS, roster.limit, host.set_limit),
            note=say("When it runs out, a bot plays until the player takes over again."),
        ),
        h(
            "div.room-switches",
            switch("locked", say("Lock the room"), roster.locked, partial(change, "locked")),
            session.rooms.list_address is not None
            and switch(
                "listed",
                say("List it for anyone to join"),
                roster.listed,
                partial(change, "listed"),
            ),
            roster.listed and title,
        ),
    )


def leave_button(session: RoomVisit) -> Element:
    if session.host:
        label, question = say("Close the room"), say("Close the room?")
        detail = say("Everyone is sent away.")
    else:
        label, question = say("Leave the room"), say("Leave the room?")
        detail = say("You give up your place in it.")
    ask = partial(session.app.confirm, question, [detail], label, session.leave)
    return button("leave-room", (icon("log-out"), label), ask, cls="quiet danger")


def after_the_game(session: RoomVisit) -> Node:
    room, host = session.room, session.host
    members = room.roster.members if room.roster else []
    eager = tuple(name_of(room, member) for member in members if member.again)
    return (
        h("p.note", bool(eager) and say("For a rematch: {names}", names=eager), role="status"),
        h(
            "div.row",
            button("room-chat", (icon("message-circle"), say("Chat")), session.show_company),
            host is not None and button("to-lobby", say("Change seats or options"), host.to_lobby),
        ),
    )


def _connection(session: RoomVisit) -> Node:
    problem, guest, save = notices.cause(session), session.guest, session.save
    if guest is None or guest.joined:
        return problem and h("p.problem", problem)
    stranded = save is not None and save.result is None and not save.entry.game.secret
    return h(
        "div.room-trouble",
        h("p.problem", problem),
        not guest.ended and h("p.note", say("This page keeps trying, and your seat is kept.")),
        notices.remedy(session, guest),
        stranded and save is not None and notices.ways_to_carry_on(session.entrance, save),
    )


def _players(session: RoomVisit, roster: Roster) -> Iterator[Element]:
    room, seats = session.room, seats_of(session.room)
    for index, name in enumerate(names_of(seats)):
        if seats[index].bot:
            continue
        owner = roster.owner(index)
        label: Node = player_name(name)
        if index in room.stand_ins:
            label = (label, h("span.tag", say("A bot plays")))
        yield person(
            session,
            owner,
            label,
            _seat_control(session, index, owner),
            owner is not None and owner.seats[0] == index and remover(session, owner),
        )


def _seat_control(session: RoomVisit, seat: int, owner: Member | None) -> Node:
    room, hosted = session.room, session.host and session.host.hosted
    if owner is None and room.member and not room.member.seats:
        return button(f"claim-{seat}", say("Take the seat"), session.do(room.claim, seat))
    away = owner is None or not owner.online
    if hosted and hosted.clocked and away and seat not in room.stand_ins and hosted.match.actors:
        return button(
            f"stand-in-{seat}", say("Let a bot play"), partial(hosted.hand_to_bots, [seat])
        )
    return None


def _seat_giver(session: RoomVisit, member: Member) -> Node:
    hosted = session.host and session.host.hosted
    if not hosted or not hosted.match.actors or not GAMES[hosted.match.game.id].screens.latecomers:
        return None

    return button(f"seat-{member.id}", say("Give a seat"), session.do(hosted.add_seats, member))
