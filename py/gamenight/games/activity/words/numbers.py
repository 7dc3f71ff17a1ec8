"""Numbers that are spelt out, turned into digits."""

import re
from collections.abc import Sequence

from gamenight.games.activity.words.forms import Forms

_VALUES = (*range(20), *range(20, 100, 10), *range(100, 1000, 100), 1000, 1_000_000)
# One word for each of the values. A slash parts other words for it, and a dash stands for none.
_NAMES = (
    """zero one/first two/second three/third four/fourth five/fifth six/sixth seven/seventh
    eight/eighth nine/ninth ten/tenth eleven/eleventh twelve/twelfth thirteen/thirteenth
    fourteen/fourteenth fifteen/fifteenth sixteen/sixteenth seventeen/seventeenth
    eighteen/eighteenth nineteen/nineteenth twenty/twentieth thirty/thirtieth forty/fortieth
    fifty/fiftieth sixty/sixtieth seventy/seventieth eighty/eightieth ninety/ninetieth
    hundred/hundredth - - - - - - - - thousand/thousandth million/millionth""",
    """ноль/нуль один/первый два/двое/второй три/трое/третий четыре/четверо/четвертый
    пять/пятеро/пятый шесть/шестеро/шестой семь/семеро/седьмой восемь/восьмой девять/девятый
    десять/десятый одиннадцать/одиннадцатый двенадцать/двенадцатый тринадцать/тринадцатый
    четырнадцать/четырнадцатый пятнадцать/пятнадцатый шестнадцать/шестнадцатый
    семнадцать/семнадцатый восемнадцать/восемнадцатый девятнадцать/девятнадцатый
    двадцать/двадцатый тридцать/тридцатый сорок/сороковой пятьдесят шестьдесят семьдесят
    восемьдесят девяносто сто/сотый двести триста четыреста пятьсот шестьсот семьсот восемьсот
    девятьсот тысяча миллион""",
    """нуль адзін/адна/адно/аднаго/адной/першы два/дзве/двух/дзвюх/двое/другі
    тры/трох/трое/трэці чатыры/чатырох/чацвера/чацверты пяць/пяці/пяцера/пяты
    шэсць/шасці/шасцера/шосты сем/сямі/семера/семы восем/васьмі/восьмы дзевяць/дзевяці/дзявяты
    дзесяць/дзесяці/дзясяты адзінаццаць/адзінаццаты дванаццаць/дванаццаты трынаццаць/трынаццаты
    чатырнаццаць/чатырнаццаты пятнаццаць/пятнаццаты шаснаццаць/шаснаццаты сямнаццаць/сямнаццаты
    васямнаццаць/васямнаццаты дзевятнаццаць/дзевятнаццаты дваццаць/дваццаты трыццаць/трыццаты
    сорак пяцьдзясят шэсцьдзясят семдзесят восемдзесят дзевяноста сто/соты дзвесце трыста
    чатырыста пяцьсот шэсцьсот семсот восемсот дзевяцьсот тысяча мільен""",
)
_NUMBERS = {
    name: value
    for language in _NAMES
    for value, names in zip(_VALUES, language.split(), strict=True)
    for name in names.split("/")
}
_ORDINAL = re.compile(r"(?<=[0-9])(?:st|nd|rd|th| ?(?:[аоыія]?[еяйх]|г[оа]|му?))\b")
_THOUSANDS = re.compile(r"(?<=[0-9]) (?=[0-9]{3}\b)")
_MULTIPLIERS = (100, 1000, 1_000_000)


def with_digits(words: Sequence[str], forms: Forms) -> list[str]:
    """“one hundred and first” and “101st” both become “101”."""
    result: list[str] = []
    total: int | None = None
    words = _THOUSANDS.sub("", _ORDINAL.sub("", " ".join(words))).split()
    values = [_value(word, forms) for word in words]
    for word, value, following in zip(words, values, [*values[1:], None], strict=False):
        if word in ("and", "и", "і") and total and total >= 100 and following:
            continue
        if value is None:
            result.append(word)
            total = None
        elif total and (joined := _joined(total, value)):
            result[-1] = str(total := joined)
        else:
            result.append(str(total := value))
    return result


def _value(word: str, forms: Forms) -> int | None:
    headwords = forms.headwords(word)
    names = [word] if word in _NUMBERS or word in headwords else sorted(headwords)
    return next((_NUMBERS[name] for name in names if name in _NUMBERS), None)


def _joined(total: int, value: int) -> int | None:
    """The number that goes on with this word, or None if the word starts another."""
    if value in _MULTIPLIERS and (count := total % value) and (value > 100 or count < 20):
        return total - count + count * value
    return total + value if value and total % 10 ** len(str(value)) == 0 else None
