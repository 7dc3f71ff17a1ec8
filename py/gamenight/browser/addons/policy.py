"""Narrows the page's Content-Security-Policy to the hosts that the settings name."""

from js import document

from gamenight.app.app import App
from gamenight.app.shell.content_policy import content_policy
from gamenight.browser.device import BrowserDevice


def attach(app: App, device: BrowserDevice) -> None:
    policy = document.createElement("meta")
    policy.httpEquiv = "Content-Security-Policy"
    policy.content = content_policy(device.settings, device.home)
    document.head.append(policy)
