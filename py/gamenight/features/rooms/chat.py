"""A room's chat."""

from gamenight.engine.text import Text, say
from gamenight.features.rooms.names import name_of
from gamenight.features.rooms.visit import RoomVisit
from gamenight.net.chat import CHAT_LIMIT, ChatLine
from gamenight.ui.html import Element, classes, h
from gamenight.ui.widgets import icon, player_name, text_input

PREVIEW = 70


class Chat:
    def __init__(self, visit: RoomVisit) -> None:
        self._visit = visit
        self._draft = ""

    @property
    def unread(self) -> int:
        room, read = self._visit.room, self._visit.ticket.chat_read
        return sum(line.number > read and line.member != room.me for line in room.chat)

    def update(self, *, visible: bool) -> None:
        """Over a match, a new line shows briefly, since the chat itself is out of sight."""
        room, overlays = self._visit.room, self._visit.services.overlays
        if not room.chat:
            return
        ticket, line = self._visit.ticket, room.chat[-1]
        # A successor may lack the last lines, and give their numbers again.
        read = line.number if visible else min(ticket.chat_read, line.number)
        fresh = line.number > max(read, ticket.chat_heard)
        if (read, line.number) != (ticket.chat_read, ticket.chat_heard):
            ticket.chat_read, ticket.chat_heard = read, line.number
            self._visit.keep_ticket()
        if fresh and room.playing and line.member != room.me and not overlays.dialog:
            words = line.text if len(line.text) <= PREVIEW else line.text[:PREVIEW] + "…"
            overlays.tell(say("{name}: {words}", name=self._speaker(line), words=words))

    def render(self) -> Element:
        room = self._visit.room
        lines = [
            h(
                "p",
                player_name(self._speaker(line)),
                " ",
                h("bdi", line.text),
                cls=classes(own=line.member == room.me),
            )
            for line in room.chat
        ]
        field = text_input(
            "chat-text",
            say("Message"),
            self._draft,
            self._type,
            CHAT_LIMIT,
            placeholder=say("Message"),
        )
        send = h(
            "button.button.round",
            icon("send"),
            id="chat-send",
            type="submit",
            aria_label=say("Send"),
        )
        return h(
            "div.chat",
            h(
                "div.chat-lines",
                h("div", lines) if lines else h("p.note", say("Nobody has written yet.")),
                id="chat-lines",
                role="log",
                aria_label=say("Chat"),
                tabindex=0,
            ),
            h("form.room-line", field, send, id="chat", on_submit=self._submit),
        )

    def _speaker(self, line: ChatLine) -> Text | str:
        room = self._visit.room
        member = room.roster.member(line.member) if room.roster else None
        return line.name or (name_of(room, member) if member else say("Guest"))

    def _type(self, text: str) -> None:
        self._draft = text

    def _submit(self, _: object) -> None:
        def send() -> None:
            self._visit.room.write(self._draft[:CHAT_LIMIT])
            self._draft = ""

        if self._draft.strip():
            self._visit.do(send)()
