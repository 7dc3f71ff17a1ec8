"""Typed guesses and clues: the form that sends them, and their feed."""

from functools import partial

from gamenight.engine.refusal import Refusal
from gamenight.engine.seats import tidy
from gamenight.engine.text import say
from gamenight.games.activity.referee.notes import NEAR, STOPPED, TIP, Remark, remarks_in
from gamenight.games.activity.rules.editions import CLUE_LIMIT, CLUES, Method
from gamenight.games.activity.rules.moves import Verdict
from gamenight.games.activity.screens.roles import Roles
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import choice, icon, icon_button, picture, player_name, text_input


class GuessForm:
    """One turn's field for typing."""

    def __init__(self) -> None:
        self._typed = ""
        self._sent = ""
        self._speaker: int | None = None

    def form(self, roles: Roles) -> Node:
        """A guesser's field, or an explaining presenter's if others are at their own devices."""
        board, colour = roles.board, roles.view.colour
        if not roles.live:
            return None
        if roles.presenting and not roles.solo:
            explains = colour is not None and colour.method is Method.EXPLAIN
            speakers, label = [board.presenter] * (explains and roles.apart), say("Type a clue")
        else:
            speakers = list({board.team_of(s): s for s in reversed(roles.guessers)}.values())
            label = say("Type a guess")
        if not speakers:
            return None
        speaker = self._speaker if self._speaker in speakers else min(speakers)
        teams = {seat: roles.team(board.team_of(seat) or 0) for seat in sorted(speakers)}
        speak = partial(setattr, self, "_speaker")
        send = partial(self._send, roles, speaker)
        return h(
            "form.say",
            len(teams) > 1 and choice("speaker", say("Who guesses"), teams, speaker, speak),
            text_input(
                "say",
                label,
                self._draft(roles),
                self._type,
                CLUE_LIMIT,
                placeholder=label,
                enterkeyhint="send",
                autocapitalize="off",
            ),
            icon_button("send", "send-horizontal", say("Send"), send),
            id="say-form",
            on_submit=lambda _: send(),
        )

    def _draft(self, roles: Roles) -> str:
        """A clue that the host has stopped comes back for editing."""
        remarks = remarks_in(roles.scene.notes, len(roles.names)) if self._sent else ()
        stopped = any(remark.kind == STOPPED and remark.text == self._sent for remark in remarks)
        return self._sent if stopped else self._typed

    def _type(self, text: str) -> None:
        self._typed, self._sent = text[:CLUE_LIMIT], ""

    def _send(self, roles: Roles, seat: int) -> None:
        from gamenight.games.activity.words.clues import check_clue

        text = self._draft(roles)
        try:
            if seat == roles.board.presenter and roles.secret:
                check_clue(text, roles.secret[0].text)
        except Refusal as refusal:
            roles.scene.refuse(refusal)
        else:
            self._typed, self._sent = "", tidy(text, CLUE_LIMIT)
            roles.seat(seat).signal({"say": text})


def clues(given: tuple[str, ...]) -> Element:
    """What the solo's team-mate has said so far."""
    lines = (
        h("li", given[n], id=f"clue-{n + 1}")
        if n < len(given)
        else h("li.unsaid", "…", aria_hidden="true")
        for n in range(CLUES)
    )
    return h(
        "div.clues", picture("activity/robot", cls="character"), h("ol", lines, aria_live="polite")
    )


def feed(roles: Roles) -> Element:
    """Newest first. Whoever gives the verdict can accept a guess that the comparison did not."""
    remarks = remarks_in(roles.scene.notes, len(roles.names))
    label = say("Typed guesses and clues")
    blank = say("Your guesses show here.") if roles.solo else label
    return h(
        "div.feed",
        h("ol", (_remark(roles, remark) for remark in reversed(remarks))),
        not remarks and h("p.empty", blank, aria_hidden="true"),
        id="feed",
        role="log",
        aria_label=label,
        tabindex=0,
    )


def _remark(roles: Roles, remark: Remark) -> Element:
    accept = None
    if roles.judging and not roles.solo and remark.kind not in (TIP, STOPPED):
        accept = icon_button(
            f"accept-{remark.number}",
            "thumbs-up",
            say("Accept “{guess}”", guess=remark.text),
            partial(roles.decide, Verdict(roles.board.team_of(remark.seat))),
            data_move=True,
            data_final=True,
        )
    return h(
        "li",
        h(
            "p",
            not roles.solo and player_name(roles.names[remark.seat]),
            h("bdi.words", remark.text),
        ),
        remark.kind == NEAR and h("span.tag.red", icon("flame"), say("Close!")),
        remark.kind == STOPPED and h("span.tag.red", say("Not sent: it gives the task away")),
        accept,
        id=f"said-{remark.number}",
        cls=f"team-{roles.board.team_of(remark.seat)} " + classes(tip=remark.kind == TIP),
    )
