"""Who is in a room, and what its host may do about it."""

from collections.abc import Iterator
from functools import partial

from gamenight.engine.seats import names_of
from gamenight.engine.text import all_of, say
from gamenight.features.rooms import notices
from gamenight.features.rooms.listings import TITLE_LIMIT
from gamenight.features.rooms.names import name_of, seats_of
from gamenight.features.rooms.notice_pages import CarryOn
from gamenight.features.rooms.own_names import OwnNames
from gamenight.features.rooms.visit import RoomVisit
from gamenight.games.registry import GAMES
from gamenight.net.host import Host
from gamenight.net.roster import Member, Roster
from gamenight.progress import rated
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import (
    Action,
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

LIMITS = {
    30: say("30 s"),
    60: say("1 min"),
    120: say("2 min"),
    300: say("5 min"),
    0: say("No limit"),
}
ROUTES = {False: say("Direct"), True: say("Via server")}
TIME_LIMIT = say("Time for a decision")


def sheet(
    visit: RoomVisit, names: OwnNames, chat: Node, invitation: Node, carry_on: CarryOn
) -> Node:
    """The room during a match: the connection, the chat, the people and the invitation."""
    roster, host, me = visit.room.roster, visit.host, visit.room.member
    latecomer = host is None and me is not None and not me.seats
    return dialog(
        "room-dialog",
        say("Room {code}", code=visit.ticket.code),
        _connection(visit, carry_on),
        notices.mismatch(visit),
        roster is not None
        and h(
            "div.room-part",
            latecomer and labelled(say("What is your name?"), names.field()),
            chat,
            labelled(say("Players"), h("ul.company", _players(visit, roster))),
            watchers(visit, roster),
        ),
        h(
            "div.room-part",
            invitation,
            host is not None and settings(visit, host),
            leave_button(visit),
        ),
        close=visit.services.overlays.close_dialog,
    )


def person(visit: RoomVisit, member: Member | None, name: Node, *controls: Node) -> Element:
    """A row for a seat or a watcher, with the state of its device."""
    # The roster is the host's last word, so it never says that the host has gone.
    cut_off = visit.guest is not None and not visit.guest.joined
    hosts = visit.room.roster is not None and member is visit.room.roster.hosting
    away = member is None or not member.online or (cut_off and hosts)
    state = say("Not connected") if away else say("Connected")
    # A route means something only where some guest's is not the usual one.
    routes = visit.room.roster is not None and any(m.relayed for m in visit.room.roster.members)
    tags = member is not None and (
        # A host with neither a seat nor a name is already called that.
        hosts and (bool(member.seats) or any(member.names)) and h("span.tag", say("Host")),
        member.id == visit.room.me and h("span.tag", say("You")),
        routes and not (hosts or away or cut_off) and h("span.tag.route", ROUTES[member.relayed]),
    )
    return h(
        "li",
        h("span.presence", icon("wifi-off" if away else "user", state), cls=classes(away=away)),
        h("div.who", name, tags),
        controls,
    )


def remover(visit: RoomVisit, member: Member) -> Node:
    host, name = visit.host, name_of(visit.room, member)
    if host is None or member.id == host.me:
        return None
    question = say("Remove {name} from the room?", name=name)
    details = [say("That device cannot come back.")]
    ask = partial(
        visit.services.overlays.confirm,
        question,
        details,
        say("Remove"),
        partial(host.remove, member),
    )
    return icon_button(f"remove-member-{member.id}", "x", say("Remove {name}", name=name), ask)


def watchers(visit: RoomVisit, roster: Roster, *, own: Node = None) -> Node:
    """`own` stands in for this device's row."""
    rows = [
        own
        if own and member.id == visit.room.me
        else person(
            visit,
            member,
            player_name(name_of(visit.room, member)),
            _seat_giver(visit, member),
            remover(visit, member),
        )
        for member in roster.members
        if member.online and not member.seats
    ]
    return bool(rows) and labelled(say("Watching"), h("ul.company", rows))


def settings(visit: RoomVisit, host: Host) -> Node:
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
        not GAMES[roster.game].screens.is_party
        and labelled(
            TIME_LIMIT,
            choice("limit", TIME_LIMIT, LIMITS, roster.limit, host.set_limit),
            note=say("When it runs out, a bot plays until the player takes over again."),
        ),
        h(
            "div.room-switches",
            switch("locked", say("Lock the room"), roster.locked, partial(change, "locked")),
            visit.services.list_address is not None
            and switch(
                "listed",
                say("List it for anyone to join"),
                roster.listed,
                partial(change, "listed"),
            ),
            roster.listed and title,
        ),
    )


