"""What a table asks of a view, so that it takes no move apart and restates no rule."""

from array import array

from .contact import squares
from .layout import (
    BELOW,
    CUBE,
    DONE,
    ENTRY,
    KIND,
    PLACE_SHIFT,
    PLACEMENT,
    RUMMIK,
    SLIP,
)
from .pieces import corner, level_of, place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game

    # A face's number, then the colours of its squares in reading order, and those that they meet.
    Contact = tuple[int, bytearray, bytearray]

NOTHING = 4  # in place of a colour: the square meets no cube


def is_placement(move: int) -> bool:
    return move >= PLACEMENT


def is_swap(move: int) -> bool:
    return DONE < move < PLACEMENT


def swapped_kind(swap: int) -> int:
    return swap & KIND


def placed(cube: int, like: int) -> int:
    """The placement of a cube on the place of another placement."""
    return place_of(like) << PLACE_SHIFT | cube & CUBE


def slipped(move: int) -> int:
    return move | SLIP


def level(move: int) -> int:
    return level_of(place_of(move))


def fitting(view: "Game", kind: int) -> "array[int]":
    """A placement for each place that a kind fits."""
    moves = array("I", range(view.places[0] // ENTRY))
    return moves[: view.fits(kind, moves)]


def fitting_kinds(view: "Game", kinds: "list[int]") -> "list[int]":
    moves = array("I", range(view.places[0] // ENTRY))
    return [kind for kind in kinds if view.fits(kind, moves)]


def contacts(view: "Game", move: int) -> "list[Contact]":
    """The faces that would touch cubes. A side is read from the top, and from the north-west."""
    found: list[Contact] = []
    for face, number, colour in squares(view, place_of(move)):
        axis = face & 1 if face < BELOW else 2
        corners = (b"\4\5\0\1\6\7\2\3", b"\4\6\0\2\5\7\1\3", b"\0\1\2\3\4\5\6\7")[axis]
        corners = corners[4:] if number >> (1, 0, 2)[axis] & 1 else corners[:4]
        if not found or found[-1][0] != face:
            own = bytearray([corner(move, each) for each in corners])
            found.append((face, own, bytearray((NOTHING,) * 4)))
        found[-1][2][list(corners).index(number)] = colour
    return found


def bonus(view: "Game", move: int) -> int:
    """The extra placements that a cube which fits there earns."""
    return max(view.demand(place_of(move))[2] - 1, 0)


def goes_out(view: "Game") -> bool:
    """Whether the mover's next placement ends the game."""
    return len(view.hands[view.mover]) == 1


def makes_draw(view: "Game", move: int) -> bool:
    """Whether a placement makes a new level that costs anyone a cube."""
    return view.raises(place_of(move)) and bool(view.bag) and not goes_out(view)


def pass_ends_game(view: "Game") -> bool:
    after = view.copy()
    after.play(DONE)
    return after.over


def twists_itself(kind: int) -> bool:
    return kind == RUMMIK
