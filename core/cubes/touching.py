"""The squares that a cube on a place would touch."""

from .kernels import gather
from .layout import BELOW, CENTRE, COLOUR, WINDOW, WINDOW_ROW
from .pieces import corner, place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Protocol

    class Building(Protocol):
        cubes: array[int]

    # A face's number, then the colours of its squares in reading order, and those that they meet.
    Contact = tuple[int, bytearray, bytearray]

NOTHING = 4  # in place of a colour: the square meets no cube

window = bytearray(WINDOW)

# For each face, from `NORTH` to `ABOVE`: the corners on it.
_CORNERS = b"\0\1\4\5\1\3\5\7\2\3\6\7\0\2\4\6\0\1\2\3\4\5\6\7"
_AS_READ = (4, 5, 0, 1), (5, 7, 1, 3), (6, 7, 2, 3), (4, 6, 0, 2), (0, 1, 2, 3), (4, 5, 6, 7)


def cell_met(number: int, face: int, row: int) -> int:
    """How far from a place lies the cell that a corner meets, in a grid with rows so long."""
    return (number & 1) + (number >> 1 & 1) * row + (-row, 1, row, -1, -row * row, row * row)[face]


_MET = [CENTRE + cell_met(number, at >> 2, WINDOW_ROW) for at, number in enumerate(_CORNERS)]


def squares(building: "Building", place: int) -> "list[tuple[int, int, int]]":
    """The squares that would touch a cube: each one's face and corner, and the colour it meets."""
    gather(window, WINDOW, building.cubes, len(building.cubes), place)
    found = []
    for index in range(len(_MET)):
        if column := window[_MET[index]]:
            face, number = index >> 2, _CORNERS[index]
            meets_top = (number > 3) != (face >= BELOW)
            found.append((face, number, column >> 2 * meets_top & COLOUR))
    return found


def contacts(building: "Building", move: int) -> "list[Contact]":
    """The faces that would touch cubes. A side is read from the top, and from the north-west."""
    found: list[Contact] = []
    for face, number, colour in squares(building, place_of(move)):
        corners = _AS_READ[face]
        if not found or found[-1][0] != face:
            own = bytearray([corner(move, each) for each in corners])
            found.append((face, own, bytearray((NOTHING,) * 4)))
        found[-1][2][corners.index(number)] = colour
    return found
