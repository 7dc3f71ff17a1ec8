"""Which services each feature gets. It imports nothing of the browser, so tests use it too."""

from collections.abc import Callable

from gamenight.app.app import App
from gamenight.app.pages.home import HomePage
from gamenight.app.services import Services
from gamenight.app.shell.feature import Feature
from gamenight.features.backup import feature as backup
from gamenight.features.backup.erasure import ErasureNotice, SafariPlace
from gamenight.features.backup.space import StorageSpace
from gamenight.features.bot_suggestion.feature import BotSuggestion
from gamenight.features.daily.feature import Daily
from gamenight.features.lessons.feature import Lessons
from gamenight.features.profile.feature import Profile
from gamenight.features.profile.services import ProfileServices
from gamenight.features.puzzles.feature import PuzzleFeature
from gamenight.features.review.feature import Review
from gamenight.features.rooms.feature import Rooms
from gamenight.features.rooms.services import Fetch, RoomServices
from gamenight.features.share import feature as share
from gamenight.ports.google import Google
from gamenight.ports.peers import Network, PeerServer
from gamenight.ui.widgets import Action


def progress(
    app: App, google: Callable[[], Google | None], place: SafariPlace | None = None
) -> list[Feature]:
    space = StorageSpace(app.device, place)
    profile = Profile(ProfileServices(app, space, google))
    features = [backup.declare(space, app.device, app.navigator), profile.declare()]
    features.append(BotSuggestion(app.saves, app.launcher).declare())
    features.append(Daily(Services(app)).declare())
    if place:
        features.append(
            ErasureNotice(place, app.device.storage, app.navigator, app.saves).declare()
        )
    return features


def rooms(
    app: App, connect: Callable[[PeerServer], Network], fetch: Fetch, renew: Action
) -> Feature:
    return Rooms(RoomServices(app, connect, fetch, renew), app.routes.setup).declare()


def puzzles(app: App) -> Feature:
    """Before the review, which takes any other link that carries a record."""
    return PuzzleFeature(Services(app)).declare()


def lessons(app: App) -> Feature:
    return Lessons(Services(app)).declare()


def sharing(app: App) -> list[Feature]:
    services = Services(app)
    return [share.declare(services), Review(services).declare()]


def load_latest_game(app: App) -> None:
    """While the home screen is being read, since that game is the likeliest to be opened."""
    if isinstance(app.navigator.page, HomePage) and (saves := app.saves.readable()):
        entry = saves[0].entry
        entry.code.load(app.device, lambda _: entry.game, failed=lambda: None)
