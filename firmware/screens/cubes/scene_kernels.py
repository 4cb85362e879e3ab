"""The hot loops of the building's picture. The packed forms are in `packing.py`."""

from picobento.core.cubes.kernels import PER_LEVEL, PER_ROW, SCALE
from picobento.core.cubes.layout import (
    COLOUR,
    COLUMN,
    FIRST_PLACE,
    JOKER,
    LEVEL,
    LEVELS,
    PLACE,
    PLACE_SHIFT,
    POSE,
    REACH,
    ROW,
)
from picobento.core.viper import ptr16, ptr32
from picobento.firmware.gfx.layout import AXIS, TILE_SHIFT, X_SHIFT
from picobento.firmware.screens.cubes.packing import (
    ACROSS,
    ACROSS_SHIFT,
    BATCH,
    DEPTH,
    DEPTH_SHIFT,
    GLASS,
    LEVEL_SHIFT,
    NO_STAR,
    SHIFTS,
)

# Which half of a side, or both, a cube covers that is -1, 0 or 1 half cubes along: two bits each.
HALVES = 0b01_11_10
ON_THE_LEFT, ON_THE_RIGHT = 0x050, 0x500  # times those bits: the squares of that face


def viewed(move: int, turns: int) -> int:
    """A placement as it is seen after so many quarter turns of the table, clockwise."""
    x = (move >> PLACE_SHIFT & PLACE) - FIRST_PLACE
    level = x * PER_LEVEL >> SCALE
    x -= level * LEVEL
    y = x * PER_ROW >> SCALE
    x -= y * ROW
    move &= POSE
    while turns:
        turns -= 1
        old = x
        x = 2 * REACH - y
        y = old
        old = move >> 8 & COLUMN | (move & COLUMN) << 4
        move = old | move >> 12 << 8 | (move >> 4 & COLUMN) << 12
    return level << LEVEL_SHIFT | (x + y) << DEPTH_SHIFT | x << ACROSS_SHIFT | move


def turned(move: int, turns: int) -> int:
    """A placement's cube, as it is seen after so many turns."""
    return int(viewed(move, turns)) & POSE | move & JOKER


def project(cube: int, unit: int, rise: int) -> int:
    """The point of a viewed cube's top left. A level is `rise` pixels high."""
    x = cube >> ACROSS_SHIFT & ACROSS
    depth = cube >> DEPTH_SHIFT & DEPTH
    y = (depth * unit >> 1) + (LEVELS - 1 - (cube >> LEVEL_SHIFT)) * rise
    return (x + x - depth + 2 * REACH) * unit << X_SHIFT | y


def cull(other: int, cubes: ptr32, count: int, hidden: ptr16) -> None:
    """Note in `hidden` the squares of each cube that touch a solid one. `other` is a counter."""
    for at in range(count):
        level = cubes[at] >> LEVEL_SHIFT
        x = (cubes[at] >> ACROSS_SHIFT & ACROSS) - 1
        y = (cubes[at] >> DEPTH_SHIFT & DEPTH) - x - 2
        squares = hidden[at] & (NO_STAR | GLASS)
        for other in range(at + 1, count):
            dx = (cubes[other] >> ACROSS_SHIFT & ACROSS) - x
            dy = (cubes[other] >> DEPTH_SHIFT & DEPTH) - dx - x - y
            if (dx | dy) >> 2 or hidden[other] & GLASS:
                continue
            across = HALVES >> (dx + dx) & 3
            down = HALVES >> (dy + dy) & 3
            dy = (cubes[other] >> LEVEL_SHIFT) - level
            if dy == 1:
                squares |= across * ((down & 1) + (down & 2) * 2)
            elif not dy:
                if not down:
                    squares |= across * ON_THE_LEFT
                if not across:
                    squares |= down * ON_THE_RIGHT
        hidden[at] = squares


def dress(square: int, stamps: ptr32, plan: ptr32, cube: int, point: int, hidden: int) -> None:
    """Add the stamps of a cube but for the `hidden` ones. Word 0 is where the stamps end."""
    for square in range(SHIFTS):
        if not hidden >> square & 1:
            colour = cube >> plan[SHIFTS + square] & COLOUR
            stamps[stamps[0]] = plan[square] + point + (colour << TILE_SHIFT)
            stamps[0] = stamps[0] + 1


def compose(
    at: int,
    points: ptr32,
    end: int,
    cubes: ptr32,
    hidden: ptr16,
    stamps: object,
    plan: object,
    left: int,
    top: int,
    right: int,
    bottom: int,
) -> int:
    """Dress the solid cubes from `at` on whose points lie within these edges, a batch at most.

    Returns the first cube that is left over.
    """
    room = BATCH
    while at < end and room:
        x = points[at] >> X_SHIFT
        y = points[at] & AXIS
        if y > top and y < bottom and x > left and x < right and not hidden[at] & GLASS:
            dress(0, stamps, plan, cubes[at], points[at], hidden[at])
            room -= 1
        at += 1
    return at


def near(at: int, points: ptr32, first: int, x: int, y: int, across: int, down: int) -> int:
    """The last point from `first` to `at` in a hexagon that reaches so far from x, y; or -1."""
    while at > first:
        at -= 1
        dx = (points[at] >> X_SHIFT) - x
        if dx < 0:
            dx = 0 - dx
        if dx < across:
            dy = (points[at] & AXIS) - y
            if dy < 0:
                dy = 0 - dy
            if dy + (dx >> 1) < down:
                return at
    return -1


def behind(at: int, cubes: ptr32, cube: int) -> int:
    """How many of the first `at` cubes are drawn before a viewed cube."""
    while at:
        if cubes[at - 1] <= cube:
            break
        at -= 1
    return at
