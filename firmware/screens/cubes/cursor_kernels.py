"""Where places lie on the screen, and where the pad takes the cursor."""

from picobento.core.viper import ptr32
from picobento.firmware.gfx.layout import AXIS, TILE_SHIFT, X_SHIFT
from picobento.firmware.screens.cubes.packing import HIDDEN_SPOT, SPOT_TILE
from picobento.firmware.screens.cubes.scene_kernels import behind, near, project, viewed

FINE = 9  # bits below a pixel, in which a place's index parts those that share a point
OUTSIDE = 1 << 29  # the cost of a hop that leaves its quarter of the compass


def locate(count: int, moves: ptr32, turns: int, unit: int, rise: int) -> None:
    """Put each placement's point in its stead."""
    while count:
        count -= 1
        moves[count] = int(project(viewed(moves[count], turns), unit, rise))


def mark(
    at: int,
    moves: ptr32,
    cubes: ptr32,
    points: ptr32,
    count: int,
    turns: int,
    unit: int,
    rise: int,
    offset: int,
) -> None:
    """Put a spot's stamp in the stead of the first `at` placements: hollow if a cube hides it."""
    while at:
        at -= 1
        cube = int(viewed(moves[at], turns))
        point = int(project(cube, unit, rise))
        first = int(behind(count, cubes, cube))
        y = (point & AXIS) + (rise >> 1)
        cover = int(near(count, points, first, point >> X_SHIFT, y, 2 * unit, unit + (rise >> 1)))
        moves[at] = point + offset + ((SPOT_TILE if cover < 0 else HIDDEN_SPOT) << TILE_SHIFT)


def clear_of(count: int, spots: ptr32, x: int, y: int, unit: int) -> int:
    """Keep the spots that lie off the cube whose top left is at x, y, and count them."""
    kept = 0
    for at in range(count):
        dx = (spots[at] >> X_SHIFT & AXIS) - x - (unit + 4)
        dy = (spots[at] & AXIS) - y - (2 * unit - (unit >> 2))
        if dx < 0:
            dx = 0 - dx
        if dy < 0:
            dy = 0 - dy
        if dx > 2 * unit or dy + (dx >> 1) > 2 * unit + 2:
            spots[kept] = spots[at]
            kept += 1
    return kept


def hop(other: int, points: ptr32, at: int, upright: int, way: int) -> int:
    """Which of the first `other` points the pad leads to from the one `at`.

    It is the next one that way within a quarter of the compass, with the diagonals counted as
    sideways. Each such hop towards a point comes nearer to it, so none is out of reach.
    """
    best = at
    least = OUTSIDE + (OUTSIDE - 1)
    while other:
        other -= 1
        along = ((points[other] >> X_SHIFT) - (points[at] >> X_SHIFT)) << FINE
        aside = (((points[other] & AXIS) - (points[at] & AXIS)) << FINE) + other - at
        if upright:
            cost = along
            along = aside
            aside = cost
        along *= way
        if aside < 0:
            aside = 0 - aside
        cost = OUTSIDE + along + aside
        if along >= aside + upright:
            cost = (along << 10) + (aside >> FINE)
        if along > 0 and cost < least:
            least = cost
            best = other
    return best


def nearest(at: int, points: ptr32, point: int) -> int:
    """Which of the first `at` points lies nearest to another."""
    best = 0
    least = OUTSIDE
    while at:
        at -= 1
        dx = (points[at] >> X_SHIFT) - (point >> X_SHIFT)
        dy = (points[at] & AXIS) - (point & AXIS)
        if dx * dx + dy * dy <= least:
            least = dx * dx + dy * dy
            best = at
    return best
