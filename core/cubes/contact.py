"""What a cube on a place would touch: its whole faces, its support, its faults and its falls."""

from .kernels import gather
from .layout import (
    ABOVE,
    BELOW,
    CENTRE,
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
from .touching import cell_met, squares, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .touching import Building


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
            return MISMATCH, _cube_at(building, place + cell_met(number, face, ROW)), face, number
    return UNSUPPORTED if support(building, place) < 2 else 0, 0, -1, -1


def falling(building: "Building", place: int) -> "list[int]":
    """The members of `building.cubes` that a slip on a place would fell."""
    touched = []
    for face, number, _ in squares(building, place):
        cell = place + cell_met(number, face, ROW)
        cube = cell >= LEVEL and _cube_at(building, cell)
        if cube and cube not in touched:
            touched.append(cube)
    return [cube for cube in touched if not _covered(building, place_of(cube))]


def _covered(building: "Building", place: int) -> bool:
    gather(window, WINDOW, building.cubes, len(building.cubes), place)
    return any(window[CENTRE + cell_met(number, ABOVE, WINDOW_ROW)] for number in range(4))
