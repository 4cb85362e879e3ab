"""What a cube on a place would touch: its whole faces, its support, its faults and its falls."""

from .kernels import gather
from .layout import (
    ABOVE,
    BELOW,
    CENTRE,
    COLOUR,
    LEVEL,
    MISMATCH,
    NO_WHOLE_FACE,
    OVERLAP,
    PLACE,
    PLACE_SHIFT,
    ROW,
    UNSUPPORTED,
    WINDOW,
    WINDOW_ROW,
)
from .pieces import corner, place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Protocol

    class Building(Protocol):
        cubes: array[int]


window = bytearray(WINDOW)

# For each face, from `NORTH` to `ABOVE`: the corners on it.
_CORNERS = b"\0\1\4\5\1\3\5\7\2\3\6\7\0\2\4\6\0\1\2\3\4\5\6\7"


def _cell(number: int, face: int, row: int) -> int:
    """How far from a place lies the cell that a corner meets, in a grid with rows so long."""
    return (number & 1) + (number >> 1 & 1) * row + (-row, 1, row, -1, -row * row, row * row)[face]


_MET = [CENTRE + _cell(number, at >> 2, WINDOW_ROW) for at, number in enumerate(_CORNERS)]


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


def whole_faces(building: "Building", place: int) -> int:
    """A bit for each face, from `NORTH` to `ABOVE`, that would be whole in contact."""
    faces = [square[0] for square in squares(building, place)]
    return sum(1 << face for face in range(6) if faces.count(face) == 4)


def support(building: "Building", place: int) -> int:
    """How many of the four bottom squares would rest on a cube or the table."""
    return 4 if place < LEVEL else sum(square[0] == BELOW for square in squares(building, place))


def _cube_at(building: "Building", cell: int) -> int:
    for cube in building.cubes:
        if cell - (cube >> PLACE_SHIFT & PLACE) in (0, 1, ROW, ROW + 1):
            return cube
    return 0


def fault(building: "Building", move: int) -> "tuple[int, int, int, int]":
    """The first rule of a place that a placement breaks, or 0, and the cause.

    That is `(code, cube in the way or 0, face, corner)`; the last two name the square of the
    placed cube that doesn't match, and are -1 for any other fault.
    """
    place = place_of(move)
    for column in (0, 1, ROW, ROW + 1):
        cube = _cube_at(building, place + column)
        if cube:
            return OVERLAP, cube, -1, -1
    if not whole_faces(building, place):
        return NO_WHOLE_FACE, 0, -1, -1
    for face, number, colour in squares(building, place):
        if corner(move, number) != colour:
            return MISMATCH, _cube_at(building, place + _cell(number, face, ROW)), face, number
    return UNSUPPORTED if support(building, place) < 2 else 0, 0, -1, -1


def falling(building: "Building", place: int) -> "list[int]":
    """The members of `building.cubes` that a slip on a place would fell."""
    touched = []
    for face, number, _ in squares(building, place):
        cell = place + _cell(number, face, ROW)
        cube = cell >= LEVEL and _cube_at(building, cell)
        if cube and cube not in touched:
            touched.append(cube)
    return [cube for cube in touched if not _covered(building, place_of(cube))]


def _covered(building: "Building", place: int) -> bool:
    gather(window, WINDOW, building.cubes, len(building.cubes), place)
    return any(window[CENTRE + _cell(number, ABOVE, WINDOW_ROW)] for number in range(4))
