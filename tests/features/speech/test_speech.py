"""Prompts read aloud."""

from gamenight.features.speech.feature import Speech
from tests.support.tab import Tab

HUNT = "?game=hunt&humans=2&seed=3"
ROLL = "Tap the dice to roll them."


class Voices:
    """It notes what is said, with None for silence."""

    def __init__(self, *languages):
        self.known, self.said, self.changed = frozenset(languages), [], None

    def attach(self, app):
        app.install(Speech(self._open, app.language, app.preferences).declare())

    def _open(self, changed):
        self.changed = changed
        return self

    def languages(self):
        return self.known

    def speak(self, sentence, language):
        self.said.append(sentence if language in self.known else None)

    def hush(self):
        self.said.append(None)


def speaking(address=HUNT, *languages):
    voices = Voices("en", *languages)
    tab = Tab(address, voices.attach)
    tab.click("menu", "speech", "menu-dialog-close")
    return tab, voices


def test_the_voices_are_left_alone_until_the_switch_shows():
    voices = Voices("en")
    tab = Tab(HUNT, voices.attach)
    tab.click("roll")
    assert voices.changed is None
    tab.click("menu")
    assert voices.changed
    assert not any(voices.said)


def test_each_new_prompt_and_each_refusal_is_spoken_once():
    tab, voices = speaking()
    tab.click("roll", "table")
    first, *rest = voices.said
    assert first.endswith(ROLL)
    assert rest == ["Tap a marked disc, or drag it.", "Tap a disc or a die first."]


def test_leaving_the_game_or_switching_off_silences_it():
    for clicks in (("home",), ("menu", "speech")):
        tab, voices = speaking()
        tab.click(*clicks)
        assert voices.said[-1] is None


def test_it_speaks_the_pages_language():
    _, voices = speaking(HUNT + "&lang=ru", "ru")
    assert "Нажмите на кубики" in voices.said[-1]


def test_without_a_voice_for_the_language_the_switch_says_so():
    tab = Tab("?game=hunt&pair=1", Voices("ru").attach)
    assert "no voice of its own for this language" in tab.text
    assert ("speech", "click") not in tab.handlers


def test_after_a_reload_the_prompt_waits_for_voices_that_come_late():
    tab, voices = speaking()
    voices.known, voices.said = frozenset(), []
    tab.reload()
    assert not any(voices.said)
    voices.known = frozenset({"en"})
    voices.changed()
    assert voices.said[-1].endswith(ROLL)


def childs_first_roll(language):
    voices = Voices(language)
    tab = Tab(f"?game=hunt&pair=1&seed=1&lang={language}", voices.attach)
    tab.click("alone-True", "speech", "start")
    tab.click(tab.next_hint())
    tab.next_hint()
    return tab, voices


def test_a_child_hears_the_hint():
    tab, voices = childs_first_roll("en")
    assert voices.said[-1].startswith(("Go to disc", "Drag disc"))
    assert voices.said[-1] in tab.text


def test_a_child_is_addressed_familiarly():
    _, voices = childs_first_roll("ru")
    *_, roll, hint = filter(None, voices.said)
    assert roll == "Твой ход! Нажми на кубики."
    assert hint.startswith(("Иди ", "Перетащи ", "Положи "))


def test_other_games_offer_no_speech():
    tab = Tab("?game=zoo&bots=easy", Voices("en").attach)
    tab.click("menu")
    assert not tab.has("speech")
