"""What the app says between and over its pages: waiting, asking, and owning up to a fault."""

from collections.abc import Callable, Sequence

from attrs import frozen

from gamenight.app.shell.page import Page
from gamenight.engine.text import Text, say
from gamenight.ports.device import Device
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, button, dialog, icon, icon_button


@frozen(eq=False)
class Toast:
    text: Text
    link: Node = None
    lasting: bool = False

    def render(self, dismiss: Action) -> Node:
        close = icon_button("toast-close", "x", say("Close"), dismiss)
        return h("div.toast", h("p", self.text, " ", self.link), close, id="toast")


@frozen
class Confirmation:
    question: Text
    details: Sequence[Text | None]
    yes: Text
    then: Callable[[], object]
    close: Action

    def render(self) -> Node:
        def agree() -> None:
            self.close()
            self.then()

        return dialog(
            "confirm",
            self.question,
            (h("p", detail) for detail in self.details if detail),
            foot=h(
                "div.row",
                button("confirm-no", say("Cancel"), self.close),
                button("confirm-yes", self.yes, agree, cls="primary"),
            ),
            close=self.close,
        )


class LoadingPage(Page):
    retry: Action | None = None
    reload: Action | None = None
    """Both are set once the download has failed. Only a reload helps if the site has changed."""

    def render(self) -> Node:
        if self.retry is None:
            return h("div.notice", h("div.spinner"), h("p", say("Loading…")), role="status")
        return h(
            "div.notice",
            h("p", say("A part of the page could not be loaded. Check the connection.")),
            button("retry", say("Try again"), self.retry, cls="primary"),
            button("reload", say("Reload"), self.reload),
            role="alert",
        )


class CrashPage(Page):
    title = say("Something went wrong")

    def __init__(self, report: str, device: Device, reopen: Action) -> None:
        self.report = report
        self._device = device
        self._reopen = reopen
        self._copied: bool | None = None

    def render(self) -> Node:
        def copied(ok: bool) -> None:
            self._copied = ok

        outcome = {True: say("Copied."), False: say("Select the text and copy it by hand.")}
        return h(
            "div.sheet",
            h("p", say("That was a fault in Game Night, not yours. Your game is safe.")),
            h(
                "div.row",
                button("reopen", say("Carry on"), self._reopen, cls="primary"),
                button(
                    "copy-report",
                    (icon("copy"), say("Copy the report")),
                    lambda: self._device.copy(self.report, copied),
                ),
                h("span", self._copied is not None and outcome[self._copied], role="status"),
            ),
            h("pre.report", self.report, id="report", tabindex=0),
        )
