"""The lacquer box itself, on a wooden counter: its floor, its walls and its lid."""

from array import array

from picobento.core.viper import kernel, ptr16
from picobento.firmware.assets import sheets
from picobento.firmware.gfx.colours import INK, RED, YELLOW
from picobento.firmware.gfx.layout import CLIP_BOTTOM, CLIP_LEFT, CLIP_RIGHT, CLIP_TOP, WIDTH
from picobento.firmware.screens.bento.layout import BROWN, GARI, LACQUER, WALL, WOOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.bento.layout import Area

THINNEST_WALL, SHADOW = 4, 3  # the depth of each
ACROSS, DOWN = 1, 2  # the walls that are fixed: west and east; north and south
GRIP, GRIP_LENGTH = 9, 18
WEST, EAST, NORTH, SOUTH, LEFT, RIGHT, TOP, BOTTOM = range(8)  # the outer edges, then the inner
LID_RIM = 26  # from a lid's edge to the end of its blossoms


class Lacquer:
    """A wall that may still move has a grip, and lies under the cards. One that is fixed has a
    golden rim, and where the screen leaves it no room it lies over the cards' margins."""

    def __init__(self, area: "Area") -> None:
        self.area, self.grips = area, sheets.sprites("bento")["grip"]
        self.outside: Area = 0, 0, 0, 0
        self.edges = array("H", bytes(16))
        self.fixed = self.pinch_x = self.pinch_y = 0  # closing walls are so much thicker

    def put_wall(self, side: int, edge: int, fixed: int) -> None:
        """At the floor's edge. It moves in to stay within the area, but not over cards that have
        scrolled out of view."""
        axis, far, self.fixed = side // 2, side % 2, fixed
        way, fixed = 2 * far - 1, fixed & (DOWN if axis else ACROSS)
        edge, limit = edge - far, self.area[axis] + far * self.area[axis + 2]
        spare = min((limit - edge) * way, WALL)
        depth = 0 if fixed and spare < -1 else max(spare, THINNEST_WALL + 2 * (not fixed))
        self.edges[side] = outer = edge + way * spare
        self.edges[LEFT + side] = outer - way * (depth + (self.pinch_y if axis else self.pinch_x))

    def divide(self, x: int, y: int, w: int, h: int) -> None:
        """Once the walls stand: into cells `w` by `h`, one of them at x, y."""
        west, east, north, south, left, _, top, _ = self.edges
        self.outside = west, north, east - west, south - north
        self.line_x, self.line_y = left + (x - 1 - left) % w, top + (y - 1 - top) % h
        self.w, self.h = w, h

    @kernel
    def draw_under(self, canvas: "Canvas") -> None:
        """All that lies under the cards. Most passes meet nothing but the floor."""
        clip: ptr16 = canvas.clip
        edges: ptr16 = self.edges
        left = edges[LEFT]
        top = edges[TOP]
        w = edges[RIGHT] - left
        h = edges[BOTTOM] - top
        near = self._is_near(canvas)
        if near:
            self.draw_counter(canvas)
        canvas.fill(left, top, w, h, LACQUER)
        line: int = self.line_x
        while line < left + w and line < clip[CLIP_RIGHT]:
            if line >= clip[CLIP_LEFT]:
                canvas.fill(line, top, 1, h, INK)
            line += int(self.w)
        line = int(self.line_y)
        while line < top + h and line < clip[CLIP_BOTTOM]:
            if line >= clip[CLIP_TOP]:
                canvas.fill(left, line, w, 1, INK)
            line += int(self.h)
        if near:
            self._draw_walls(canvas, (ACROSS | DOWN) ^ int(self.fixed), RED)
            self._draw_grips(canvas)

    def draw_over(self, canvas: "Canvas") -> None:
        if self.fixed and self._is_near(canvas):
            self._draw_walls(canvas, self.fixed, YELLOW)

    @kernel
    def _is_near(self, canvas: "Canvas") -> bool:
        """Whether a wall or a grip may be among what is being repainted."""
        clip: ptr16 = canvas.clip
        edges: ptr16 = self.edges
        reach = GRIP - THINNEST_WALL
        if clip[CLIP_LEFT] < edges[LEFT] + reach or clip[CLIP_TOP] < edges[TOP] + reach:
            return True
        return clip[CLIP_RIGHT] > edges[RIGHT] - reach or clip[CLIP_BOTTOM] > edges[BOTTOM] - reach

    def draw_counter(self, canvas: "Canvas") -> None:
        x, y, w, h = self.outside
        canvas.fill(self.area[0], self.area[1], self.area[2], self.area[3], WOOD)
        if not canvas.within(x, y, w, h):
            canvas.fill(x + SHADOW, y + h, w, SHADOW, BROWN)
            canvas.fill(x + w, y + SHADOW, SHADOW, h, BROWN)

    @kernel
    def _draw_walls(self, canvas: "Canvas", walls: int, rim: int) -> None:
        """A rim is half as thick as its wall."""
        edges: ptr16 = self.edges
        x = edges[WEST]
        y = edges[NORTH]
        w = edges[EAST] - x
        h = edges[SOUTH] - y
        west = edges[LEFT] - x
        east = edges[EAST] - edges[RIGHT]
        north = edges[TOP] - y
        south = edges[SOUTH] - edges[BOTTOM]
        if walls & ACROSS:
            canvas.fill(x, y + 1, west, h - 2, INK)
            canvas.fill(x + w - east, y + 1, east, h - 2, INK)
        if walls & DOWN:
            canvas.fill(x + 1, y, w - 2, north, INK)
            canvas.fill(x + 1, y + h - south, w - 2, south, INK)
            canvas.fill(x + 2, y + 1, w - 4, north >> 1, rim)
            canvas.fill(x + 2, y + h - 1 - (south >> 1), w - 4, south >> 1, rim)
        if walls & ACROSS:
            canvas.fill(x + 1, y + 2, west >> 1, h - 4, rim)
            canvas.fill(x + w - 1 - (east >> 1), y + 2, east >> 1, h - 4, rim)

    def _draw_grips(self, canvas: "Canvas") -> None:
        (x, y, w, h), grips = self.outside, self.grips
        if not self.fixed & DOWN:
            canvas.blit(grips[0], x + (w - GRIP_LENGTH) // 2, y)
            canvas.blit(grips[2], x + (w - GRIP_LENGTH) // 2, y + h - GRIP)
        if not self.fixed & ACROSS:
            canvas.blit(grips[1], x + w - GRIP, y + (h - GRIP_LENGTH) // 2)
            canvas.blit(grips[3], x, y + (h - GRIP_LENGTH) // 2)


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
