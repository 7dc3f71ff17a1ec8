"""A room's code, short enough to read out."""

import re

from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import say

LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""Without those that are mistaken for one another."""
CODE_LENGTH = 6
CODE = re.compile(f"[{LETTERS}]{{{CODE_LENGTH}}}")


def new_code(token: str) -> str:
    number, base = int(token, 16), len(LETTERS)
    return "".join(LETTERS[number // base**place % base] for place in range(CODE_LENGTH))


def read_code(text: str) -> str:
    """A code as someone may type it. Raises Refusal."""
    code = re.sub(r"[\s-]", "", text[:100]).upper()
    if not CODE.fullmatch(code):
        reason = say(
            "“{code}” is not a room’s code. A code has six letters and digits, such as K7QM2X.",
            code=excerpt(text),
        )
        raise Refusal(reason)
    return code
