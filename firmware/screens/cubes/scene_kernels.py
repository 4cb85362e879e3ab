"""The hot loops of the building's picture, and of the cursor that hops between its places."""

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
from picobento.core.cubes.pieces import is_star
from picobento.core.viper import ptr8, ptr16, ptr32
from picobento.firmware.gfx.layout import AXIS, TILE_SHIFT, X_SHIFT

# A cube as the viewer sees it, with x and y from 0 to 20 after the view's turns:
#   29 28 27 | 26 … 21 | 20 … 16 | 15 … 0
#    level   |  x + y  |    x    |  pose
# In rising order, each cube is drawn after all that it could cover.
LEVEL_SHIFT, DEPTH_SHIFT, ACROSS_SHIFT = 27, 21, 16
DEPTH, ACROSS = 63, 31

# What isn't drawn of a cube:  13    | 12      | 11 … 8 | 7 … 4 | 3 … 0
#                              glass | no star | right  | left  | top squares
NO_STAR, GLASS = 1 << 12, 1 << 13

# A painter's tiles: five shapes of square and the star in four colours each, then the rest.
SQUARES = 12  # that show of a cube
STAR_TILE, PEG_TILE, FALLING_RIM, RISING_RIM, SPOT_TILE, HIDDEN_SPOT = 20, 24, 25, 26, 27, 28
LEFT_ARROW, RIGHT_ARROW, UP_ARROW, DOWN_ARROW, FALLING_EDGE, RISING_EDGE, UPRIGHT = range(29, 36)
FAINT = 3  # added to an edge's tile, for a cube that is seen through
ARROW, ARROW_PITCH = 10, 16  # the room that one takes, and the grid that keeps them apart
OFF_THE_TABLE = AXIS << X_SHIFT | AXIS  # a stamp that never shows

# A painter's plan is 32-bit words: each square's stamp in red and then the star's, and from
# `SHIFTS` on, where each one's corner lies in a pose.
SHIFTS = SQUARES + 1

# A cube's picture is a hexagon. A painter's `margins` say how far each square lies inside each of
# its sides, a square after another: the left and right, the upper left and lower right, and the
# upper right and lower left. They are measured in x, in 2y + x and in 2y - x.

FINE = 9  # bits below a pixel, in which a place's index parts those that share a point
OUTSIDE = 1 << 29  # the cost of a hop that leaves its quarter of the compass
ROUND = OUTSIDE + (1 << 24)  # and of one that comes in again at the other side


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


def arrange(
    at: int,
    cubes: ptr32,
    count: int,
    hidden: ptr16,
    points: ptr32,
    turns: int,
    unit: int,
    rise: int,
) -> None:
    """Put viewed cubes, the farthest first, in the stead of placements. `at` is a counter."""
    for end in range(count):
        star = NO_STAR
        if cubes[end] & JOKER:
            if is_star(cubes[end]):
                star = 0
        cube = int(viewed(cubes[end], turns))
        at = end
        while at:
            if cubes[at - 1] < cube:
                break
            cubes[at] = cubes[at - 1]
            hidden[at] = hidden[at - 1]
            at -= 1
        cubes[at] = cube
        hidden[at] = star
    for at in range(count):
        points[at] = int(project(cubes[at], unit, rise))


def enclose(count: int, stamps: ptr32, w: int, h: int):  # type: ignore[no-untyped-def]
    """The left, top, right and bottom edges round some stamps of that size."""
    left = top = AXIS
    right = bottom = 0
    while count:
        count -= 1
        x = stamps[count] >> X_SHIFT & AXIS
        y = stamps[count] & AXIS
        if x < left:
            left = x
        if x > right:
            right = x
        if y < top:
            top = y
        if y > bottom:
            bottom = y
    return left, top, right + w, bottom + h


