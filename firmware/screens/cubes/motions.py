"""The movements that retellings are made of. They change nothing but the stage."""

from picobento.firmware.screens.cubes.painter import icon
from picobento.firmware.ui.screen import FRAME_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Protocol

    from picobento.core.cubes.game import Game
    from picobento.firmware.app import App
    from picobento.firmware.screens.cubes.stage import Stage
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.screen import Task

    class Audience(Protocol):
        """What a retelling needs of the table."""

        app: App
        seats: Seats
        view: Game
        coming: Game
        viewer: int
        message: str
        hurried: bool

        def frames(self, count: int) -> Iterator[int]: ...
        def tell(self, status: str) -> None: ...
        def arrive(self) -> None: ...
        def show_seats(self) -> None: ...
        def visit(self, name: str, *args: object) -> Generator[int, None, object]: ...


DROP = b"\x18\x17\x15\x11\x0c\x06\0\2\0"  # a cube's height over its place, frame by frame
OWN_DROP = b"\4\6\4\0"  # of the cube that a person already holds there
FLIGHT_FRAMES = 8
READING_MS = 800


class Motions:
    def __init__(self, table: "Audience", stage: "Stage") -> None:
        self.table, self.stage = table, stage

    def arrive(self) -> None:
        self.table.arrive()
        self.table.show_seats()

    def approach(self, move: int) -> "Task":
        """Bring a cube down on its place, with the camera on it."""
        table, stage, scene = self.table, self.stage, self.stage.scene
        drop = OWN_DROP if scene.ghost else DROP
        if not scene.ghost:
            stage.build(table.view.cubes)
            yield from stage.glide(table.frames, *scene.centred_on(move))
        for frame in table.frames(len(drop)):
            scene.show_ghost(move, drop[frame - 1])
            yield FRAME_MS

    def settle(self) -> "Task":
        """The building as it has become, and the camera where the table will want it."""
        table, stage, cubes = self.table, self.stage, self.table.coming.cubes
        stage.build(cubes)
        stage.scene.show_ghost(0)
        yield FRAME_MS
        yield from stage.glide(table.frames, *stage.scene.centred_on(cubes[-1]))

    def announce(self, text: str, tune: int, sign: bytes = b"") -> "Task":
        """The sign goes over the last cube."""
        table, scene = self.table, self.stage.scene
        table.tell(text)
        table.app.sound.play(tune)
        scene.show_tags(scene.tags_over(table.view.cubes[-1], [sign] if sign else []))
        yield READING_MS
        scene.show_tags([])

    def fly(self, flights: "list[tuple[int, int, int]]") -> "Task":
        """A small cube from each x and y to a seat."""
        stage, sprite = self.stage, icon("cube")
        for frame in self.table.frames(FLIGHT_FRAMES):
            flying = []
            for x, y, seat in flights:
                left, top, w, _ = stage.bar.seat_box(seat)
                x += (left + w // 2 - x) * frame // FLIGHT_FRAMES
                flying.append((sprite, x, y + (top + 4 - y) * frame // FLIGHT_FRAMES))
            stage.fly(flying)
            yield FRAME_MS
        stage.fly([])
