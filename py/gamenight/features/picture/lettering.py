"""Text as the outlines of the page's typeface, so that a picture needs no font."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from attrs import frozen

EM = 200
"""The units of an outline to a font's size."""
LEADING = 1.15
SHRINKING = (1, 0.92, 0.84, 0.76, 0.68)
"""The sizes that are tried before a text is cut short."""
ELLIPSIS = "…"


class Block(NamedTuple):
    lines: list[str]
    size: float


def letter_id(letter: str) -> str:
    return f"u{ord(letter):x}"


@frozen(eq=False)
class Typeface:
    advances: Mapping[str, int]

    def width(self, line: str) -> int:
        """A letter of another script is taken to be a square."""
        return sum(self.advances.get(letter, EM) for letter in line)

    def placed(self, line: str) -> Iterator[tuple[str, int]]:
        """Each letter with an outline and each stretch of other scripts, and where it begins.

        Such a stretch keeps its spaces, since its words may run from right to left.
        """
        kinds = "".join(c if c == " " else "a" if c in self.advances else "?" for c in line)
        x = 0
        for found in re.finditer(r"\?(?: *\?)*|.", kinds):
            part = line[found.start() : found.end()]
            if part != " ":
                yield part, x
            x += self.width(part)

    def fitted(self, text: str, size: float, room: float, most_lines: int) -> Block:
        """The text in lines that are no wider than the room."""
        words = unicodedata.normalize("NFC", text).split()
        for share in SHRINKING:
            limit = room * EM / (size * share)
            lines = self._wrapped(words, limit)
            if len(lines) <= most_lines and all(self.width(line) <= limit for line in lines):
                break
        lines[most_lines - 1 :] = [" ".join(lines[most_lines - 1 :])] * (len(lines) >= most_lines)
        return Block([self._cut(line, limit) for line in lines], size * share)

    def _wrapped(self, words: list[str], limit: float) -> list[str]:
        lines: list[str] = []
        for word in words:
            if lines and self.width(f"{lines[-1]} {word}") <= limit:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _cut(self, line: str, limit: float) -> str:
        if self.width(line) <= limit:
            return line
        left = limit - self.width(ELLIPSIS)
        for count, letter in enumerate(line):
            if (left := left - self.width(letter)) < 0:
                return line[:count].rstrip() + ELLIPSIS
        return line
