"""All that the table shows. It is told what to show, and repaints only what has changed."""

from picobento.core.game import NOBODY
from picobento.firmware.app import FRAME_MS
from picobento.firmware.gfx.colours import GREY, INK, PAPER, YELLOW
from picobento.firmware.gfx.layout import (
    CENTRED,
    CLIP_BOTTOM,
    CLIP_LEFT,
    CLIP_RIGHT,
    CLIP_TOP,
    HEIGHT,
    LINE,
    WIDTH,
)
from picobento.firmware.screens.cubes.building import painter_for
from picobento.firmware.screens.cubes.camera import RIM
from picobento.firmware.screens.cubes.choice import NOWHERE, items_of
from picobento.firmware.screens.cubes.layout import BAR, LARGE, PICTURE, Layout
from picobento.firmware.screens.cubes.painter import PAINTERS, icon
from picobento.firmware.screens.cubes.pictures import LESSON_PICTURES, draw_picture
from picobento.firmware.screens.cubes.scene import Scene
from picobento.firmware.screens.cubes.tray import Faces, Hand
from picobento.firmware.screens.play.pips import draw_pips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable, Iterator

    from picobento.core.cubes.game import Game
    from picobento.firmware.app import Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.cubes.layout import Box
    from picobento.firmware.screens.cubes.scene import Tag
    from picobento.firmware.screens.cubes.tray import Needle
    from picobento.firmware.screens.play.seats import Seats

    Frames = Callable[[int], Iterator[int]]

WIDEST_SEAT = 56
FACE, ICON, DIGITS = 15, 11, 16  # the widths of a seat's parts
PADDING = 2  # round the caption's text

PICTURE_HEIGHT, PIPS = 96, 7  # the second is the room over it for the lessons' progress
BEAT_MS = 90  # it parts one movement from the next
GLIDE_FRAMES = 5
MOST_TO_GLIDE = 7  # cubes. A picture of more takes over a frame, so the camera cuts


