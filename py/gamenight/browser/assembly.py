"""Which services each feature gets. It imports nothing of the browser, so tests use it too."""

from collections.abc import Callable

from gamenight.app.app import App
from gamenight.app.shell.feature import Feature
from gamenight.features.backup import feature as backup
from gamenight.features.backup.erasure import ErasureNotice, SafariPlace
from gamenight.features.backup.space import StorageSpace
from gamenight.features.bot_suggestion.feature import BotSuggestion
from gamenight.features.daily.feature import Daily
from gamenight.features.daily.services import DailyServices
from gamenight.features.exercise.services import ExerciseServices
from gamenight.features.lessons.feature import Lessons
from gamenight.features.lessons.services import LessonServices
from gamenight.features.profile.feature import Profile
from gamenight.features.profile.services import ProfileServices
from gamenight.features.puzzles.feature import PuzzleFeature
from gamenight.features.review.feature import Review
from gamenight.features.review.services import ReviewServices
from gamenight.features.rooms.feature import Rooms
from gamenight.features.rooms.services import Fetch, RoomServices
from gamenight.features.share import feature as share
from gamenight.ports.google import Google
from gamenight.ports.peers import Network, PeerServer
from gamenight.progress.learning import Learning
from gamenight.ui.widgets import Action


def progress(
    app: App, google: Callable[[], Google | None], place: SafariPlace | None = None
) -> list[Feature]:
    space = StorageSpace(app.device, place)
    shared = (app.device, app.navigator, app.overlays, app.language, app.preferences)
    profile = Profile(ProfileServices(*shared, app.saves, app.events, space, google))
    features = [backup.declare(space, app.device, app.navigator), profile.declare()]
    features.append(BotSuggestion(app.saves, app.launcher).declare())
    learning = Learning(app.device, app.events)
    features.append(Daily(DailyServices(*shared, app.launcher, app.saves, learning)).declare())
    if place:
        features.append(
            ErasureNotice(place, app.device.storage, app.navigator, app.saves).declare()
        )
    return features


def rooms(
    app: App, connect: Callable[[PeerServer], Network], fetch: Fetch, renew: Action
) -> Feature:
    shared = (app.device, app.navigator, app.overlays, app.language, app.preferences)
    services = RoomServices(*shared, app.launcher, app.saves, app.events, connect, fetch, renew)
    return Rooms(services, app.routes.setup).declare()


def puzzles(app: App) -> Feature:
    """Before the review, which takes any other link that carries a record."""
    return PuzzleFeature(_exercise_services(app)).declare()


def lessons(app: App) -> Feature:
    learning = Learning(app.device, app.events)
    shared = _exercise_services(app), app.language, app.saves
    return Lessons(LessonServices(*shared, learning, app.launcher)).declare()


def _exercise_services(app: App) -> ExerciseServices:
    return ExerciseServices(app.device, app.navigator, app.overlays, app.preferences, app.events)


def sharing(app: App) -> list[Feature]:
    shared = (app.device, app.navigator, app.overlays, app.language)
    review = Review(
        ReviewServices(*shared, app.preferences, app.launcher, app.saves, app.think, app.events)
    )
    return [share.declare(*shared, app.think), review.declare()]
