"""The text of a file, however it was saved."""

import codecs
import re

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_CYRILLIC = "[А-Яа-яЁёІіЎў]"


def decode(content: bytes) -> str:
    """Raises Refusal if the file is not text, or its encoding cannot be told."""
    if content.startswith(_DOCUMENTS):
        raise Refusal(say("This is a spreadsheet or a document. Save it as CSV or plain text."))
    try:
        text = content.decode(_encoding(content)).rstrip("\x1a")
    except UnicodeDecodeError:
        raise _unreadable() from None
    if _CONTROL.search(text):
        raise Refusal(say("This is not a text file. Save the list as CSV or plain text."))
    return text


def _encoding(content: bytes) -> str:
    for mark, name in _MARKS:
        if content.startswith(mark):
            return name
    # In UTF-16, every other byte is 0 for Latin letters and 4 for Cyrillic ones.
    for name, high in (("utf-16-le", content[1::2]), ("utf-16-be", content[::2])):
        if high.count(0) + high.count(4) > len(high) / 2:
            return name
    as_utf8 = content.decode(errors="replace")
    broken = as_utf8.count("\ufffd")
    sound = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - broken
    return "utf-8" if sound >= broken else _code_page(content)


def _code_page(content: bytes) -> str:
    """Windows-1251, unless its letters would stand alone in Latin words, as é does in café."""
    runs = len(re.findall(rb"[\x80-\xff]{3}", content))
    if len(re.findall(rb"[a-hj-z][\x80-\xff]|[\x80-\xff][a-hj-z]", content)) > runs:
        return "cp1252"
    # The DOS, Mac and KOI8 pages turn into Serbian letters and odd signs, or swap the case.
    text = content.decode("cp1251", errors="replace")
    odd = len(re.findall("[ЂЃЉЊЌЋЏђљњќћџЈЅјѕҐ¤¦§©¬®]", text))
    letters = len(re.findall(_CYRILLIC, text))
    inverted = len(re.findall(r"\b[а-я][А-Я]{2}", text))
    if runs and (odd * 20 > letters or inverted * 50 > letters):
        raise _unreadable()
    return "cp1251"


def _unreadable() -> Refusal:
    return Refusal(say("The text is damaged, or its encoding is unknown. Save it as UTF-8."))
