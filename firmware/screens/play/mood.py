"""How the computers at a table feel: they think, gloat and wince, each under its own face."""

from picobento.firmware.app import FRAME_MS
from picobento.firmware.assets import sheets
from picobento.firmware.gfx.colours import CLEAR, GREY, INK, PAPER, YELLOW
from picobento.firmware.gfx.layout import HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picobento.firmware.app import Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.table import Table

THINKING, GLOATING, WINCING, CALM = range(4)
FACE, CAMEO = 14, 44  # the sizes of a seat's face, and of a portrait in its frame
THOUGHT_WIDTH, THOUGHT_HEIGHT, DOTS, DOT_MS = 24, 15, 3, 240
REACH = 4  # how far a cameo moves, and its sign juts out
HOP, SHIVER = b"\x00\x02\x03\x04\x04\x03\x02\x00", b"\x00\x02\x04\x02"
REACTION_FRAMES = 2 * len(HOP)
# For each animal's portrait: the x of its left and right eye, their y, and the colour round them.
EYES = (
    b"\x09\x19\x13\x04\x0b\x17\x0f\x05\x0a\x18\x12\x06\x09\x19\x08\x02"
    b"\x0a\x18\x13\x01\x0a\x18\x16\x02\x02\x0d\x04\x02\x0b\x17\x14\x03"
    b"\x0b\x17\x12\x06\x09\x19\x14\x02\x0b\x17\x10\x02\x0a\x18\x0f\x04"
    b"\x09\x19\x11\x05\x0a\x18\x11\x06\x0a\x18\x12\x06\x0a\x18\x10\x07"
)
EYE = 6
DARK, LIGHT = bytes((CLEAR, INK)), bytes((CLEAR, PAPER))


def draw_cameo(
    canvas: "Canvas",
    portrait: bytes,
    inks: bytes,
    mood: int,
    frame: int,
    x: int,
    y: int,
    animal: int = -1,
) -> None:
    """A portrait that hops or shivers from frame 1 on. It stays within REACH of its square.

    If the `animal` is given, the mood shows in its eyes too.
    """
    if frame and mood == GLOATING:
        y -= HOP[frame % len(HOP)]
    elif frame and mood == WINCING:
        x += SHIVER[frame % len(SHIVER)] - REACH // 2
    paper = YELLOW if mood == GLOATING else GREY if mood == WINCING else PAPER
    canvas.plate(x, y, CAMEO, CAMEO, paper, INK)
    canvas.tint(portrait, x + 2, y + CAMEO - 2 - portrait[HEIGHT], inks)
    if mood == CALM:
        return
    art = sheets.sprites("faces-moods")
    for eye in range(2 if animal >= 0 else 0):
        left, top = x + 2 + EYES[4 * animal + eye], y + 2 + EYES[4 * animal + 2]
        skin = EYES[4 * animal + 3]
        canvas.fill(left, top, EYE, EYE, skin)
        canvas.tint(
            art["eye"][2 * (mood == WINCING) + eye], left, top, LIGHT if skin == INK else DARK
        )
    canvas.blit(art["sign"][mood], x + CAMEO + 2 - FACE, y)


class Mood:
    """One at a time, drawn last. A table calls `clear` as it refreshes or starts to retell.

    `face_at(seat)` is the top left corner of that seat's face. `inks` turns the menus' colours,
    which the portraits are in, into the table's.
    """

    def __init__(
        self, table: "Table", face_at: "Callable[[int], tuple[int, int]]", inks: bytes
    ) -> None:
        self.table, self.face_at, self.inks = table, face_at, inks
        self.mood = CALM
        self.seat = self.frame = self.x = self.y = self.w = self.h = 0

    def think(self, seat: int) -> None:
        """For the table's `ponder`."""
        app = self.table.app
        if self.mood != THINKING or seat != self.seat:
            self._show(seat, THINKING, THOUGHT_WIDTH, THOUGHT_HEIGHT)
            self.frame = DOTS
        elif app.animated:
            self.stir(app.device.ticks())

    def stir(self, now: int) -> None:
        """For the table's `stir`: a thought's dots come and go."""
        if self.mood == THINKING and self.frame != now // DOT_MS % DOTS + 1:
            self.frame = now // DOT_MS % DOTS + 1
            self._touch()

    def react(self, seat: int, lucky: bool) -> "Task":
        """Something good or bad has happened to a seat. If it is a person's, the next computer
        feels the opposite."""
        seats = self.table.seats
        for turn in range(seats.count):
            if not seats.is_human((seat + turn) % seats.count):
                mood, size = GLOATING if lucky == (turn == 0) else WINCING, CAMEO + 2 * REACH
                for frame in self.table.frames(REACTION_FRAMES):
                    self._show((seat + turn) % seats.count, mood, size, size)
                    self.frame = frame
                    yield FRAME_MS
                break
        self.clear()

    def clear(self) -> None:
        self._touch()
        self.mood = CALM

    def draw(self, canvas: "Canvas") -> None:
        if self.mood == CALM or not canvas.shows(self.x, self.y, self.w, self.h):
            return
        if self.mood == THINKING:
            canvas.blit(sheets.sprite("faces-moods", "sign", THINKING), self.x, self.y)
            for dot in range(self.frame):
                canvas.fill(self.x + 5 + 5 * dot, self.y + 8, 3, 3, INK)
        else:
            seats, x, y = self.table.seats, self.x + REACH, self.y + REACH
            portrait, animal = seats.portrait(self.seat), seats.animals[self.seat]
            draw_cameo(canvas, portrait, self.inks, self.mood, self.frame, x, y, animal)

    def _show(self, seat: int, mood: int, w: int, h: int) -> None:
        self._touch()
        x, y = self.face_at(seat)
        self.x, self.y = min(x, self.table.width - w), y + FACE + 1
        self.seat, self.mood, self.w, self.h = seat, mood, w, h
        self._touch()

    def _touch(self) -> None:
        if self.mood != CALM:
            self.table.invalidate(self.x, self.y, self.w, self.h)
