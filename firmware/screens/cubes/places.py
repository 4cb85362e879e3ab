"""Where placements lie on the screen."""

from picobento.firmware.gfx.layout import AXIS, TILE_SHIFT, X_SHIFT
from picobento.firmware.screens.cubes.cursor_kernels import clear_of, locate, mark, nearest
from picobento.firmware.screens.cubes.layout import LARGE
from picobento.firmware.screens.cubes.packing import HIDDEN_SPOT
from picobento.firmware.screens.cubes.painter import rise_of
from picobento.firmware.screens.cubes.scene_kernels import project, viewed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from picobento.firmware.screens.cubes.building import Building

FAR = 2000  # pixels: more than any two places are apart


def points_of(moves: "array[int]", turns: int, unit: int) -> "array[int]":
    """Where each placement's cube is drawn."""
    points = moves[:]
    locate(len(points), points, turns, unit, rise_of(unit))
    return points


def extent(moves: "array[int]", turns: int, unit: int) -> "tuple[int, int]":
    """The width and height of a building's picture."""
    points = points_of(moves, turns, unit)
    rows = [point & AXIS for point in points]
    across = (max(points) >> X_SHIFT) - (min(points) >> X_SHIFT)
    return across + 4 * unit, max(rows) - min(rows) + 2 * unit + rise_of(unit)


def spots_on(building: "Building", moves: "array[int]") -> "array[int]":
    """The stamps that mark the places of these placements, each in the middle of its floor."""
    spots, cubes, points = moves[:], building.cubes, building.points
    unit, rise = building.painter.unit, building.painter.rise
    offset = (unit * 4 // 3 & ~1) << X_SHIFT | unit * 2 // 3 + rise
    mark(len(spots), spots, cubes, points, len(cubes), building.turns, unit, rise, offset)
    return spots


def first_stop(building: "Building", moves: "array[int]", last: int) -> int:
    """Which placement is nearest to the last one, among those in sight if there are any."""
    points = points_of(moves, building.turns, LARGE)
    for at, spot in enumerate(spots_on(building, moves)):
        if spot >> TILE_SHIFT == HIDDEN_SPOT:
            points[at] += FAR << X_SHIFT
    return nearest(
        len(points), points, project(viewed(last, building.turns), LARGE, rise_of(LARGE))
    )


def beside(building: "Building", spots: "array[int]", move: int) -> "array[int]":
    """The spots that don't lie on a placement's cube."""
    spots, (x, y) = spots[:], building.locate(move)
    return spots[: clear_of(len(spots), spots, x, y, building.painter.unit)]
