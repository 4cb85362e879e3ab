"""The building from one side and at one size, and where places lie on its picture.

A cube is twelve tiles, one for each square that shows. Those that a cube covers are left out.
"""

from array import array

from picobento.core.cubes.layout import LEVELS, REACH
from picobento.core.viper import kernel, ptr32
from picobento.firmware.gfx.layout import AXIS, TILE_SHIFT, X_SHIFT
from picobento.firmware.screens.cubes.layout import LARGE, MEDIUM, SMALL
from picobento.firmware.screens.cubes.painter import PAINTERS, rise_of
from picobento.firmware.screens.cubes.scene_kernels import (
    FALLING_RIM,
    GLASS,
    HIDDEN_SPOT,
    LEVEL_SHIFT,
    NO_STAR,
    PEG_TILE,
    RISING_RIM,
    arrange,
    behind,
    cull,
    dress_all,
    enclose,
    locate,
    mark,
    near,
    project,
    viewed,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.screens.cubes.painter import Painter

    Edges = tuple[int, int, int, int]

SIDE = REACH + 1  # the table's, in cubes
LEFT_OF_PEG = 2


def ground(painter: "Painter") -> "array[int]":
    """The stamps of the table: its rim, which is the limit of the places, and its pegs."""
    unit = painter.unit
    east = (2 * unit << X_SHIFT) + unit  # a cube's length, as a point
    south = unit - (2 * unit << X_SHIFT)
    back = (2 * SIDE * unit << X_SHIFT) + LEVELS * painter.rise
    tiles, at = array("I", range(4 * SIDE + (SIDE - 1) ** 2)), 0
    for start in (back, back + SIDE * south):
        at = _line(tiles, at, start + (FALLING_RIM << TILE_SHIFT), east, SIDE)
    for start in (back, back + SIDE * east):
        at = _line(tiles, at, start + (RISING_RIM << TILE_SHIFT) + south - unit, south, SIDE)
    for row in range(1, SIDE):
        start = (PEG_TILE << TILE_SHIFT) + back + row * south - (LEFT_OF_PEG << X_SHIFT) - 1
        at = _line(tiles, at, start + east, east, SIDE - 1)
    return tiles


@kernel
def _line(stamps: ptr32, at: int, first: int, step: int, count: int) -> int:
    """Write so many stamps from `at` on, and say where they end."""
    for number in range(count):
        stamps[at + number] = first + number * step
    return at + count


class Building:
    """`cubes` are viewed cubes, the farthest first, and `points` says where each is drawn.

    `stamps` is their picture, in which each one's part begins at its entry in `starts`.
    """

    def __init__(self, placements: "array[int]", turns: int, painter: "Painter") -> None:
        self.placements, self.turns, self.painter = placements[:], turns, painter
        count = len(placements)
        self.cubes, self.points = placements[:], placements[:]
        self.hidden, self.starts = array("H", bytes(2 * count)), array("H", bytes(2 * count + 2))
        arrange(0, self.cubes, count, self.hidden, self.points, turns, painter.unit, painter.rise)
        self.bounds: Edges = enclose(count, self.points, painter.width, painter.height)
        self.glass: list[int] = []  # the cubes that are drawn as outlines, by their index
        self.see_through([])

    def locate(self, move: int) -> "tuple[int, int]":
        """The top left of a placement's cube."""
        point = project(viewed(move, self.turns), self.painter.unit, self.painter.rise)
        return point >> X_SHIFT, point & AXIS

    def behind(self, move: int) -> int:
        """How many cubes are drawn before a placement's."""
        return behind(len(self.cubes), self.cubes, viewed(move, self.turns))

    def hides(self, move: int) -> bool:
        """Whether others cover the middle of one of its cubes."""
        (x, y), painter = self.locate(move), self.painter
        count, across = len(self.points), painter.width // 2
        return near(count, self.points, self.behind(move), x, y, across, painter.height // 2) >= 0

    def covering(self, move: int) -> "list[int]":
        """The higher cubes that would hide much of the top of a placement's cube."""
        (x, y), unit, rise = self.locate(move), self.painter.unit, self.painter.rise
        at = len(self.cubes)
        first = behind(at, self.cubes, viewed(move, self.turns) | (1 << LEVEL_SHIFT) - 1)
        found, down = [], 2 * unit + rise // 2
        while (at := near(at, self.points, first, x, y - rise // 2, 3 * unit + 1, down)) >= 0:
            found.append(at)
        return found

    def see_through(self, glass: "list[int]") -> None:
        hidden = self.hidden
        for at in self.glass:
            hidden[at] &= NO_STAR
        for at in glass:
            hidden[at] |= GLASS
        self.glass = glass
        self._dress(cull(0, 0, self.points, len(hidden), hidden, self.painter.margins))

    def _dress(self, shown: int) -> None:
        self.stamps = stamps = array("I", range(shown))
        cubes, plan = self.cubes, self.painter.plan
        dress_all(len(cubes), self.starts, stamps, plan, cubes, self.points, self.hidden)


def points_of(moves: "array[int]", turns: int, unit: int) -> "array[int]":
    """Where each placement's cube is drawn."""
    points = moves[:]
    locate(len(points), points, turns, unit, rise_of(unit))
    return points


def painter_for(placements: "array[int]", sides: "Sequence[int]", w: int, h: int) -> "Painter":
    """The largest that shows a building whole after each of these turns, or else the smallest."""
    for painter in (PAINTERS[LARGE], PAINTERS[MEDIUM]):
        for turns in sides:
            points = points_of(placements, turns, painter.unit)
            left, top, right, bottom = enclose(len(points), points, painter.width, painter.height)
            if right - left > w or bottom - top > h:
                break
        else:
            return painter
    return PAINTERS[SMALL]


def spots_on(building: "Building", moves: "array[int]") -> "array[int]":
    """The stamps that mark the places of these placements, each in the middle of its floor."""
    spots, cubes, points = moves[:], building.cubes, building.points
    unit, rise = building.painter.unit, building.painter.rise
    offset = (unit * 4 // 3 & ~1) << X_SHIFT | unit * 2 // 3 + rise
    mark(len(spots), spots, cubes, points, len(cubes), building.turns, unit, rise, offset)
    return spots


def first_stop(building: "Building", moves: "array[int]", last: int) -> int:
    """Which placement is nearest to the last one, among those in sight if there are any."""
    (x, y), costs = building.locate(last), []
    points = points_of(moves, building.turns, building.painter.unit)
    for point, spot in zip(points, spots_on(building, moves)):
        hidden = spot >> TILE_SHIFT == HIDDEN_SPOT
        costs.append((hidden, ((point >> X_SHIFT) - x) ** 2 + ((point & AXIS) - y) ** 2))
    return costs.index(min(costs))
