"""The lacquer box itself, on a wooden counter: its floor, its walls and its lid."""

from array import array

from picobento.firmware.assets import sheets
from picobento.firmware.gfx.colours import INK, RED, YELLOW
from picobento.firmware.gfx.layout import HEIGHT, WIDTH
from picobento.firmware.screens.bento.card_kernels import RECT, draw_rects
from picobento.firmware.screens.bento.layout import BROWN, CREAM, GARI, LACQUER, WALL, WOOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.bento.layout import Area

THINNEST_WALL, SHADOW = 4, 3  # the depth of each
ACROSS, DOWN = 1, 2  # the walls that are fixed: west and east; north and south
GRAIN = 23  # between the lines in the wood
LID_RIM = 26  # from a lid's edge to the end of its blossoms


def _wall(edge: int, limit: int, way: int, fixed: int) -> "tuple[int, int]":
    """The outer and inner side of the wall at a floor's edge. `way` leads out of the box.

    It moves in to stay within `limit`; but not over cards that have scrolled out of view.
    """
    spare = (limit - edge) * way
    if fixed and spare < -1:
        return limit, limit
    outer = edge + way * min(spare, WALL)
    return outer, outer - way * max(min(spare, WALL), THINNEST_WALL + 2 * (not fixed))


class Lacquer:
    """A wall that may still move has a grip, and lies under the cards. One that is fixed has a
    golden rim, and where the screen leaves it no room it lies over the cards' margins."""

    def __init__(self, area: "Area") -> None:
        x, y, w, h = self.area = area
        counter = [x, y, x + w, y + h, WOOD]
        for line in range(y + 9, y + h, GRAIN):
            start = x + line * line % 5 * 4
            counter += start, line, start + w - 18, line + 1, CREAM
        self._counter = array("H", counter)
        self.outside: Area = 0, 0, 0, 0
        self.inside = self.outside
        self.pinch_x = self.pinch_y = 0  # how much thicker the walls are, as they close
        self._under = self._over = array("H")
        self._grips: Sequence[tuple[bytes, int, int]] = ()

    def fit(self, floor: "Area", fixed: int, x: int, y: int, w: int, h: int) -> None:
        """Round that floor, which is divided into cells `w` by `h`, one of them at x, y."""
        (left, top, width, height), area = floor, self.area
        west, left = _wall(left, area[0], -1, fixed & ACROSS)
        east, right = _wall(floor[0] + width - 1, area[0] + area[2], 1, fixed & ACROSS)
        north, top = _wall(top, area[1], -1, fixed & DOWN)
        south, bottom = _wall(floor[1] + height - 1, area[1] + area[3], 1, fixed & DOWN)
        left, right = left + self.pinch_x, right - self.pinch_x
        top, bottom = top + self.pinch_y, bottom - self.pinch_y
        self.outside = west, north, east - west, south - north
        self.inside = left, top, right - left, bottom - top
        under = [west + SHADOW, south, east + SHADOW, south + SHADOW, BROWN]
        under += east, north + SHADOW, east + SHADOW, south, BROWN
        under += left, top, right, bottom, LACQUER
        for line in range(left + (x - 1 - left) % w, right, w):
            under += line, top, line + 1, bottom, INK
        for line in range(top + (y - 1 - top) % h, bottom, h):
            under += left, line, right, line + 1, INK
        over: list[int] = []
        across, down = over if fixed & ACROSS else under, over if fixed & DOWN else under
        across += west, north + 1, left, south - 1, INK, right, north + 1, east, south - 1, INK
        down += west + 1, north, east - 1, top, INK, west + 1, bottom, east - 1, south, INK
        # A rim is half as thick as its wall.
        rim, near, far = YELLOW if fixed & ACROSS else RED, (left - west) // 2, (east - right) // 2
        across += west + 1, north + 2, west + 1 + near, south - 2, rim
        across += east - 1 - far, north + 2, east - 1, south - 2, rim
        rim, near, far = YELLOW if fixed & DOWN else RED, (top - north) // 2, (south - bottom) // 2
        down += west + 2, north + 1, east - 2, north + 1 + near, rim
        down += west + 2, south - 1 - far, east - 2, south - 1, rim
        self._under, self._over = array("H", under), array("H", over)
        self._grips = self._place_grips(fixed)

    def _place_grips(self, fixed: int) -> "list[tuple[bytes, int, int]]":
        (x, y, w, h), grips = self.outside, sheets.sprites("bento")["grip"]
        long, deep = grips[0][WIDTH], grips[0][HEIGHT]
        centre, middle, placed = x + (w - long) // 2, y + (h - long) // 2, []
        if not fixed & DOWN:
            placed += [(grips[0], centre, y), (grips[2], centre, y + h - deep)]
        if not fixed & ACROSS:
            placed += [(grips[1], x + w - deep, middle), (grips[3], x, middle)]
        return placed

    def draw_under(self, canvas: "Canvas") -> None:
        x, y, w, h = self.inside
        if not canvas.within(x, y, w, h):
            draw_rects(canvas, self._counter, len(self._counter) // RECT)
        draw_rects(canvas, self._under, len(self._under) // RECT)
        for grip, x, y in self._grips:
            canvas.blit(grip, x, y)

    def draw_over(self, canvas: "Canvas") -> None:
        draw_rects(canvas, self._over, len(self._over) // RECT)


def draw_lid(canvas: "Canvas", x: int, y: int, w: int, h: int) -> None:
    """Black, with a golden line and a blossom in each corner that has room for one."""
    canvas.fill(x, y, w, h, INK)
    canvas.outline(x + 1, y + 1, w - 2, h - 2, YELLOW, 2)
    if h >= 2 * LID_RIM:
        canvas.outline(x + 5, y + 5, w - 10, h - 10, LACQUER)
        blossom = sheets.sprite("bento", "big-cube", GARI)
        inset = LID_RIM - 2 - blossom[WIDTH]
        canvas.blit(blossom, x + inset, y + inset)
        canvas.blit(blossom, x + w - LID_RIM + 2, y + h - LID_RIM + 2)
