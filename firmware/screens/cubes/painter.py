"""Draws single cubes, at one size. It needs nothing but a canvas."""

from array import array

from picobento.core.cubes.pieces import corner_shift, is_star
from picobento.firmware.assets import sheets
from picobento.firmware.gfx.layout import TILE_SHIFT, X_SHIFT
from picobento.firmware.screens.cubes.layout import LARGE, MEDIUM, SMALL
from picobento.firmware.screens.cubes.scene_kernels import (
    FAINT,
    FALLING_EDGE,
    NO_STAR,
    RISING_EDGE,
    SHIFTS,
    SQUARES,
    STAR_TILE,
    UPRIGHT,
    dress,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.gfx.canvas import Canvas

SHEETS = {LARGE: "cubes-12", MEDIUM: "cubes-8", SMALL: "cubes-6"}

# For the top's four squares, then the left and the right face's, each from the nearest on: the
# corner, the shape, and how many units across, half units down and half levels down it starts.
_CORNERS = b"\7\6\5\4\7\6\3\2\7\5\3\1"
_SHAPES = b"\0\0\0\0\1\2\1\2\3\4\3\4"
_ACROSS = b"\1\0\2\1\1\0\1\0\2\3\2\3"
_DOWN = b"\2\1\1\0\3\2\3\2\3\2\3\2"
_LOWER = b"\0\0\0\0\0\0\1\1\0\0\1\1"

# The same for the tiles of its outline, which are edges.
_EDGES = (FALLING_EDGE,) * 3 + (RISING_EDGE,) * 3 + (UPRIGHT,) * 6
_EDGE_ACROSS = b"\2\0\0\0\2\2\0\0\2\2\4\4"
_EDGE_DOWN = b"\0\2\2\0\2\2\2\2\4\4\2\2"
_EDGE_LOWER = b"\0\0\2\0\0\2\0\1\0\1\0\1"

# For each colour of the menus, in which the portraits are drawn: the nearest of the table's.
PORTRAIT_INKS = b"\x10\1\2\3\x08\x09\6\x0b\x0e\4\x0f\x0c\2\5\x0a\0"

_stamps = array("I", range(SHIFTS))  # scratch for one cube


def icon(name: str, frame: int = 0) -> bytes:
    """One of the table's small pictures."""
    return sheets.sprites("cubes")[name][frame]


def rise_of(unit: int) -> int:
    """A level's height. It is off the floor's grid, so that no two places look like one."""
    return 2 * unit + 2


class Painter:
    """`unit`, one of the sizes in `layout.py`, is a square's width, and `rise` a level's height."""

    def __init__(self, unit: int) -> None:
        self.unit, self.rise = unit, rise_of(unit)
        self.width, self.height = 4 * unit, 2 * unit + self.rise
        plan = self._tiled([4 * shape for shape in _SHAPES], _ACROSS, _DOWN, _LOWER)
        self.edges = array("I", self._tiled(_EDGES, _EDGE_ACROSS, _EDGE_DOWN, _EDGE_LOWER))
        self.margins = b"".join([self._margins(square) for square in range(SQUARES)])
        self.faint = array("I", [edge + (FAINT << TILE_SHIFT) for edge in self.edges])
        x, y = 2 * unit - (unit + 2) // 2 & ~1, unit // 2  # a star is `unit` high, and 2 wider
        plan.append(STAR_TILE << TILE_SHIFT | x << X_SHIFT | y)
        self.plan = array("I", plan + [corner_shift(number) for number in _CORNERS] + [0])

    def _margins(self, square: int) -> bytes:
        """From how many half cubes lie beyond the square, on each side of it in space."""
        number, face, unit, rise = _CORNERS[square], square // 4, self.unit, self.rise
        west, north, below = number & 1, number >> 1 & 1, number >> 2
        east, south, above = 1 - west, 1 - north, 1 - below
        below, north, west = below + (face == 0), north + (face == 1), west + (face == 2)
        upright = (west + south) * unit, (east + north) * unit
        slanted = (west, above), (east, below), (north, above), (south, below)
        return bytes(upright + tuple([2 * unit * flat + rise * high for flat, high in slanted]))

    def _tiled(
        self, tiles: "Sequence[int]", across: bytes, down: bytes, lower: bytes
    ) -> "list[int]":
        return [
            tile << TILE_SHIFT
            | min(x * self.unit, self.width - 2) << X_SHIFT
            | (y * self.unit + halves * self.rise) // 2
            for tile, x, y, halves in zip(tiles, across, down, lower)
        ]

    def tiles(self) -> "Sequence[bytes]":
        return sheets.sprites(SHEETS[self.unit])["tile"]

    def draw(self, canvas: "Canvas", cube: int, x: int, y: int) -> None:
        """A cube, or a placement's, with its top left at an even x."""
        if canvas.shows(x, y, self.width, self.height):
            end = dress(0, 0, _stamps, self.plan, cube, 0, 0 if is_star(cube) else NO_STAR)
            canvas.stamp(self.tiles(), _stamps, 0, end, x & ~1, y)


PAINTERS = {unit: Painter(unit) for unit in SHEETS}
