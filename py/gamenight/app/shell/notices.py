"""The pages that stand in for another: while it loads, or if it is refused or has crashed."""

from gamenight.app.shell.page import Page
from gamenight.engine.text import Text, say
from gamenight.ports.device import Files
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import COPY_OUTCOMES, Action, button, icon, picture

NOT_LOADED = say("A part of the page could not be loaded. Check the connection.")


class LoadingPage(Page):
    retry: Action | None = None
    reload: Action | None = None
    """Both are set once the download has failed. Only a reload helps if the site has changed."""

    def render(self) -> Node:
        if self.retry is None:
            return h("div.notice", h("div.spinner"), h("p", say("Loading…")), role="status")
        return h(
            "div.notice",
            picture("leo-worried"),
            h("p", NOT_LOADED),
            button("retry", say("Try again"), self.retry, cls="primary"),
            button("reload", say("Reload"), self.reload),
            role="alert",
        )


class RefusedPage(Page):
    """For an embed, whose reader did not ask for the home screen."""

    def __init__(self, reason: Text, go_home: Action) -> None:
        self._reason = reason
        self._go_home = go_home

    def render(self) -> Node:
        return h(
            "div.notice",
            picture("leo-worried"),
            h("p", self._reason, id="refusal", role="alert"),
            button("leave", say("All games"), self._go_home),
        )


class CrashPage(Page):
    title = say("Something went wrong")

    def __init__(self, report: str, files: Files, reopen: Action) -> None:
        self.report = report
        self._files = files
        self._reopen = reopen
        self._copied: bool | None = None

    def render(self) -> Node:
        def copied(ok: bool) -> None:
            self._copied = ok

        return h(
            "div.sheet.paper",
            h("p", say("That was a fault in Game Night, not yours. Your game is safe.")),
            h(
                "div.row",
                button("reopen", say("Carry on"), self._reopen, cls="primary"),
                button(
                    "copy-report",
                    (icon("copy"), say("Copy the report")),
                    lambda: self._files.copy(self.report, copied),
                ),
                h("span", self._copied is not None and COPY_OUTCOMES[self._copied], role="status"),
            ),
            h("pre.report", self.report, id="report", tabindex=0),
        )
