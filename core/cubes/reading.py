"""Reads a move's line. A game that is only played never loads this."""

from ..game import NO_MOVE
from .layout import DONE, LEVELS, PLACE_SHIFT, REACH, SEAT_SHIFT, SLIP, SWAP
from .pieces import is_star, place_at, read_cube

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .position import Position


def parse(game: "Position", words: "list[str]") -> int:
    """The move that a line names, or NO_MOVE."""
    verb, count = words[0], len(words)
    if verb == "done" and count == 1:
        return DONE
    if verb == "swap" and count == 3:
        seat, cube = number(words[1]) - 1, read_cube(words[2])
        if 0 <= seat < game.players and cube >= 0 and is_star(cube):
            return SWAP | seat << SEAT_SHIFT | game.pieces.kind_of(cube)
    if verb in ("place", "slip") and count == 5:
        cube = read_cube(words[1])
        x, y, level = number(words[2]), number(words[3]), number(words[4])
        known = cube >= 0 and game.pieces.kind_of(cube) >= 0
        if known and abs(x) <= REACH and abs(y) <= REACH and 0 <= level < LEVELS:
            return (SLIP if verb == "slip" else 0) | place_at(x, y, level) << PLACE_SHIFT | cube
    return NO_MOVE


def number(word: str) -> int:
    """A small whole number, or one beyond every limit of the game if the word is none."""
    signs = word.encode()
    digits = signs[1:] if signs[:1] in (b"+", b"-") else signs
    return int(word) if len(digits) < 9 and digits.isdigit() else 1000
