"""Set files: a version line, the game, then the lines that the game's `Set` reads."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from picobento.core.errors import RecordError
from picobento.core.games import GAMES
from picobento.formats.files import parse_set
from picobento.formats.sets import SET_TITLE, SET_VERSION
from picobento.tools.replay import inputs

if TYPE_CHECKING:
    from picobento.core.game import Set

NAMES = {"bento": "Sushi Bento", "cubes": "Cubes"}

# What a printed set says of its own lines.
LEGENDS = {
    "card": "card NAME BARAN ARROWS SOY: edges are letters of NESW, - is no arrows, SOY is 0 to 4",
    "points": "points ROUND NETA GARI CARD: for a neta cube, a gari cube and a card left in hand",
    "gari": "The stock of gari, 0 to 12",
    "cube": "cube CUBE COUNT: eight corners of r b y g, a star such as *r, or k for black",
    "rummiks": "How many rummik's cubes lie outside the bag, 0 to 6",
}


def load(path: str | os.PathLike[str]) -> "tuple[str, Set]":
    """The game and the set in a file. A `UserError` gives the file, the line and the cause."""
    try:
        return parse_set(inputs.read_bytes(path, "a set"))
    except RecordError as error:
        raise inputs.refusal(path, str(error)) from None


def load_all(paths: Iterable[str | os.PathLike[str]]) -> "dict[str, Set]":
    """Each game's set, from at most one file for each."""
    sets: dict[str, Set] = {}
    files: dict[str, str] = {}
    for path in paths:
        game, own = load(path)
        if game in files:
            cause = f"a second set for {NAMES[game]}, after {files[game]}; give one a game"
            raise inputs.refusal(path, cause)
        sets[game], files[game] = own, os.fspath(path)
    return sets


def house(game: str) -> "Set":
    own = GAMES[game].new_set()
    own.check()
    return own


def write(game: str, own: "Set") -> str:
    """The whole set as a file, with a comment above each kind of line."""
    lines, legends = [f"{SET_TITLE} {SET_VERSION}", f"game {game}"], dict(LEGENDS)
    for line in own.lines(True):
        if legend := legends.pop(line.split()[0], ""):
            lines += ["", f"# {legend}"]
        lines.append(line)
    return "\n".join(lines) + "\n"
