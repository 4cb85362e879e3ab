"""Reading a record's moves."""

from ..game import NO_MOVE
from .layout import (
    BOX,
    CALL,
    COLOUR_SHIFT,
    FOUL,
    GIVE,
    KIND_SHIFT,
    LETTERS,
    NONE,
    PASS,
    PASS_MOVE,
    PLACE,
    SKIP,
    SOY,
    VERBS,
    cell_at,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .deck import Deck

# Words are taken apart as bytes: for each piece of a string, MicroPython searches all its names.
MINUS, ZERO = 45, 48
_LETTERS = LETTERS.encode()


def read_number(word: str, lowest: int, highest: int) -> "int | None":
    signs = word.encode()
    digit = signs[-1] - ZERO if signs else -1
    if 0 <= digit <= 9 and len(signs) == 1 + (signs[0] == MINUS):
        number = -digit if len(signs) > 1 else digit
        if lowest <= number <= highest:
            return number
    return None


def read_card(word: str, turned: bool = False) -> int:
    """0 if there is no such card. A `turned` one has one more sign."""
    signs = word.encode()
    colour = _LETTERS.find(signs[:1])
    if len(signs) == 2 + turned and colour >= 0 and 1 <= signs[1] - ZERO <= 6:
        return colour << COLOUR_SHIFT | signs[1] - ZERO
    return 0


def read(words: "list[str]", players: int, deck: "Deck") -> int:
    """The move that a line names, or NO_MOVE."""
    kind = VERBS.index(words[0]) if words and words[0] in VERBS else NONE
    if kind in (PLACE, FOUL):
        if len(words) == 4:
            turned = words[1].endswith("'")
            card = read_card(words[1], turned)
            x, y = read_number(words[2], -BOX, BOX), read_number(words[3], -BOX, BOX)
            if card and x is not None and y is not None:
                return deck.laying(card, turned, cell_at(x, y), kind)
    elif kind == PASS:
        if len(words) == 1:
            return PASS_MOVE
    elif kind != NONE and len(words) == 2:
        word = words[1]
        if word == "none" and kind in (SKIP, CALL, GIVE):
            choice = NONE
        elif kind == SOY:
            choice = "abcd".find(word) if len(word) == 1 else -1
        elif kind == GIVE:
            choice = read_card(word) or -1
        else:
            choice = (read_number(word, 1, players) or 0) - 1
        if choice >= 0:
            return kind << KIND_SHIFT | choice
    return NO_MOVE
