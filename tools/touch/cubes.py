"""The surfaces of Cubes: its table, Look, and the swap out of turn."""

from picobento.firmware.input.buttons import DOWN, NEXT, UP, A, B
from picobento.firmware.screens.cubes.choice import AREA, CUBE, POSE
from picobento.firmware.screens.cubes.layout import SLOTS
from picobento.tools.touch.surface import (
    ACROSS,
    SWIPE,
    UPRIGHT,
    Surface,
    distance,
    pick,
    scroll,
    seen_in,
    step,
    walk,
)
from picobento.tools.touch.table import TableSurface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.screens.cubes.aside import Aside
    from picobento.firmware.screens.cubes.choice import Choice
    from picobento.firmware.screens.cubes.look import Look
    from picobento.firmware.screens.cubes.table import CubesTable
    from picobento.tools.touch.surface import Box, Grip, Target, Walk


class CubesSurface(TableSurface):
    screen: "CubesTable"

    def seats(self) -> "Box":
        return self.screen.stage.layout.bar

    def is_timed(self) -> bool:
        return bool(self.screen.steering and self.screen.steering.needle)

    def choices(self) -> "Iterator[Target]":
        steering, layout = self.screen.steering, self.screen.stage.layout
        if not steering or steering.needle:
            yield self.whole, A
            return
        choice = steering.choice
        if choice.phase == CUBE:
            for box, at in zip(layout.slots, self._shown()):
                yield box, pick(choice, at)
            yield layout.end, pick(choice, len(choice.items))
        else:
            yield layout.tray, NEXT  # its faces show how the cube lies
        yield from self._places(choice)

    def views(self) -> "Iterator[Grip]":
        stage = self.screen.stage
        layout, axis = stage.layout, UPRIGHT if stage.layout.upright else ACROSS
        if stage.tray is stage.hand:
            yield layout.tray, axis, layout.slots[0][2 + axis], self._scroll
        yield layout.field, ACROSS, SWIPE, self._turn

    def _shown(self) -> range:
        hand = self.screen.stage.hand
        return range(hand.first, min(hand.first + SLOTS, len(hand.items)))

    def _scroll(self, way: int) -> "Walk":
        steering, hand = self.screen.steering, self.screen.stage.hand
        if steering and self.is_steered() and hand.items:
            yield from scroll(steering.choice, self._shown(), len(hand.items), way)
        elif not steering and 0 <= hand.first + way <= len(hand.items) - SLOTS:
            hand.scroll(way)

    def _turn(self, way: int) -> "Walk":
        self.screen.turn(way)
        yield from ()

    def _cube(self, move: int) -> "Box":
        scene = self.screen.stage.scene
        (x, y), painter = scene.building.locate(move), scene.building.painter
        return scene.x + x, scene.y + y, painter.width, painter.height

    def _floor(self, move: int) -> "Box":
        """What a placement's cube would stand on. Its spot is in the middle of that."""
        x, y, w, h = self._cube(move)
        return x, y + h - w // 2, w, w // 2

    def _places(self, choice: "Choice") -> "Iterator[Target]":
        """A tap on a spot also takes up the cube that is under the cursor."""
        view, held = self.screen.stage.scene.box, choice.phase != CUBE
        ghost = self._cube(choice.ghost) if held else None
        if ghost:
            x, y, w, h = ghost
            for top in range(y, y + h - w // 2 + 1, (h - w // 2) // 2):  # its top, middle and floor
                yield seen_in(view, (x, top, w, w // 2)), A
        places = choice.places if held else choice.marked_places()
        # Of two spots at one point, the tap is for the nearer.
        for move in sorted(places, key=self.screen.stage.scene.building.behind, reverse=True):
            x, y, w, h = box = seen_in(view, self._floor(move))
            if not ghost or distance(ghost, x + w // 2, y + h // 2):
                yield box, self._aim(choice, move)

    def _aim(self, choice: "Choice", move: int) -> "Walk":
        if choice.phase == CUBE:
            yield A
        if choice.phase in (AREA, POSE):
            yield A if choice.phase == AREA else B
        yield from walk(lambda: choice.place, list(choice.places).index(move))


class LookSurface(Surface):
    screen: "Look"

    def grips(self) -> "Iterator[Grip]":
        yield self.whole, ACROSS, SWIPE, step
        yield self.whole, UPRIGHT, SWIPE // 2, self._peel

    def _peel(self, way: int) -> "Walk":
        if 0 <= self.screen.highest + way <= self.screen.view.top:
            yield UP if way > 0 else DOWN


class AsideSurface(Surface):
    screen: "Aside"

    def targets(self) -> "Iterator[Target]":
        if not self.screen.moves:
            yield from super().targets()
        for at in range(len(self.screen.moves)):
            yield self.screen.slot(at), pick(self.screen, at)
