"""The judge with the real word forms."""

import csv
from functools import cache
from pathlib import Path

from gamenight.games.activity.words import clues
from gamenight.games.activity.words.forms import Forms, forms_asset
from gamenight.games.activity.words.spelling import language_of
from gamenight.tools.site_files import read_asset

CASES = Path(__file__).parent / "cases"
"""Model-written and model-labelled."""


@cache
def forms_of(language):
    return Forms.read(read_asset(forms_asset(language)))


def giveaway(clue, task, language="en"):
    return clues.giveaway(clue, task, forms_of(language_of(task, language)))


def cases(name):
    return list(csv.reader((CASES / name).read_text("utf-8").splitlines()[1:], delimiter="\t"))
