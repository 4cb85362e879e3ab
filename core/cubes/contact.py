"""What a cube on a place would touch among `cubes`: squares, whole faces, faults and falls."""

from array import array

from .kernels import gather, meet
from .layout import (
    ABOVE,
    BELOW,
    CENTRE,
    COLOUR,
    LEVEL,
    MET_SHIFT,
    MISMATCH,
    NO_WHOLE_FACE,
    OVERLAP,
    PLACE,
    PLACE_SHIFT,
    ROW,
    SQUARES,
    TOUCHES,
    UNSUPPORTED,
    WINDOW,
    WINDOW_ROW,
)
from .pieces import corner, place_of

# Scratch that every game shares: nothing in it outlasts a call.
window, _squares = bytearray(WINDOW), bytearray(SQUARES)

# For each face, from `NORTH` to `ABOVE`: the corners on it.
_CORNERS = b"\0\1\4\5\1\3\5\7\2\3\6\7\0\2\4\6\0\1\2\3\4\5\6\7"


def cell_met(number: int, face: int, row: int) -> int:
    """How far from a place lies the cell that a corner meets, in a grid with rows so long."""
    return (number & 1) + (number >> 1 & 1) * row + (-row, 1, row, -1, -row * row, row * row)[face]


_MET = array(
    "H", [CENTRE + cell_met(number, at >> 2, WINDOW_ROW) for at, number in enumerate(_CORNERS)]
)


def contacts(cubes: "array[int]", move: int) -> "list[tuple[int, bytearray]]":
    """Each face that would touch cubes, and its four squares as `layout.py` packs them."""
    gather(window, WINDOW, cubes, len(cubes), place_of(move))
    faces = meet(_squares, window, _MET, _CORNERS, move)
    return [(face, _squares[4 * face : 4 * face + 4]) for face in range(6) if faces >> face & 1]


def squares(cubes: "array[int]", place: int) -> "list[tuple[int, int, int]]":
    """The squares that would touch a cube: each one's face and corner, and the colour it meets."""
    return [
        (face, _CORNERS[4 * face + at], square >> MET_SHIFT & COLOUR)
        for face, four in contacts(cubes, place << PLACE_SHIFT)
        for at, square in enumerate(four)
        if square & TOUCHES
    ]


def whole_faces(cubes: "array[int]", place: int) -> int:
    """A bit for each face, from `NORTH` to `ABOVE`, that would be whole in contact."""
    faces = [square[0] for square in squares(cubes, place)]
    return sum(1 << face for face in range(6) if faces.count(face) == 4)


def support(cubes: "array[int]", place: int) -> int:
    """How many of the four bottom squares would rest on a cube or the table."""
    return 4 if place < LEVEL else sum(square[0] == BELOW for square in squares(cubes, place))


def _cube_at(cubes: "array[int]", cell: int) -> int:
    for cube in cubes:
        if cell - (cube >> PLACE_SHIFT & PLACE) in (0, 1, ROW, ROW + 1):
            return cube
    return 0


def fault(cubes: "array[int]", move: int) -> "tuple[int, int, int, int]":
    """The first rule of a place that a placement breaks, or 0, and the cause.

    That is `(code, cube in the way or 0, face, corner)`; the last two name the square of the
    placed cube that doesn't match, and are -1 for any other fault.
    """
    place = place_of(move)
    for column in (0, 1, ROW, ROW + 1):
        cube = _cube_at(cubes, place + column)
        if cube:
            return OVERLAP, cube, -1, -1
    if not whole_faces(cubes, place):
        return NO_WHOLE_FACE, 0, -1, -1
    for face, number, colour in squares(cubes, place):
        if corner(move, number) != colour:
            return MISMATCH, _cube_at(cubes, place + cell_met(number, face, ROW)), face, number
    return UNSUPPORTED if support(cubes, place) < 2 else 0, 0, -1, -1


def falling(cubes: "array[int]", place: int) -> "list[int]":
    """The members of `cubes` that a slip on a place would fell."""
    touched = []
    for face, number, _ in squares(cubes, place):
        cell = place + cell_met(number, face, ROW)
        cube = cell >= LEVEL and _cube_at(cubes, cell)
        if cube and cube not in touched:
            touched.append(cube)
    return [cube for cube in touched if not _covered(cubes, place_of(cube))]


def _covered(cubes: "array[int]", place: int) -> bool:
    gather(window, WINDOW, cubes, len(cubes), place)
    return any(window[CENTRE + cell_met(number, ABOVE, WINDOW_ROW)] for number in range(4))
