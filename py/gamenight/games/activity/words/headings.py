"""What people call the columns of a word list, and the methods and values in them."""

import re
from enum import Enum, auto
from typing import TypeVar

from gamenight.games.activity.rules.figures import PILES, Method

T = TypeVar("T")


class Column(Enum):
    TASK = auto()
    METHOD = auto()
    VALUE = auto()


def _index(names: dict[T, str]) -> dict[str, T]:
    return {name: meaning for meaning, listed in names.items() for name in listed.split()}


SURE_HEADINGS = frozenset({"task", "tasks", "задание", "задания", "заданне", "заданні"})
"""Headings that are not likely to be meant as tasks, as “word” may be."""

_COLUMNS = _index(
    {
        Column.TASK: " ".join(SURE_HEADINGS)
        + " word words text phrase term слово слова словы текст тэкст фраза выражение выраз",
        Column.METHOD: "method methods mode type способ метод тип спосаб метад тып",
        Column.VALUE: """value values points pile score difficulty level
            значение ценность стоимость очки баллы стопка сложность уровень номинал
            значэнне каштоўнасць вартасць кошт ачкі балы стос стосік складанасць узровень""",
    }
)
_METHODS = _index(
    {
        Method.DRAW: """draw drawing sketch рисование рисовать нарисовать нарисуй рисуй рисунок
            маляванне маляваць намаляваць намалюй малюй малюнак""",
        Method.EXPLAIN: """explain explaining explanation describe speak talk
            объяснение объяснять объяснить объясни словами
            тлумачэнне тлумачыць растлумачыць растлумач словамі""",
        Method.MIME: """mime miming pantomime act acting charades
            пантомима показ показать показывать покажи жесты жестами
            пантаміма паказ паказаць паказваць пакажы жэсты жэстамі""",
    }
)
_LEVELS = _index(
    {3: "easy легко легка", 4: "medium normal средне сярэдне", 5: "hard сложно трудно складана"}
)
_VALUE = re.compile(r"\+?0*([0-9])(?:[.,]0*)?(?:[eE]\+?0+)?(?: ?[^\W\d]+\.?)?")


def column_named(cell: str) -> Column | None:
    """A remark in brackets and a closing colon are passed over, as in “Value (3–5):”."""
    return _COLUMNS.get(_key(cell.partition("(")[0]))


def method_named(cell: str) -> Method | None:
    words = _key(cell).split()
    named = {_METHODS.get(word) for word in words}
    return named.pop() if len(named) == 1 else None


def value_named(cell: str) -> int | None:
    number = _VALUE.fullmatch(cell)
    value = int(number[1]) if number else _LEVELS.get(_key(cell))
    return value if value in PILES else None


def _key(cell: str) -> str:
    return cell.casefold().replace("ё", "е").strip(" :*._#")