def cull(other: int, square: int, points: ptr32, count: int, hidden: ptr16, margins: ptr8) -> int:
    """Note in `hidden` the squares that a nearer, solid cube covers. The first two are counters.

    Returns how many stamps are left to draw.
    """
    shown = 0
    across = margins[1] * 4  # a cube's width: the first square lies a quarter of it from the right
    for at in range(count):
        squares = hidden[at] & (NO_STAR | GLASS)
        left = points[at] >> X_SHIFT
        top = points[at] & AXIS
        for other in range(at + 1, count):
            x = (points[other] >> X_SHIFT) - left
            y = ((points[other] & AXIS) - top) * 2
            if x >= across or x + across <= 0 or y > across * 2 or y + across * 2 < 0:
                continue
            if hidden[other] & GLASS:
                continue
            side = 0
            down = y + x
            down_side = 2
            up = y - x
            up_side = 4
            if x < 0:
                x = 0 - x
                side = 1
            if down < 0:
                down = 0 - down
                down_side = 3
            if up < 0:
                up = 0 - up
                up_side = 5
            bit = 1
            square = 0
            while square < 6 * SQUARES:
                if margins[square + down_side] >= down and margins[square + up_side] >= up:
                    if margins[square + side] >= x:
                        squares |= bit
                bit += bit
                square += 6
        hidden[at] = squares
        for square in range(SHIFTS):
            shown += ~squares >> square & 1
    return shown


def dress(
    square: int, end: int, stamps: ptr32, plan: ptr32, cube: int, point: int, hidden: int
) -> int:
    """Write a cube's stamps, but for the `hidden` ones, from `end` on. Returns where they end."""
    for square in range(SHIFTS):
        if not hidden >> square & 1:
            colour = cube >> plan[SHIFTS + square] & COLOUR
            stamps[end] = plan[square] + point + (colour << TILE_SHIFT)
            end += 1
    return end


def dress_all(
    count: int,
    starts: ptr16,
    stamps: object,
    plan: object,
    cubes: ptr32,
    points: ptr32,
    hidden: ptr16,
) -> None:
    """Write the solid cubes' stamps. `starts` gets where each cube's begin, and the last's end."""
    end = 0
    for at in range(count):
        if not hidden[at] & GLASS:
            end = int(dress(0, end, stamps, plan, cubes[at], points[at], hidden[at]))
        starts[at + 1] = end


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


def pin(count: int, spots: ptr32, left: int, top: int, right: int, bottom: int) -> None:
    """Make each spot beyond these edges an arrow that points to it from within them."""
    right -= ARROW
    bottom -= ARROW
    while count:
        count -= 1
        x = spots[count] >> X_SHIFT & AXIS
        y = spots[count] & AXIS
        if x < left - 4 or x > right + 2 or y < top - 2 or y > bottom + 6:
            tile = UP_ARROW if y < top else DOWN_ARROW
            if y >= top - 2 and y <= bottom + 6:
                tile = LEFT_ARROW if x < left else RIGHT_ARROW
            x = x + ARROW_PITCH // 2 & -ARROW_PITCH if x >= left and x <= right else x
            y = y + ARROW_PITCH // 2 & -ARROW_PITCH if y >= top and y <= bottom else y
            x = left if x < left else right if x > right else x
            y = top + 1 if y <= top else bottom if y > bottom else y
            spots[count] = tile << TILE_SHIFT | (x & AXIS) << X_SHIFT | y & AXIS


def clear_of(count: int, spots: ptr32, x: int, y: int, unit: int) -> None:
    """Take away the spots that lie on the cube whose top left is at x, y."""
    while count:
        count -= 1
        dx = (spots[count] >> X_SHIFT & AXIS) - x - (unit + 4)
        dy = (spots[count] & AXIS) - y - (2 * unit - (unit >> 2))
        if dx < 0:
            dx = 0 - dx
        if dy < 0:
            dy = 0 - dy
        if dx <= 2 * unit and dy + (dx >> 1) <= 2 * unit + 2:
            spots[count] = OFF_THE_TABLE


def hop(other: int, points: ptr32, at: int, upright: int, way: int) -> int:
    """Which of the first `other` points the pad leads to from the one `at`.

    It is the next one that way within a quarter of the compass, with the diagonals counted as
    sideways. Each such hop towards a point comes nearer to it, so none is out of reach. From the
    last one that way, it leads round to the first.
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
        if along < 0:
            cost = ROUND + (along << 3) + aside
        if along and cost < least:
            least = cost
            best = other
    return best
