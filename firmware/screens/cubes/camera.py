"""Where to look at a building from. A camera is the x and y of its origin on the screen."""

from picobento.core.cubes.layout import MIDDLE, PLACE_SHIFT
from picobento.firmware.screens.cubes.layout import LARGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.screens.cubes.building import Building
    from picobento.firmware.screens.cubes.layout import Box

FRAME = 3  # how far the frame of the cube in question reaches beyond it
SIGN = 14  # the room over that cube for its signs
MARGIN = 12  # beyond the building, when the camera follows that cube
RIM = 8  # beside a building that shows whole, for its spots; there is half as much below it
STEP = 32  # the camera shifts by this much to keep a growing building in the middle


def centred(building: "Building", box: "Box") -> "tuple[int, int]":
    """On the very middle of the building, or on its top if it is too tall."""
    (left, top, right, bottom), (x, y, w, h) = building.bounds, box
    return x + (w - left - right) // 2, y + max(h + top - bottom, 2) // 2 - top


def overview(building: "Building", box: "Box", move: int) -> "tuple[int, int]":
    """On the whole building, or else on as much as shows round a placement.

    It is the same before and after the cube is placed, and most cubes don't shift it.
    """
    (x, y), painter = building.locate(move), building.painter
    home_x, home_y = building.locate(MIDDLE << PLACE_SHIFT)
    (left, top, right, bottom), (box_x, box_y, w, h) = building.bounds, box
    x = _centre(x, home_x, painter.width, left, right, w // 2 - RIM)
    reach = (h - RIM // 2) // 2
    middle = _centre(y, home_y, painter.height, top, bottom, reach)
    if painter.unit != LARGE:  # of one that is too tall even so, the foot is cut off
        middle = min(middle, max(min(top, y) + reach, y + painter.height - reach))
    return box_x + w // 2 - x & ~1, box_y + 1 + reach - middle


def close_up(building: "Building", box: "Box", move: int, x: int, y: int) -> "tuple[int, int]":
    """On a placement's cube, and on the building's top too if there is room for both.

    The camera at x, y stays if it shows them.
    """
    (across, down), painter = building.locate(move), building.painter
    (left, top, right, bottom), (box_x, box_y, w, h) = building.bounds, box
    x = _keep(x - box_x, across - FRAME, across + painter.width + FRAME, left, right, w)
    first, last = down - SIGN, down + painter.height + FRAME
    y = _keep(y - box_y, min(first, top) if last - top <= h else first, last, top, bottom, h)
    return box_x + x & ~1, box_y + y


def _keep(camera: int, first: int, last: int, start: int, end: int, room: int) -> int:
    """Along one axis: the camera if it shows from `first` to `last`. Or else one with those as
    near the middle as wastes no room beyond the building's `start` and `end`."""
    if camera + first >= 0 and camera + last <= room:
        return camera
    start, end = min(start, first) - MARGIN, max(end, last) + MARGIN
    return sorted(((room - first - last) // 2, -start, room - end))[1]


def _centre(cube: int, home: int, size: int, start: int, end: int, reach: int) -> int:
    """Along one axis, what to have in the middle of a box that reaches so far each way."""
    start, end = min(start, cube), max(end, cube + size)
    if end - start <= 2 * reach:
        cube = home + ((start + end - size) // 2 - home + STEP // 2) // STEP * STEP
    return sorted((cube + size // 2, start + reach, end - reach))[1]