def leave_button(visit: RoomVisit) -> Element:
    if visit.host:
        label, question = say("Close the room"), say("Close the room?")
        detail = say("Everyone is sent away.")
    else:
        label, question = say("Leave the room"), say("Leave the room?")
        detail = say("You give up your place in it.")
    details = [detail]
    if visit.guest and visit.session and rated.is_committed(visit.session.save):
        details.append(say("This game is rated. If you come back to it, it will count as a loss."))
    ask = partial(visit.services.overlays.confirm, question, details, label, visit.leave)
    return button("leave-room", (icon("log-out"), label), ask, cls="quiet danger")


def after_the_game(visit: RoomVisit, show_chat: Action) -> Node:
    room, host = visit.room, visit.host
    members = room.roster.members if room.roster else []
    eager = tuple(name_of(room, member) for member in members if member.again)
    return (
        h(
            "p.note",
            bool(eager) and say("A rematch is wanted by {names}.", names=all_of(eager)),
            role="status",
        ),
        h(
            "div.row",
            button("room-chat", (icon("message-circle"), say("Chat")), show_chat),
            host is not None and button("to-lobby", say("Change seats or options"), host.to_lobby),
        ),
    )


def _connection(visit: RoomVisit, carry_on: CarryOn) -> Node:
    problem, guest, save = notices.cause(visit), visit.guest, visit.save
    if guest is None or guest.joined:
        return problem and h("p.problem", problem)
    stranded = save is not None and save.result is None
    return h(
        "div.room-trouble",
        h("p.problem", problem),
        not guest.ended and h("p.note", say("This page keeps trying, and your seat is kept.")),
        h("p.note", notices.outlook(guest)),
        notices.remedy(visit, guest),
        stranded and save is not None and carry_on.buttons(save),
    )


def _players(visit: RoomVisit, roster: Roster) -> Iterator[Element]:
    room, seats = visit.room, seats_of(visit.room)
    for index, name in enumerate(names_of(seats)):
        if seats[index].bot:
            continue
        owner = roster.owner(index)
        label: Node = player_name(name)
        if index in room.stand_ins:
            label = (label, h("span.tag", say("A bot plays")))
        yield person(
            visit,
            owner,
            label,
            _seat_control(visit, index, owner),
            owner is not None and owner.seats[0] == index and remover(visit, owner),
        )


def _seat_control(visit: RoomVisit, seat: int, owner: Member | None) -> Node:
    room, hosted = visit.room, visit.host and visit.host.hosted
    if owner is None and room.member and not room.member.seats:
        return button(f"claim-{seat}", say("Take the seat"), visit.do(room.claim, seat))
    away = owner is None or not owner.online
    if (
        hosted
        and not hosted.is_party
        and away
        and seat not in room.stand_ins
        and hosted.match.actors
    ):
        return button(
            f"stand-in-{seat}", say("Let a bot play"), partial(hosted.hand_to_bots, [seat])
        )
    return None


def _seat_giver(visit: RoomVisit, member: Member) -> Node:
    hosted = visit.host and visit.host.hosted
    if not hosted or not hosted.match.actors or not GAMES[hosted.match.game.id].screens.latecomers:
        return None

    return button(f"seat-{member.id}", say("Give a seat"), visit.do(hosted.add_seats, member))
