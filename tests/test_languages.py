import re
from functools import cache

import pytest

from gamenight.games.registry import GAMES
from gamenight.tools.builder import locales
from tests.support.short_games import with_short_game
from tests.support.tab import Tab

TRANSLATED = sorted({"ru", "be", *(file.stem for file in locales.FOLDER.glob("*.po"))})
template = cache(locales.template)


def holes(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated_with_all_its_forms_and_placeholders(language):
    catalogue = locales.read(locales.FOLDER / f"{language}.po")
    faults = []
    for source in filter(lambda message: message.id, template()):
        message = catalogue.get(source.id, source.context)
        if message is None or message.fuzzy:
            faults.append(source.id)
        elif source.pluralizable:
            complete = len(message.string) == catalogue.num_plurals
            if not complete or any(
                not s or holes(s) != holes(source.id[1]) for s in message.string
            ):
                faults.append(source.id)
        elif not message.string or holes(message.string) != holes(source.id):
            faults.append(source.id)
    assert faults == []
    assert len(catalogue) == len(template())


def test_every_placeholder_is_given_a_value():
    faults = []
    for file, marker, call in locales.marked_texts():
        given = {keyword.arg for keyword in call.keywords} | ({"n"} if marker == "say_n" else set())
        unpacked = None in given
        if not unpacked and holes(call.args[locales.LITERALS[marker] - 1].value) != given:
            faults.append(f"{file}:{call.lineno}")
    assert faults == []


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("game", GAMES)
def test_no_english_shows_in_a_short_game(game, language):
    tab = Tab(**with_short_game(game, language))
    shown = set()
    while gold := tab.next_hint():
        spoken = re.findall(r'(?:aria-label|title|data-tip|placeholder)="([^"]*)"', tab.html)
        shown |= set(re.findall(r"[A-Za-z]{3,}", " ".join([tab.text, *spoken])))
        tab.click(gold)
    assert shown | set(re.findall(r"[A-Za-z]{3,}", tab.text)) <= {"Activity", "Enter", "Escape"}


def test_the_browsers_language_is_the_default_and_a_choice_is_remembered():
    tab = Tab(languages=("de", "be-BY", "ru"))
    assert tab.app.language.locale.code == "be"
    tab.click("language", "speak-ru")
    assert tab.reload().app.language.locale.code == "ru"


def test_switching_mid_game_loses_nothing_and_rewords_the_log():
    tab = Tab("?game=zoo&humans=1&lang=en")
    tab.click(tab.having("data-move")[0])
    tab.click("cell-0", "menu", "speak-ru", "menu-dialog-close")
    assert 'class="tried"' in tab.html
    tab.click("log")
    assert "Лео" in tab.text and "takes" not in tab.text
    assert tab.reload().app.language.locale.code == "ru"
