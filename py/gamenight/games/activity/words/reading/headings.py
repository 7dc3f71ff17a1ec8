"""What people call the columns and sections of a word list, in English, Russian and Belarusian."""

import re
from enum import Enum, auto
from functools import lru_cache

from attrs import frozen

from gamenight.games.activity.rules.editions import PILES, Method


class Column(Enum):
    TASK = auto()
    NAME = auto()
    """Of a thing or of a person, so perhaps the tasks."""
    METHOD = auto()
    VALUE = auto()
    OTHER = auto()


@frozen
class Label:
    """The method and the value that a heading gives to the tasks under it."""

    method: Method | None = None
    value: int | None = None

    def __bool__(self) -> bool:
        return bool(self.method or self.value)

    def over(self, outer: "Label") -> "Label":
        return Label(self.method or outer.method, self.value or outer.value)


def _any_of(patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns.split()))


_COLUMNS = {
    Column.OTHER: _any_of(
        """id no nr num number index count time timestamp date created updated added by author user
        username player guest team e?mail address categor(y|ies) topic theme tags? group deck set
        notes? comments? hints? clues? taboos? forbidden banned definitions? meaning description
        translation back examples? language lang source url link image picture audio pos frequency
        length used year номер нумар время времени час дата автор аўтар кто хто добавил[аи]? дадаў
        имя
        імя фио игрок гулец команда каманда почт[аы] пошт[аы] категори[яи] катэгоры[яі] т[еэ]ма
        группа примечани[ея] заметк[аи] комментари[йи] заўвагі? каментар подсказк[аи] падказк[аі]
        табу запре[тщ].* забарон.* определение описание апісанне перевод пераклад пример язык мова
        ссылка"""
    ),
    Column.TASK: _any_of(
        """tasks? (key)?words? wordlist texts? phrases? terms? prompts? front vocabulary задани[еяй]
        заданн[еі] слов[оаы]? т[еэ]кст фраз[аыу] выражени[ея] выразы? т[еэ]рм[иі]ны?
        wort wörter begriffe? mots? palabras? palavras? słow[oa] hasł[oa] kelime"""
    ),
    Column.METHOD: _any_of("methods? mode type сп[оа]с[оа]б мет[оа]д тип тып"),
    Column.VALUE: _any_of(
        """values? points pile score difficulty levels? complexity значение ценность стоимость очки
        баллы стопка сложность уровень номинал значэнне каштоўнасць вартасць кошт ачкі балы стос
        стосік складанасць узровень"""
    ),
    Column.NAME: _any_of(
        """names? title items? entry entries cards? answers? questions? things? nouns? list concept
        english russian belarusian spanish french german polish en ru be column ideas?
        suggestions? названи[ея] назв[аы] наименование поняти[ея] загадк[аи] ответ
        адказ вопрос пытанне карточк[аи] картк[аі] список спіс английский
        русский белорусский англійская руская беларуская столбец"""
    ),
}
_METHODS = {
    Method.DRAW: _any_of(
        """draw drawings? sketch pictionary zeichnen malen
        рисование (на)?рисовать (на)?рису(й|йте|ем) рисун(ок|ки)
        маляванне (на)?маляваць (на)?малю(й|йце|ем) малюн(ак|кі)"""
    ),
    Method.EXPLAIN: _any_of(
        """explain explaining explanation describe describing speak speaking talk say erklären
        объяснение
        объясн(ять|ить|и|ите|яем) словами тлумачэнне (рас)?тлумач(ыць|ым|це)? словамі"""
    ),
    Method.MIME: _any_of(
        """mime miming pantomime act acting charades gestures show showing
        пантомима показ(ать|ывать|ываем)?
        покажи(те)? жест(ы|ами) пантаміма паказ(аць|ваць|ваем)? пакажы(це)? жэст(ы|амі)"""
    ),
}
_ADJECTIVE = "([оа]|[ыиі][йея]?|ая|ой|[оа]е)"
_LEVELS = {
    3: _any_of(f"easy simple beginner легк{_ADJECTIVE} прост{_ADJECTIVE}"),
    4: _any_of("medium normal moderate intermediate (сред|сярэд)н(е|ей|яй|ий|ие|яя|ее|і|ія|яе)"),
    5: _any_of(f"hard difficult advanced expert (сложн|трудн|складан|цяжк){_ADJECTIVE}"),
}
_FILLERS = _any_of(
    """to it out for very really super extra points? pts? p cells? kids children adults очень вельмі
    для на по па очк(о|а|ов) балл(а|ов)? б ачк(о|і|оў) бал(ы|аў)? сложности складанасці уровня
    игры гульні крокодила? детей взрослых"""
)
_TOPICS = _any_of(
    """animals? movies? films? books songs shows cartoons foods? drinks fruits vegetables objects
    things actions activities verbs nouns adjectives places countries cities people celebrities
    characters jobs professions occupations sports hobbies emotions nature music transport vehicles
    clothes clothing holidays idioms proverbs household misc miscellaneous other general technology
    животные фильмы кино книги песни мультфильмы сказки еда напитки фрукты овощи предметы вещи
    действия глаголы существительные прилагательные места страны города люди знаменитости персонажи
    профессии спорт эмоции природа музыка транспорт одежда праздники пословицы разное техника
    жывёлы жывелы фільмы кнігі ежа прадметы месцы краіны гарады прафесіі прырода рознае"""
)
_TITLE = re.compile(
    r".*\b(words|word ?list|charades|pictionary|codenames|слова|слов|словы|слоў)\b.*"
    r"|(category|topic|theme|категория|тема|катэгорыя|тэма): .+"
    r"|(round|set|part|pack|page|раунд|набор|часть|страница) \d+",
    re.IGNORECASE,
)
_PLAIN_HEADINGS = _any_of(
    r"""names? titles? items? entry entries column\s?\d+ названи[ея] назв[аы] наименование
    поняти[ея]"""
)
_NUMBER = re.compile(r"\+?0*([0-9])(?:[.,]0*)?(?:[eE]\+?0+)?")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_CAMEL_CASE = re.compile("(?<=[a-z])(?=[A-Z])")
SHORT_HEADING = 3
"""Words. A longer heading is a form's question, which may mention anything."""


