"""The building through the camera, with the cube in question and the marks on it."""

from array import array

from picobento.firmware.gfx.colours import TABLE
from picobento.firmware.gfx.layout import AXIS, HEIGHT, WIDTH, X_SHIFT
from picobento.firmware.screens.cubes.building import Building, ground
from picobento.firmware.screens.cubes.camera import FRAME, centred, close_up, overview
from picobento.firmware.screens.cubes.layout import LARGE
from picobento.firmware.screens.cubes.painter import PAINTERS, icon
from picobento.firmware.screens.cubes.scene_kernels import clear_of, enclose, pin, turned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.cubes.layout import Box
    from picobento.firmware.screens.cubes.painter import Painter

    Tag = tuple[bytes, int, int]  # a sprite, and where it lies from the origin

SPOT, SPOT_HEIGHT = 16, 10  # of the largest

NO_SPOTS = array("I")


class Scene:
    """Each setter repaints what it changes. `x` and `y` are the origin's, and so the camera."""

    def __init__(self, damage: "Damage", box: "Box") -> None:
        self.damage, self.box = damage, box
        self.x = self.y = 0
        self.building = Building(NO_SPOTS, 0, PAINTERS[LARGE])  # until `build`
        self.ghost = 0  # a placement that isn't in the building yet
        self.lift = 0  # how far above its place that hovers
        self.tags: Sequence[Tag] = ()
        self.outlines: Sequence[tuple[int, int]] = ()  # where cubes lie that others hide
        self.spots = NO_SPOTS  # the stamps that mark places
        self.marks = NO_SPOTS  # the same as they show: none on the ghost, and arrows at the edges
        self._ghost_at = 0, 0, 0  # from the origin, and how many cubes lie behind it
        self._grounds: dict[Painter, array[int]] = {}

    def build(self, placements: "array[int]", turns: int, painter: "Painter") -> bool:
        """False if that is on show already. A new building has no ghost and no marks."""
        old = self.building
        if painter is old.painter and turns == old.turns and placements == old.placements:
            return False
        if painter not in self._grounds:
            self._grounds[painter] = ground(painter)
        self.building = Building(placements, turns, painter)
        self.ghost, self.tags, self.outlines = 0, (), ()
        self.spots = self.marks = NO_SPOTS
        self.damage.add(*self.box)
        return True

    def add(self, move: int) -> None:
        """One more cube, in place of any ghost."""
        self.move_ghost(0)
        old = self.building
        self._repaint_glass(old.glass)
        old.placements.append(move)
        self.building = Building(old.placements, old.turns, old.painter)
        x, y = old.locate(move)
        self._repaint_cube(x, y)

    def resize(self, box: "Box") -> None:
        """The caller repaints what is gained or lost."""
        self.box = box
        self._repaint_marks()

    def look_from(self, x: int, y: int) -> None:
        if x & ~1 != self.x or y != self.y:
            self.x, self.y = x & ~1, y
            self._mark()
            self.damage.add(*self.box)

    def centre(self) -> None:
        self.look_from(*centred(self.building, self.box))

    def centred_on(self, move: int) -> "tuple[int, int]":
        return overview(self.building, self.box, move)

    def in_sight(self, move: int) -> "tuple[int, int]":
        return close_up(self.building, self.box, move, self.x, self.y)

    def show_ghost(self, move: int, lift: int = 0) -> None:
        """The cubes that would hide it become outlines."""
        self.move_ghost(move, lift)
        building = self.building
        glass = building.covering(move) if move else []
        if glass != building.glass:
            self._repaint_glass(set(glass) ^ set(building.glass))
            building.see_through(glass)

    def move_ghost(self, move: int, lift: int = 0) -> None:
        """Without yet seeing through the cubes that hide it."""
        if move != self.ghost or lift != self.lift:
            self._repaint_ghost()
            self.ghost, self.lift = move, lift
            if move:
                self._ghost_at = self.building.locate(move) + (self.building.behind(move),)
            self._mark()
            self._repaint_ghost()

    def _repaint_glass(self, cubes: "Iterable[int]") -> None:
        for at in cubes:
            point = self.building.points[at]
            self._repaint_cube(point >> X_SHIFT, point & AXIS)

    def _repaint_ghost(self) -> None:
        """With its frame, and the spots that give way to it."""
        if self.ghost:
            x, y, _ = self._ghost_at
            self._repaint_cube(x, y - self.lift, SPOT // 2 + 1 if self.spots else FRAME)

    def show_spots(self, spots: "array[int]") -> None:
        if spots != self.spots:
            self.spots = spots
            self._repaint_marks()

    def _mark(self) -> None:
        self.marks = marks = self.spots[:]
        if marks:
            x, y = self.box[0] - self.x, self.box[1] - self.y
            pin(len(marks), marks, x, y, x + self.box[2], y + self.box[3])
            if self.ghost:
                clear_of(len(marks), marks, self._ghost_at[0], self._ghost_at[1], LARGE)

    def _repaint_marks(self) -> None:
        before = self.marks
        self._mark()
        if before != self.marks:
            both = before + self.marks
            left, top, right, bottom = enclose(len(both), both, SPOT, SPOT_HEIGHT)
            self._repaint(left, top, right - left, bottom - top)

    def corner(self, number: int) -> "tuple[int, int]":
        """On the screen: the top of the ghost, or else of one of the cubes."""
        cubes, (left, top, w, h) = self.building.placements, self.box
        x, y = self.building.locate(self.ghost or cubes[number * 7 % len(cubes)])
        x, y = self.x + x + self.building.painter.width // 2, self.y + y
        return min(max(x, left), left + w), min(max(y, top), top + h)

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

    def show_tags(self, tags: "Sequence[Tag]", hidden: "Sequence[int]" = ()) -> None:
        """The cubes of the `hidden` placements are outlined."""
        if (tags or self.tags) and tags != self.tags:
            for sprite, x, y in list(self.tags) + list(tags):
                self._repaint(x, y, sprite[WIDTH], sprite[HEIGHT])
            self.tags = tags
        if hidden or self.outlines:
            outlines = [self.building.locate(move) for move in hidden]
            for x, y in set(self.outlines) ^ set(outlines):
                self._repaint_cube(x, y)
            self.outlines = outlines

    def _repaint_cube(self, x: int, y: int, rim: int = 0) -> None:
        painter, above = self.building.painter, rim // 2 + 2
        self._repaint(x - rim, y - above, painter.width + 2 * rim, painter.height + 2 * above)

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
        clip, outer = canvas.clip, canvas.clip[:]
        clip[0], clip[2] = max(left, clip[0]), min(left + w, clip[2])
        clip[1], clip[3] = max(top, clip[1]), min(top + h, clip[3])
        canvas.fill(left, top, w, h, TABLE)
        building, painter, x, y = self.building, self.building.painter, self.x, self.y
        tiles, floor, edges = painter.tiles(), self._grounds[painter], len(painter.edges)
        canvas.stamp(tiles, floor, 0, len(floor), x, y)
        left, top, behind = self._ghost_at
        split = building.starts[behind if self.ghost else -1]
        canvas.stamp(tiles, building.stamps, 0, split, x, y)
        if self.ghost:
            left, top = x + left, y + top - self.lift
            painter.draw(canvas, turned(self.ghost, building.turns), left, top)
            canvas.stamp(tiles, building.stamps, split, building.starts[-1], x, y)
            for at in building.glass:
                at = building.points[at]
                canvas.stamp(tiles, painter.faint, 0, edges, x + (at >> X_SHIFT), y + (at & AXIS))
            if painter.unit == LARGE:
                canvas.blit(icon("frame"), left - FRAME, top - FRAME)
            else:
                canvas.stamp(tiles, painter.edges, 0, edges, left, top)
            canvas.stamp(tiles, self.marks, 0, len(self.marks), x, y)
        for left, top in self.outlines:
            canvas.stamp(tiles, painter.edges, 0, edges, x + left, y + top)
        for sprite, left, top in self.tags:
            canvas.blit(sprite, x + left, y + top)
        if not self.ghost:  # a face on a cube mustn't hide a place
            canvas.stamp(tiles, self.marks, 0, len(self.marks), x, y)
        clip[:] = outer
