"""What every hint must keep to, in each language."""

import io
import re
from functools import cache
from gettext import GNUTranslations

from babel.messages.mofile import write_mo

from gamenight.engine.text import ENGLISH
from gamenight.tools.builder import locales

LONGEST_HINT = 115
"""In characters: three lines of Leo's bubble on a phone."""


@cache
def catalogues():
    def compiled(code):
        buffer = io.BytesIO()
        write_mo(buffer, locales.read(locales.FOLDER / f"{code}.po"))
        return GNUTranslations(io.BytesIO(buffer.getvalue()))

    return {"en": ENGLISH, "ru": compiled("ru"), "be": compiled("be")}


def check_hint(step):
    """It has a reason, and with its move it makes at most two short sentences."""
    assert step.reasons and step.rule
    for catalogue in catalogues().values():
        for sentence in filter(None, (step.action, *step.reasons)):
            assert re.fullmatch(r"[^.!?:{}]+[.!]", worded := sentence.worded(catalogue)), worded
            assert worded[0].isupper(), worded
        hint = " ".join(sentence.worded(catalogue) for sentence in step.words)
        assert len(hint) <= LONGEST_HINT, hint
