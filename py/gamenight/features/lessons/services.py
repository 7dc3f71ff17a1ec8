"""What the lessons need of the app."""

from typing import NamedTuple

from gamenight.app.pages.launcher import Launcher
from gamenight.app.shell.language import Language
from gamenight.features.exercise.services import ExerciseServices
from gamenight.progress.learning import Learning
from gamenight.session.store import SaveStore


class LessonServices(NamedTuple):
    exercise: ExerciseServices
    language: Language
    saves: SaveStore
    learning: Learning
    launcher: Launcher
