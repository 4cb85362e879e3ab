"""Retells events as animations. They change only the scene, which is drawn afresh afterwards."""

from picobento.core.bento import sight
from picobento.core.bento.events import (
    CALLED,
    FOULED,
    LAID,
    LINED,
    NAMED,
    SERVED,
    SNACKED,
    TOOK_GARI,
    UPHELD,
    WILL_SKIP,
)
from picobento.core.bento.layout import unpack
from picobento.core.game import NOBODY
from picobento.firmware.app import FRAME_MS
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.layout import WIDTH
from picobento.firmware.screens.bento.board import SLACK
from picobento.firmware.screens.bento.lacquer import ACROSS
from picobento.firmware.screens.bento.layout import BADGE, GARI, STAR, TICK_MARK, frame
from picobento.firmware.screens.bento.scene import REST_MS
from picobento.firmware.screens.bento.shelf import NO_END
from picobento.firmware.screens.bento.words import log_line
from picobento.firmware.ui.sound import ALERT, FALL, FULL_LINE, GAIN, PLACE, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.bento.position import Position
    from picobento.core.bento.sight import Face
    from picobento.core.game import Event
    from picobento.firmware.app import Task
    from picobento.firmware.screens.bento.scene import Frames, Scene
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.sound import Sound

    Path = Sequence[tuple[int, int]]

FLIGHT_FRAMES = 7
PINCHES = b"\x02\x05\x09\x0e\x0e\x0c\x08\x04\x01\x04\x02\x00"  # of walls that close, frame by frame
LEG_FRAMES, STAGGER = 2, 6  # from one card of a line or a trail to the next; between two cubes
FEAST = 2  # the cubes that a rival takes notice of
GLANCE_MS, READ_MS, VERDICT_MS = 300, 900, 2200


def along(path: "Path", step: int, steps: int) -> "tuple[int, int]":
    leg, part = divmod(step * (len(path) - 1), steps)
    (x, y), (next_x, next_y) = path[leg], path[min(leg + 1, len(path) - 1)]
    return x + (next_x - x) * part // steps, y + (next_y - y) * part // steps


def luck(events: "Sequence[Event]") -> "tuple[int, bool]":
    """The seat to which something notable happened last, or NOBODY, and whether it was good."""
    for kind, seat, first, second in reversed(events):
        if kind in (FOULED, UPHELD, WILL_SKIP):
            return first if kind == WILL_SKIP else seat, False
        if kind == TOOK_GARI or kind == SNACKED and second >= FEAST:
            return seat, True
    return NOBODY, False


