"""The building through the camera, with the cube in question and the marks on it."""

from array import array

from picobento.firmware.gfx.colours import TABLE
from picobento.firmware.gfx.layout import AXIS, HEIGHT, WIDTH, X_SHIFT
from picobento.firmware.screens.cubes.building import Building, ground
from picobento.firmware.screens.cubes.painter import FRAME
from picobento.firmware.screens.cubes.scene_kernels import turned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.cubes.layout import Box
    from picobento.firmware.screens.cubes.painter import Painter

    Tag = tuple[bytes, int, int]  # a sprite, and where it lies from the origin

MARGIN = 16  # between the cube in question and the edge of the box
SPOT = 16  # the width of the largest, which is half as high
FRINGE = 9  # round a cube: its halo, and the spots that give way to it


def _keep(camera: int, least: int, span: int) -> int:
    """Along one axis: the camera if it is within the span, or else a third of the way in."""
    if camera < least:
        return least + span // 3
    return least + span - span // 3 if camera > least + span else camera


class Scene:
    """Each setter repaints what it changes. `x` and `y` are the origin's, and so the camera."""

    building: Building

    def __init__(self, damage: "Damage", box: "Box") -> None:
        self.damage, self.box = damage, box
        self.x = self.y = 0
        self.ghost = 0  # a placement that isn't in the building yet
        self.lift = 0  # how far above its place that hovers
        self.tags: list[Tag] = []
        self._built: tuple[bytes, int, int] = b"", 0, 0
        self._ghost_at = 0, 0, 0  # from the origin, and how many cubes lie behind it
        self._ground = self.spots = array("I")

    def build(self, placements: "array[int]", turns: int, painter: "Painter") -> None:
        """A new building has no ghost and no spots."""
        built = bytes(placements), turns, painter.unit
        if built != self._built:
            if painter.unit != self._built[2]:
                self._ground = ground(painter)
            self._built, self.building = built, Building(placements, turns, painter)
            self.ghost, self.spots = 0, array("I")
            self.damage.add(*self.box)

    def look_from(self, x: int, y: int) -> None:
        if (x & ~1, y) != (self.x, self.y):
            self.x, self.y = x & ~1, y
            self.damage.add(*self.box)

    def centred_on(self, move: int) -> "tuple[int, int]":
        """The camera that shows the whole building, or else as much as it can round a placement.

        It is the same before and after the cube is placed.
        """
        (x, y), painter = self.building.locate(move), self.building.painter
        left, top, right, bottom = self.building.bounds
        box_x, box_y, w, h = self.box
        x = _centre(x + painter.width // 2, min(left, x), max(right, x + painter.width), w)
        y = _centre(y + painter.height // 2, min(top, y), max(bottom, y + painter.height), h)
        return box_x + w // 2 - x & ~1, box_y + h // 2 - y

    def in_sight(self, move: int) -> "tuple[int, int]":
        """A camera that shows a placement's cube whole: this one, or one with room to go on."""
        (x, y), painter = self.building.locate(move), self.building.painter
        left, top, w, h = self.box
        x = _keep(self.x, left + MARGIN // 2 - x, w - MARGIN - painter.width)
        return x & ~1, _keep(self.y, top + MARGIN - y, h - MARGIN - FRINGE // 2 - painter.height)

    def show_ghost(self, move: int, lift: int = 0) -> None:
        if (move, lift) == (self.ghost, self.lift):
            return
        building = self.building
        if self.ghost:
            self._repaint_cube(self._ghost_at[0], self._ghost_at[1] - self.lift)
        if move:
            x, y = building.locate(move)
            self._ghost_at = x, y, building.behind(move)
            self._repaint_cube(x, y - lift)
        glass = building.covering(move) if move else []
        self.ghost, self.lift = move, lift
        if glass != building.glass:
            for at in set(glass) ^ set(building.glass):
                point = building.points[at]
                self._repaint_cube(point >> X_SHIFT, point & AXIS, FRAME)
            building.see_through(glass)

    def show_spots(self, spots: "array[int]") -> None:
        """The stamps that mark places."""
        if spots != self.spots:
            both = self.spots + spots
            columns, rows = [at >> X_SHIFT & AXIS for at in both], [at & AXIS for at in both]
            x, y = min(columns), min(rows)
            self._repaint(x, y, max(columns) - x + SPOT, max(rows) - y + SPOT // 2)
            self.spots = spots

    def tag_on(self, move: int, sprite: bytes) -> "Tag":
        """In the middle of a placement's cube, where the squares are all of one corner."""
        (x, y), painter = self.building.locate(move), self.building.painter
        x, y = x + (painter.width - sprite[WIDTH]) // 2, y + (painter.height - sprite[HEIGHT]) // 2
        return sprite, x, y

    def tags_over(self, move: int, sprites: "Sequence[bytes]") -> "list[Tag]":
        """In a row above a placement's cube."""
        (x, y), tags = self.building.locate(move), []
        x += (self.building.painter.width - sum([sprite[WIDTH] for sprite in sprites])) // 2
        for sprite in sprites:
            tags.append((sprite, x, y - sprite[HEIGHT] + 1))
            x += sprite[WIDTH]
        return tags

    def show_tags(self, tags: "Sequence[Tag]") -> None:
        if tags != self.tags:
            for sprite, x, y in self.tags + list(tags):
                self._repaint(x, y, sprite[WIDTH], sprite[HEIGHT])
            self.tags = list(tags)

    def _repaint_cube(self, x: int, y: int, rim: int = FRINGE) -> None:
        painter = self.building.painter
        self._repaint(x - rim, y - rim, painter.width + 2 * rim, painter.height + 2 * rim)

    def _repaint(self, x: int, y: int, w: int, h: int) -> None:
        """What shows of a rectangle that is measured from the origin."""
        x, y, (left, top, across, down) = x + self.x, y + self.y, self.box
        right, bottom = min(x + w, left + across), min(y + h, top + down)
        x, y = max(x, left), max(y, top)
        if x < right and y < bottom:
            self.damage.add(x, y, right - x, bottom - y)

    def draw(self, canvas: "Canvas") -> None:
        left, top, w, h = self.box
        if not canvas.shows(left, top, w, h):
            return
        building, clip, x, y = self.building, canvas.clip, self.x, self.y
        painter, count, outer = building.painter, len(building.cubes), clip[:]
        clip[0], clip[2] = max(left, clip[0]), min(left + w, clip[2])
        clip[1], clip[3] = max(top, clip[1]), min(top + h, clip[3])
        canvas.fill(left, top, w, h, TABLE)
        canvas.stamp(painter.tiles(), self._ground, 0, len(self._ground), x, y)
        left, top, behind = self._ghost_at if self.ghost else (0, 0, count)
        building.draw(canvas, 0, behind, x, y)
        if self.ghost:
            left, top = x + left, y + top - self.lift
            painter.draw(canvas, turned(self.ghost, building.turns), left, top)
            building.draw(canvas, behind, count, x, y)
            building.draw_glass(canvas, x, y)
            painter.frame(canvas, left, top)
        canvas.stamp(painter.tiles(), self.spots, 0, len(self.spots), x, y)
        for sprite, left, top in self.tags:
            canvas.blit(sprite, x + left, y + top)
        clip[:] = outer


def _centre(focus: int, start: int, end: int, room: int) -> int:
    """Along one axis, what to have in the middle of the room."""
    reach = room // 2 - MARGIN
    return (
        (start + end) // 2
        if end - start <= 2 * reach
        else min(max(focus, start + reach), end - reach)
    )
