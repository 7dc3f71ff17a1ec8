"""What a picture is made from, beside the game's own code. The builder writes these files."""

import json
from collections.abc import Callable
from typing import NamedTuple

from attrs import frozen

from gamenight.features.picture.lettering import Typeface
from gamenight.features.picture.styling import Styles

THEMES = ("light", "dark")
FOLDER = "pictures/"
LETTERS = f"{FOLDER}letters.json"


class Piece(NamedTuple):
    """A piece of art or a letter, as a definition in a document."""

    markup: str
    uses: list[str]


def kit_files(game: str) -> tuple[str, str]:
    return f"{FOLDER}{game}.json", LETTERS


def piece_id(folder: str, name: str) -> str:
    return f"{folder}-{name}"


@frozen(eq=False)
class Kit:
    styles: Styles
    typeface: Typeface
    pieces: dict[str, Piece]

    @staticmethod
    def read(game: str, file: Callable[[str], bytes]) -> "Kit":
        """Raises ValueError if a file is no JSON, as when a host sends a page in its place."""
        own, letters = (json.loads(file(name)) for name in kit_files(game))
        pieces = {id: Piece(*piece) for id, piece in (own["pieces"] | letters["pieces"]).items()}
        return Kit(Styles(own["rules"]), Typeface(letters["advances"]), pieces)

    def definitions(self, ids: list[str]) -> str:
        """These pieces, and all that they use."""
        wanted = list(dict.fromkeys(ids))
        for id in wanted:
            wanted += [used for used in dict.fromkeys(self.pieces[id].uses) if used not in wanted]
        return "".join(self.pieces[id].markup for id in wanted)
