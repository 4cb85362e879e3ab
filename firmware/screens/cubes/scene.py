"""The building through the camera, with the cube in question and the marks on it."""

from array import array

from picobento.core.cubes.layout import MIDDLE, PLACE_SHIFT
from picobento.firmware.gfx.colours import TABLE
from picobento.firmware.gfx.layout import AXIS, HEIGHT, WIDTH, X_SHIFT
from picobento.firmware.screens.cubes.building import Building, ground
from picobento.firmware.screens.cubes.layout import LARGE
from picobento.firmware.screens.cubes.painter import FRAME, PAINTERS
from picobento.firmware.screens.cubes.scene_kernels import clear_of, enclose, pin, turned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.cubes.layout import Box
    from picobento.firmware.screens.cubes.painter import Painter

    Tag = tuple[bytes, int, int]  # a sprite, and where it lies from the origin

MARGIN = 12  # beyond the building, when the camera follows the ghost
SIGN = 14  # the room over the ghost for its signs
SPOT, SPOT_HEIGHT = 16, 10  # of the largest
RIM = 8  # beside a building that shows whole, for its spots; there is half as much below it
STEP = 32  # the camera shifts by this much to keep a growing building in the middle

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
        self.show_ghost(0)
        old = self.building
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
        """Look at the very middle of the building, or at its top if it is too tall."""
        (left, top, right, bottom), (x, y, w, h) = self.building.bounds, self.box
        self.look_from(x + (w - left - right) // 2, y + max(h + top - bottom, 2) // 2 - top)

    def centred_on(self, move: int) -> "tuple[int, int]":
        """The camera that shows the whole building, or else as much as it can round a placement.

        It is the same before and after the cube is placed, and most cubes don't shift it.
        """
        (x, y), painter = self.building.locate(move), self.building.painter
        home_x, home_y = self.building.locate(MIDDLE << PLACE_SHIFT)
        left, top, right, bottom = self.building.bounds
        box_x, box_y, w, h = self.box
        x = _centre(x, home_x, painter.width, left, right, w // 2 - RIM)
        reach = (h - RIM // 2) // 2
        middle = _centre(y, home_y, painter.height, top, bottom, reach)
        if painter.unit != LARGE:  # of one that is too tall even so, the foot is cut off
            middle = min(middle, max(min(top, y) + reach, y + painter.height - reach))
        return box_x + w // 2 - x & ~1, box_y + 1 + reach - middle

    def in_sight(self, move: int) -> "tuple[int, int]":
        """A camera that shows a placement's cube whole: this one, or one with room to go on."""
        (x, y), painter = self.building.locate(move), self.building.painter
        (left, top, right, bottom), (box_x, box_y, w, h) = self.building.bounds, self.box
        x = _keep(self.x - box_x, x - FRAME, x + painter.width + FRAME, left, right, w)
        y = _keep(self.y - box_y, y - SIGN, y + painter.height + FRAME, top, bottom, h)
        return box_x + x & ~1, box_y + y

    def show_ghost(self, move: int, lift: int = 0) -> None:
        """The cubes that would hide it become outlines."""
        self.move_ghost(move, lift)
        self._uncover()

    def move_ghost(self, move: int, lift: int = 0) -> None:
        """Without yet seeing through the cubes that hide it."""
        if move != self.ghost or lift != self.lift:
            self._repaint_ghost()
            self.ghost, self.lift = move, lift
            if move:
                self._ghost_at = self.building.locate(move) + (self.building.behind(move),)
            self._mark()
            self._repaint_ghost()

    def _uncover(self) -> None:
        building = self.building
        glass = building.covering(self.ghost) if self.ghost else []
        if glass != building.glass:
            for at in set(glass) ^ set(building.glass):
                self._repaint_cube(building.points[at] >> X_SHIFT, building.points[at] & AXIS)
            building.see_through(glass)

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
        building, clip, x, y = self.building, canvas.clip, self.x, self.y
        painter, count, outer = building.painter, len(building.cubes), clip[:]
        clip[0], clip[2] = max(left, clip[0]), min(left + w, clip[2])
        clip[1], clip[3] = max(top, clip[1]), min(top + h, clip[3])
        canvas.fill(left, top, w, h, TABLE)
        tiles, floor = painter.tiles(), self._grounds[painter]
        canvas.stamp(tiles, floor, 0, len(floor), x, y)
        left, top, behind = self._ghost_at if self.ghost else (0, 0, count)
        building.draw(canvas, 0, behind, x, y)
        if self.ghost:
            left, top = x + left, y + top - self.lift
            painter.draw(canvas, turned(self.ghost, building.turns), left, top)
            building.draw(canvas, behind, count, x, y)
            building.draw_glass(canvas, x, y)
            painter.frame(canvas, left, top)
            canvas.stamp(tiles, self.marks, 0, len(self.marks), x, y)
        for left, top in self.outlines:
            painter.outline(canvas, x + left, y + top)
        for sprite, left, top in self.tags:
            canvas.blit(sprite, x + left, y + top)
        if not self.ghost:  # a face on a cube mustn't hide a place
            canvas.stamp(tiles, self.marks, 0, len(self.marks), x, y)
        clip[:] = outer


def _keep(camera: int, first: int, last: int, start: int, end: int, room: int) -> int:
    """Along one axis: the camera if it shows from `first` to `last`. Or else one with those as
    near the middle as wastes no room beyond the building's `start` and `end`."""
    if camera + first >= 0 and camera + last <= room:
        return camera
    start, end = min(start, first) - MARGIN, max(end, last) + MARGIN
    return sorted(((room - first - last) // 2, -start, room - end))[1]


def _centre(cube: int, home: int, size: int, start: int, end: int, reach: int) -> int:
    """Along one axis, what to have in the middle of a box that reaches so far each way."""
    start, end = min(start, cube), max(end, cube + size)
    if end - start <= 2 * reach:
        cube = home + ((start + end - size) // 2 - home + STEP // 2) // STEP * STEP
    return sorted((cube + size // 2, start + reach, end - reach))[1]
