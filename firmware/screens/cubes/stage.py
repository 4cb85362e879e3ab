"""All that the table shows. It is told what to show, and repaints only what has changed."""

from picobento.firmware.gfx.colours import INK
from picobento.firmware.gfx.layout import (
    CLIP_BOTTOM,
    CLIP_LEFT,
    CLIP_RIGHT,
    CLIP_TOP,
    HEIGHT,
    WIDTH,
)
from picobento.firmware.screens.cubes.bands import Caption, SeatBar
from picobento.firmware.screens.cubes.layout import BAR, LARGE, PICTURE, Layout
from picobento.firmware.screens.cubes.painter import Painter
from picobento.firmware.screens.cubes.scene import Scene
from picobento.firmware.ui.screen import FRAME_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from picobento.core.cubes.game import Game
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.cubes.hand import Hand
    from picobento.firmware.screens.cubes.items import Item
    from picobento.firmware.screens.cubes.scene import Tag
    from picobento.firmware.ui.screen import Task

    Frames = Callable[[int], Iterator[int]]

    class Part(Protocol):
        def draw(self, canvas: Canvas) -> None: ...


GLIDE_FRAMES = 5
MOST_TO_GLIDE = 10  # cubes. A picture of more takes over a frame, so the camera cuts


class Stage:
    tray: "Part"

    def __init__(self, canvas: "Canvas", damage: "Damage", width: int, height: int) -> None:
        self.canvas, self.damage = canvas, damage
        self.layout = layout = Layout(width, height)
        self.large = Painter(LARGE)
        self.turns = 0  # the quarter turns that the viewer has given the building
        self.changes = 0  # counted up to call off what was still to come
        self.scene = Scene(damage, layout.field)
        self.bar = SeatBar(damage, layout.bar)
        self.caption = Caption(damage, layout.field)
        self.hand: Hand | None = None  # while it is in the tray
        self.picture: Part | None = None  # a lesson's
        self.stem = ""  # which that is
        self.flying: list[Tag] = []  # on the screen, over everything

    def say(self, text: str, paper: int = INK, lines: int = 1) -> None:
        """The caption takes its room from the building, never from the hand."""
        self.caption.show(self.canvas, text, paper, lines)
        x, y, w, _ = self.layout.field
        left = PICTURE if self.picture else 0
        box, old = (x + left, y, w - left, self.caption.box[1] - y), self.scene.box
        if box != old:
            top = y if self.picture or box[0] != old[0] else y + min(box[3], old[3])
            self.damage.add(x, top, w, y + max(box[3], old[3]) - top)
            self.scene.box = box

    def illustrate(self, stem: str) -> None:
        """Show a lesson's picture, or none. `say` then makes room for it."""
        if stem != self.stem:
            self.stem, self.picture = stem, None
            if stem:
                from picobento.firmware.screens.cubes.lesson_card import LessonCard

                self.picture = LessonCard(stem, self.scene)
            self.damage.add(*self.layout.field)

    def show_hand(self, view: "Game", items: "list[Item]", at: int, pointed: int) -> None:
        if not self.hand:
            from picobento.firmware.screens.cubes.hand import Hand

            hand = Hand(self.damage, self.layout, self.large)
            self.put_in_tray(hand)
            self.hand = hand
        self.hand.show(view, items, at, pointed)

    def put_in_tray(self, part: "Part") -> None:
        self.tray, self.hand = part, None
        self.damage.add(*self.layout.tray)

    def build(self, cubes: "array[int]") -> None:
        self.scene.build(cubes, self.turns, self.large)

    def glide(self, frames: "Frames", x: int, y: int) -> "Task":
        """Take the camera there, ever more slowly, unless `changes` is counted up meanwhile."""
        scene, number = self.scene, self.changes
        dx, dy = scene.x - x, scene.y - y
        glides = (dx or dy) and len(scene.building.cubes) <= MOST_TO_GLIDE
        for frame in frames(GLIDE_FRAMES - 1 if glides else 0):
            left = (GLIDE_FRAMES - frame) ** 2
            scene.look_from(x + dx * left // GLIDE_FRAMES**2, y + dy * left // GLIDE_FRAMES**2)
            yield FRAME_MS
            if self.changes != number:
                return
        scene.look_from(x, y)

    def fly(self, flying: "list[Tag]") -> None:
        for sprite, x, y in self.flying + flying:
            self.damage.add(x, y, sprite[WIDTH], sprite[HEIGHT])
        self.flying = flying

    def draw(self, canvas: "Canvas") -> None:
        """A cursor move takes several passes, so each visits only the parts that it shows."""
        clip, layout, split = canvas.clip, self.layout, self.caption.box[1]
        if clip[CLIP_LEFT] < layout.right and clip[CLIP_TOP] < layout.bottom:
            if clip[CLIP_TOP] < split and clip[CLIP_BOTTOM] > BAR:
                self.scene.draw(canvas)
                if self.picture:
                    self.picture.draw(canvas)
            if clip[CLIP_TOP] < BAR:
                self.bar.draw(canvas)
            if clip[CLIP_BOTTOM] > split:
                self.caption.draw(canvas)
        if clip[CLIP_RIGHT] > layout.right or clip[CLIP_BOTTOM] > layout.bottom:
            self.tray.draw(canvas)
        if self.flying:
            self._draw_flying(canvas)

    def _draw_flying(self, canvas: "Canvas") -> None:
        for sprite, x, y in self.flying:
            canvas.blit(sprite, x, y)
