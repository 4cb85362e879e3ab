"""Events as animations. They change nothing but the stage, so they can be cut at any frame."""

from picobento.core.cubes.events import DREW, FELL, PLACED, RAISED, SLIPPED, STOPPED, SWAPPED
from picobento.core.game import NOBODY
from picobento.firmware.app import FRAME_MS
from picobento.firmware.assets.language import tr
from picobento.firmware.screens.cubes.painter import icon
from picobento.firmware.screens.cubes.scene import NO_SPOTS
from picobento.firmware.screens.cubes.stage import BEAT_MS
from picobento.firmware.ui.sound import ALERT, FALL, FANFARE, GAIN, PLACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from picobento.core.cubes.game import Game
    from picobento.core.game import Event
    from picobento.firmware.app import Task
    from picobento.firmware.screens.cubes.stage import Stage
    from picobento.firmware.screens.play.mood import Mood

# A cube's height over its place, frame by frame.
DROP = b"\x18\x17\x15\x11\x0c\x06\0\2\0"
OWN_DROP = b"\4\6\4\0"  # of the cube that a person already holds there
WOBBLE = b"\6\0\5\0\4\0\2\0"

FLIGHT_FRAMES = 8
GLANCE_MS, READING_MS = 300, 800


class Retelling:
    """The way from what the stage shows to the view `after`. `arrive` makes the hands change."""

    def __init__(
        self, stage: "Stage", mood: "Mood", after: "Game", arrive: "Callable[[], None]"
    ) -> None:
        self.stage, self.mood = stage, mood
        self.seats, self.sound = mood.table.seats, mood.table.app.sound
        self.after, self.arrive = after, arrive

    def tell(self, events: "Sequence[Event]") -> "Task":
        stage = self.stage
        stage.scene.show_tags([])
        stage.scene.show_spots(NO_SPOTS)
        drawn = [event[1] for event in events if event[0] == DREW]
        for kind, seat, first, second in events:
            name = self.seats.name(seat)
            if kind == PLACED:
                yield from self._place(seat, first, second)
            elif kind == RAISED:
                yield from self._announce(tr("cubes.raised"), ALERT, icon("raise"))
            elif kind == SLIPPED:
                yield from self._slip(seat, first, [it[2] for it in events if it[0] == FELL])
            elif kind == SWAPPED:
                self.arrive()
                yield from self._announce(tr("cubes.swaps", name), GAIN)
            elif kind == STOPPED:
                stage.tell(tr("cubes.passes", name))
                if not self.seats.is_human(seat):
                    yield GLANCE_MS
                    yield from () if first else self.mood.react(seat, False)
                    yield BEAT_MS
            elif kind == DREW and drawn:
                x, y, w, h = stage.layout.end
                yield from self._fly([(x + w // 2, y + h // 2, other) for other in drawn])
                drawn = []
        self.arrive()
        cubes = self.after.cubes
        yield from stage.approach(cubes, cubes, cubes[-1])
        if self.after.over:
            yield READING_MS

    def _place(self, seat: int, move: int, bonus: int) -> "Task":
        """A rival's cube that is about to be hidden stays longer in sight."""
        scene, held, name = self.stage.scene, self.stage.scene.ghost, self.seats.name(seat)
        self.stage.tell(tr("cubes.places", name))
        yield from self._approach(move)
        self.sound.play(PLACE)
        scene.show_ghost(move)
        yield READING_MS if scene.building.glass and not held else BEAT_MS
        scene.add(move)
        self.arrive()
        if self.after.over:
            self.stage.tell(tr("cubes.out", name))
        elif bonus:
            text, sign = tr("cubes.bonus", bonus), icon("bonus", bonus - 1)
            yield from self._announce(text, FANFARE, sign, seat)

    def _slip(self, seat: int, move: int, fallen: "list[int]") -> "Task":
        """The cube wobbles, and those that it felled go to the mover's hand."""
        stage, scene, name = self.stage, self.stage.scene, self.seats.name(seat)
        stage.tell(tr("cubes-rare.slips", name))
        yield from self._approach(move)
        self.sound.play(FALL)
        scene.show_tags([scene.tag_on(cube, icon("cross")) for cube in fallen + [move]])
        yield from self._lift(move, WOBBLE)
        yield READING_MS // 2
        flights = [(scene.x + left, scene.y + top, seat) for _, left, top in scene.tags]
        scene.show_tags([])
        stage.tell(
            tr("cubes-rare.fell", name, len(fallen)) if fallen else tr("cubes-rare.none_fell")
        )
        scene.build(self.after.cubes, stage.turns, scene.building.painter)
        scene.show_ghost(0)
        yield BEAT_MS
        yield from self._fly(flights)
        self.arrive()
        yield from self._pause(seat, False)

    def _approach(self, move: int) -> "Task":
        """Bring a cube down on its place, with the camera on it."""
        stage, held = self.stage, self.stage.scene.ghost
        if not held:
            cubes = stage.scene.building.placements
            whole = cubes[:]
            whole.append(move)
            yield from stage.approach(cubes, whole, move)
            yield BEAT_MS
        yield from self._lift(move, OWN_DROP if held else DROP)

    def _lift(self, move: int, heights: bytes) -> "Task":
        scene = self.stage.scene
        for frame in self.stage.frames(len(heights)):
            if frame == 1:
                scene.show_ghost(move, heights[0])
            else:
                yield FRAME_MS
                scene.move_ghost(move, heights[frame - 1])

    def _announce(self, text: str, tune: int, sign: bytes = b"", lucky: int = NOBODY) -> "Task":
        """The sign goes on the last cube."""
        scene = self.stage.scene
        self.stage.tell(text)
        self.sound.play(tune)
        scene.show_tags([scene.tag_on(self.after.cubes[-1], sign)] if sign else [])
        yield from self._pause(lucky, True)
        scene.show_tags([])

    def _pause(self, seat: int, lucky: bool) -> "Task":
        """The time to read the caption. Meanwhile a computer reacts to that seat's luck."""
        left = READING_MS - GLANCE_MS
        yield GLANCE_MS
        for ms in self.mood.react(seat, lucky) if seat != NOBODY else ():
            left -= ms
            yield ms
        yield max(left, BEAT_MS)

    def _fly(self, flights: "list[tuple[int, int, int]]") -> "Task":
        """A small cube from each x and y to a seat."""
        stage, sprite = self.stage, icon("cube")
        for frame in stage.frames(FLIGHT_FRAMES):
            flying = []
            for x, y, seat in flights:
                left, top, w, _ = stage.bar.seat_box(seat)
                x += (left + w // 2 - x) * frame // FLIGHT_FRAMES
                flying.append((sprite, x, y + (top + 4 - y) * frame // FLIGHT_FRAMES))
            stage.fly(flying)
            yield FRAME_MS
        stage.fly([])
        yield BEAT_MS