def column_named(cell: str) -> Column | None:
    """A remark in brackets is passed over, as in “Value (3–5):”."""
    words = [word for word in _words(cell.partition("(")[0]) if not word.isdigit()]
    if cell in ("#", "№") or words == ["your", "name"]:
        return Column.OTHER
    named = [kind for kind, names in _COLUMNS.items() if any(map(names.fullmatch, words))]
    if Column.TASK in named and len(words) > SHORT_HEADING:
        return Column.TASK
    # “Word difficulty” holds no words.
    return next(
        (kind for kind in named if kind is not Column.TASK or named[1:2] in ([], [Column.NAME])),
        None,
    )


def is_column_name(cell: str) -> bool:
    """Whether the cell is such a name and no more, unlike the task “time machine”."""
    words = _words(cell.partition("(")[0])
    kept = [
        w for w in words if not w.isdigit() and w not in ("your", "the", "ваше", "ваша", "отметка")
    ]
    known = all(any(names.fullmatch(word) for names in _COLUMNS.values()) for word in kept)
    return cell in ("#", "№") or (bool(kept) and known)


def is_topic(text: str) -> bool:
    """Such as “Animals” or “Food and drinks”. Alone, it may as well be a task."""
    words = [word for word in _words(text) if word not in ("and", "и", "і", "tv", "famous")]
    return bool(words) and all(map(_TOPICS.fullmatch, words))


def is_title(text: str) -> bool:
    """Such as “Party words” or “Round 2”, which are seldom tasks."""
    return not text[:1].islower() and _TITLE.fullmatch(text) is not None


def heads_a_list(cell: str) -> bool:
    """Whether a list's first line is a heading, however the rest is written. “Card” is not."""
    if column_named(cell) is Column.TASK and is_column_name(cell):
        return cell.casefold() != "front"
    return is_title(cell) or _PLAIN_HEADINGS.fullmatch(cell.casefold()) is not None


@lru_cache(maxsize=1024)
def label_of(cell: str) -> Label:
    """What “Draw”, “4 points” or “Hard words to mime” names. Empty if it says anything else."""
    if number := _NUMBER.fullmatch(cell):
        return Label(value=int(number[1]) if int(number[1]) in PILES else None)
    methods, values, numbers = set(), set(), set()
    for word in _words(cell):
        if method := next((m for m, names in _METHODS.items() if names.fullmatch(word)), None):
            methods.add(method)
        elif value := next((v for v, names in _LEVELS.items() if names.fullmatch(word)), None):
            values.add(value)
        elif word.isdecimal() and len(word) < 6:
            numbers.add(int(word))
        elif not _FILLERS.fullmatch(word) and column_named(word) in (None, Column.OTHER):
            return Label()
    if len(methods) > 1 or len(values) > 1:
        return Label()
    if not values and re.search("level|уровень|узровень", cell.casefold()):
        numbers = {number + 2 for number in numbers}  # levels count from 1
    return Label(min(methods, default=None), min(values or numbers & {*PILES}, default=None))


def _words(cell: str) -> list[str]:
    return _WORD.findall(_CAMEL_CASE.sub(" ", cell).casefold().replace("ё", "е"))