class Motion:
    """The scene shows the view from before the events."""

    def __init__(
        self, scene: "Scene", coming: "Position", seats: "Seats", sound: "Sound", frames: "Frames"
    ) -> None:
        self.scene, self.board, self.view, self.coming = scene, scene.board, scene.view, coming
        self.seats, self.sound, self.frames = seats, sound, frames
        self.move = self.view.on_trial or self.view.last  # the card that the events are about

    def retell(self, event: "Event") -> "Task":
        kind, seat, first, second = event
        if kind == LAID:
            yield from self._lay(seat, first)
        elif kind == SNACKED:
            yield from self._snack(seat, first)
        elif kind == SERVED:
            yield from self._serve(first, second)
        elif kind == LINED:
            yield from self._fill_line(first, second)
        elif kind == TOOK_GARI:
            yield from self._award(seat, first)
        elif kind == FOULED:
            yield from self._send_back(seat, first)
        elif kind != NAMED:
            yield from self._announce(event)

    def praise(self) -> "Task":
        self._show_tick()
        self.sound.play(GAIN)
        yield READ_MS // 2

    def make_room(self) -> "Task":
        """If the box has to change for the view after the events: move its walls and the camera."""
        scene, board, view = self.scene, self.board, self.coming
        room, fixed, cell = sight.room(view.box), board.fixed, sight.cell_of(view.on_trial)
        grown = room != board.room
        if grown or frame(board.area, sight.span(view.box), room, cell) != board.shot:
            board.show(view, board.recent)
            board.hold(view.on_trial)
            closed = board.fixed & ~fixed
            yield from scene.glide(self.frames, 0, SLACK * (grown and not closed))
            if closed:
                yield from self._close(closed)

    def _close(self, walls: int) -> "Task":
        self.scene.tell(tr("bento.six_across" if walls == ACROSS else "bento.six_down"))
        self.sound.play(PLACE)
        yield GLANCE_MS
        for step in self.frames(len(PINCHES)):
            self.board.pinch(walls, PINCHES[step - 1])
            yield FRAME_MS
        yield READ_MS

    def _show_tick(self) -> None:
        x, y = self.board.middle(sight.cell_of(self.move), BADGE)
        self.scene.fly([(self.scene.pieces.badges[TICK_MARK], x, y)])

    def _lay(self, seat: int, move: int) -> "Task":
        board, self.move = self.board, move
        _, card, turned, cell = unpack(move)
        board.mark(())
        aimed = board.ghost == move
        board.hold(move if aimed else 0, False)
        yield from self.scene.glide(self.frames, cell)
        if not aimed:
            path = self.scene.bar.place(seat), board.place(cell)
            yield from self._fly(sight.face(self.view.deck, card, turned), [path])
        board.hold(move, False)
        board.pile(cell, [])
        self.sound.play(PLACE)
        if aimed:  # a flight ends with a rest of its own
            yield REST_MS

    def _snack(self, seat: int, colour: int) -> "Task":
        """One after another, the cubes run along the baran to the new card and on to its owner."""
        board, trails = self.board, sorted(sight.trails(self.view, self.move), key=len)
        paths = [[board.middle(cell, board.cut.cube) for cell in trail] for trail in trails]
        leap = paths[0][-1], self.scene.bar.place(seat)
        paths = [path + [along(leap, step, 3) for step in (1, 2, 3)] for path in paths]
        lengths = [(len(path) - 1) * LEG_FRAMES for path in paths]
        board.ring(colour)
        self.scene.shelf.bring_forward(False)
        yield GLANCE_MS
        for count in self.frames((len(paths) - 1) * STAGGER + lengths[-1]):
            flying = []
            for at, path in enumerate(paths):
                step = count - at * STAGGER
                if step == 1:
                    left = board.cubes[trails[at][0]][:]
                    left.remove(colour)
                    board.pile(trails[at][0], left)
                if 0 < step < lengths[at]:
                    flying.append((colour,) + along(path, step, lengths[at]))
                elif step == lengths[at]:
                    self.sound.play(TICK)
            self.scene.fly(flying)
            yield FRAME_MS
        yield from self._tag(self.scene.pieces.art["snack"][len(paths) - 1], seat)

    def _fill_line(self, move: int, lines: int) -> "Task":
        """A star runs along each line, and turns its cards to gold."""
        scene, board = self.scene, self.board
        board.hold(move, False, lines)
        scene.tell(tr("bento.full_line"))
        self.sound.play(FULL_LINE)
        for cells in sight.full_lines(self.view.box, move):
            path, star = [board.middle(cell, BADGE) for cell in cells], scene.pieces.badges[STAR]
            count = (len(cells) - 1) * LEG_FRAMES
            for step in self.frames(count + 1):
                scene.fly([(star,) + along(path, step - 1, count)])
                if step % LEG_FRAMES:
                    board.gild(cells[step // LEG_FRAMES])
                yield FRAME_MS
        scene.fly(())
        yield READ_MS
        scene.tell("")

    def _award(self, seat: int, count: int) -> "Task":
        scene, gari = self.scene, self.scene.pieces.art["big-cube"][GARI]
        scene.tell("")
        scene.shelf.bring_forward(False)
        x, y = self.board.middle(sight.cell_of(self.move), gari[WIDTH])
        starts = [(x + (2 * at + 1 - count) * gari[WIDTH] // 2, y) for at in range(count)]
        yield from self._fly(gari, [(start, scene.bar.place(seat)) for start in starts])
        yield from self._tag(gari, seat)

    def _tag(self, sprite: bytes, seat: int) -> "Task":
        """What a seat has won hangs under its face for a moment, as its score goes up."""
        bar = self.scene.bar
        bar.show(self.coming, self.scene.faces, bar.due)
        x, y = bar.place(seat)
        self.sound.play(GAIN)
        self.scene.fly([(sprite, x, y + BADGE + 2)])
        yield GLANCE_MS
        self.scene.fly(())

    def _serve(self, end: int, colour: int) -> "Task":
        board, shelf, cell = self.board, self.scene.shelf, sight.cell_of(self.move)
        cubes = board.cubes.get(cell, [])
        (x, y), (left, top) = board.place(cell), board.cut.cube_spots[len(cubes)]
        path = shelf.place(end), (x + left, y + top)
        shelf.bring_forward(True)
        shelf.go_to(NO_END)
        shelf.take(end)
        yield from self._fly(board.cut.cubes[colour], [path])
        board.pile(cell, cubes + [colour])
        self.sound.play(TICK)

    def _send_back(self, seat: int, move: int) -> "Task":
        board = self.board
        board.hold(move)
        self.scene.snap()
        self.scene.blame(move)
        self.sound.play(FALL)
        yield VERDICT_MS
        face, start = board.ghost_face, board.place(sight.cell_of(move))
        board.hold(0)
        self.scene.warn("")
        yield from self._fly(face, [(start, self.scene.bar.place(seat))])

    def _announce(self, event: "Event") -> "Task":
        text = log_line(self.seats, self.view, event)
        if event[0] == UPHELD:
            self._show_tick()
        self.sound.play(ALERT if event[0] == CALLED else TICK)
        self.scene.tell(text)
        yield VERDICT_MS if event[0] == UPHELD else READ_MS
        self.scene.tell("")
        self.scene.fly(())

    def _fly(self, thing: "bytes | Face", paths: "Sequence[Path]") -> "Task":
        """It slows down as it arrives."""
        whole = FLIGHT_FRAMES * FLIGHT_FRAMES
        for step in self.frames(FLIGHT_FRAMES):
            done = whole - (FLIGHT_FRAMES - step) ** 2
            self.scene.fly([(thing,) + along(path, done, whole) for path in paths])
            yield FRAME_MS if step < FLIGHT_FRAMES else REST_MS
        self.scene.fly(())