class SeatBar:
    """Each seat's face and the cubes in its hand. The mover's is lit."""

    def __init__(self, damage: "Damage", box: "Box") -> None:
        self.damage, self.box = damage, box
        self.faces: list[bytes] = []
        self.sizes: list[int] = []
        self.mover = NOBODY
        self._laid: list[tuple[int, int, bytes]] = []

    def show(self, seats: "Seats", view: "Game", marked: int) -> None:
        faces = [seats.face(seat) for seat in range(view.players)]
        state = faces, view.sizes(), marked if view.over or marked != NOBODY else view.mover
        if state != (self.faces, self.sizes, self.mover):
            self.faces, self.sizes, self.mover = state
            self._laid = [self._lay_out(seat) for seat in range(view.players)]
            self.damage.add(*self.box)

    def seat_box(self, seat: int) -> "Box":
        x, y, w, h = self.box
        pitch = min(w // len(self.sizes), WIDEST_SEAT)
        return x + (w - pitch * len(self.sizes)) // 2 + seat * pitch, y, pitch, h

    def face_at(self, seat: int) -> "tuple[int, int]":
        return self._laid[seat][0], self.box[1] + 2

    def _lay_out(self, seat: int) -> "tuple[int, int, bytes]":
        """The x of a seat's face, its number's width, and the cube that says what is counted."""
        x, _, w, _ = self.seat_box(seat)
        digits = DIGITS if self.sizes[seat] > 9 else DIGITS // 2
        cube = icon("cube", FACE + ICON + digits > w - 2)
        return x + (w - FACE - cube[WIDTH] - digits) // 2, digits, cube

    def draw(self, canvas: "Canvas") -> None:
        canvas.fill(*self.box, INK)
        if self.mover != NOBODY:
            canvas.plate(*self.seat_box(self.mover), YELLOW)
        y = self.box[1] + 2
        for seat, (x, digits, cube) in enumerate(self._laid):
            if canvas.shows(x, y, FACE + digits + ICON, LINE):
                canvas.blit(self.faces[seat], x, y)
                canvas.blit(cube, x + FACE + digits, y + (LINE + 1 - cube[HEIGHT]) // 2)
                colour = INK if seat == self.mover else PAPER
                canvas.text(str(self.sizes[seat]), x + FACE, y, digits, colour, CENTRED)


class Caption:
    """It grows upwards from the foot of the field. Its `paper` is INK for the table's own words."""

    def __init__(self, damage: "Damage", field: "Box") -> None:
        self.damage, self.field = damage, field
        self.box = field
        self.text, self.paper = "", -1

    def show(self, canvas: "Canvas", text: str, paper: int) -> bool:
        """True if its height has changed."""
        if text == self.text and paper == self.paper:
            return False
        before, self.text, self.paper = self.box, text, paper
        x, y, w, h = self.field
        tall = LINE + PADDING
        if paper != INK:
            tall = canvas.lines(text, w - 2 * PADDING) * LINE + 2 * PADDING
        self.box = x, y + h - tall, w, tall
        self.damage.add(x, y + h - tall, w, tall)
        return tall != before[3]

    def draw(self, canvas: "Canvas") -> None:
        x, y, w, h = self.box
        canvas.fill(x, y, w, h, INK)
        colour = PAPER
        if self.paper != INK:
            canvas.plate(x, y, w, h - 1, self.paper)
            colour = INK
        canvas.paragraph(self.text, x + PADDING, y, w - 2 * PADDING, h, colour, CENTRED)


class Stage:
    """`frames` counts the pictures of an animation, as `Screen.frames` does."""

    def __init__(
        self, canvas: "Canvas", damage: "Damage", layout: Layout, frames: "Frames"
    ) -> None:
        self.canvas, self.damage, self.layout, self.frames = canvas, damage, layout, frames
        self.turns = 0  # the quarter turns that the viewer has given the building
        self.changes = 0  # counted up to call off a glide
        self.scene = Scene(damage, layout.field)
        self.bar = SeatBar(damage, layout.bar)
        self.caption = Caption(damage, layout.field)
        self.hand = Hand(damage, layout, PAINTERS[LARGE])
        self.faces = Faces(damage, layout)
        self.tray: Hand | Faces | Needle = self.hand
        self.status = ""  # the table's own words
        self.message = ""  # those of a lesson or a hint, which take their place
        self.picture = ""  # a lesson's, at the left of the building
        self.progress = 0, 0  # the lessons that are done, of how many
        self.recent: list[tuple[int, bytes]] = []  # the others' last placements, with their faces
        self.flying: list[Tag] = []  # on the screen, over everything

    def tell(self, status: str) -> None:
        """The caption takes its room from the building, never from the hand."""
        self.status = status
        if self.caption.show(self.canvas, self.message or status, PAPER if self.message else INK):
            self._share_field()

    def _share_field(self) -> None:
        x, y, w, _ = self.layout.field
        left = PICTURE if self.picture else 0
        box, old = (x + left, y, w - left, self.caption.box[1] - y), self.scene.box
        if box != old:
            top = y if self.picture or box[0] != old[0] else y + min(box[3], old[3])
            self.damage.add(x, top, w, y + max(box[3], old[3]) - top)
            self.scene.resize(box)

    def teach(self, message: str, picture: str, progress: "tuple[int, int]") -> None:
        """`picture` is a lesson's stem, or is written as `pictures.py` describes."""
        picture = LESSON_PICTURES.get(picture, picture)
        if picture != self.picture or progress != self.progress:
            self.damage.add(*self.layout.field)
        self.message, self.picture, self.progress = message, picture, progress
        self.tell(self.status)
        self._share_field()

    def show_seats(self, seats: "Seats", view: "Game", viewer: int, marked: int) -> None:
        self.bar.show(seats, view, marked)
        self.put_in_tray(self.hand)
        self.hand.show(view, items_of(view, viewer, {}), NOWHERE, NOWHERE)

    def put_in_tray(self, part: "Hand | Faces | Needle") -> None:
        if part is not self.tray:
            self.tray = part
            self.damage.add(*self.layout.tray)

    def build(self, cubes: "array[int]", whole: "array[int]") -> bool:
        """At the size at which that `whole` building would show. False if nothing changes."""
        _, _, w, h = self.scene.box
        painter = painter_for(whole, (self.turns,), w - 2 * RIM, h - RIM // 2)
        return self.scene.build(cubes, self.turns, painter)

    def rest(self, cubes: "array[int]", focus: int = 0) -> None:
        """The whole building. It depends on the cubes alone: a cut animation leaves no trace."""
        scene = self.scene
        self.build(cubes, cubes)
        scene.show_ghost(0)
        scene.look_from(*scene.centred_on(focus or cubes[-1]))
        scene.show_tags(
            [scene.tag_on(move, face) for move, face in self.recent],
            [move for move, _ in self.recent if scene.building.hides(move)],
        )

    def approach(self, cubes: "array[int]", whole: "array[int]", move: int) -> "Task":
        """To a picture of those cubes with room for the `whole`: a glide if it can be, or a cut."""
        if self.build(cubes, whole):
            self.scene.look_from(*self.scene.centred_on(move))
        yield from self.glide(*self.scene.centred_on(move))

    def glide(self, x: int, y: int) -> "Task":
        """Take the camera there, ever more slowly, unless `changes` is counted up meanwhile."""
        scene, number = self.scene, self.changes
        dx, dy = scene.x - x, scene.y - y
        glides = (dx or dy) and len(scene.building.cubes) <= MOST_TO_GLIDE
        for frame in self.frames(GLIDE_FRAMES if glides else 0):
            left = (GLIDE_FRAMES - frame) ** 2
            scene.look_from(x + dx * left // GLIDE_FRAMES**2, y + dy * left // GLIDE_FRAMES**2)
            yield FRAME_MS if left else BEAT_MS
            if self.changes != number:
                return
        scene.look_from(x, y)

    def fly(self, flying: "list[Tag]") -> None:
        for sprite, x, y in self.flying + flying:
            self.damage.add(x, y, sprite[WIDTH], sprite[HEIGHT])
        self.flying = flying

    def draw(self, canvas: "Canvas") -> None:
        """A cursor move takes several passes, so each visits only the parts that it shows."""
        clip, split = canvas.clip, self.caption.box[1]
        if clip[CLIP_LEFT] < self.layout.right and clip[CLIP_TOP] < self.layout.bottom:
            if clip[CLIP_TOP] < split and clip[CLIP_BOTTOM] > BAR:
                self.scene.draw(canvas)
                if self.picture:
                    self._draw_picture(canvas)
            if clip[CLIP_TOP] < BAR:
                self.bar.draw(canvas)
            if clip[CLIP_BOTTOM] > split:
                self.caption.draw(canvas)
        if clip[CLIP_RIGHT] > self.layout.right or clip[CLIP_BOTTOM] > self.layout.bottom:
            self.tray.draw(canvas)
        if self.flying:
            self._draw_flying(canvas)

    def _draw_flying(self, canvas: "Canvas") -> None:
        for sprite, x, y in self.flying:
            canvas.blit(sprite, x, y)

    def _draw_picture(self, canvas: "Canvas") -> None:
        _, y, _, h = self.scene.box
        if canvas.shows(0, y, PICTURE, h):
            canvas.fill(0, y, PICTURE, h, INK)
            canvas.plate(1, y + 1, PICTURE - 3, h - 3, GREY)
            draw_picture(canvas, self.picture, 0, y + (h - PICTURE_HEIGHT + PIPS) // 2)
            draw_pips(canvas, 3, y + PIPS - 3, PICTURE - 7, *self.progress)
