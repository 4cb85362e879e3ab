"""The end of a game: the building rises again and turns round, then the points are counted."""

from array import array

from picobento.firmware.app import FRAME_MS
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import GREY, INK, PAPER, TABLE, YELLOW
from picobento.firmware.gfx.layout import ALIGN_RIGHT, CENTRED, LINE, TILE_SHIFT, X_SHIFT
from picobento.firmware.input.buttons import A
from picobento.firmware.screens.cubes.building import painter_for
from picobento.firmware.screens.cubes.painter import PORTRAIT_INKS, icon
from picobento.firmware.screens.cubes.scene import Scene
from picobento.firmware.screens.play.mood import (
    CAMEO,
    GLOATING,
    REACH,
    REACTION_FRAMES,
    WINCING,
    draw_cameo,
)
from picobento.firmware.screens.play.verdict import Verdict
from picobento.firmware.ui.sound import FANFARE, GAIN, LOSE, ROTATE, TICK, WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.cubes.game import Game
    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.hints import Hints

HEADING = 48
ROW, CROWDING = 30, 2  # a row's height, and what each player takes from it
CROWN_LEFT, FACE_LEFT, NAME_LEFT, SCORE, EARLIER, MARGIN = 6, 24, 42, 24, 34, 8  # along a row
CUBE = 11  # the pitch of the cubes that are left
CONFETTI, FALL, CONFETTI_FRAMES = 24, 4, 40  # how many, and the pixels that they fall in a frame
RISING_MS, COUNTING_MS, SLOWEST_MS, TURN_MS = 1200, 1400, 200, 450


class Results(Verdict):
    palette = "cubes"

    def __init__(self, app: "App", seats: "Seats", view: "Game") -> None:
        super().__init__(app)
        self.seats, self.view = seats, view
        self.scores, self.winners, self.sizes = view.scores(), view.winners(), view.sizes()
        self.order = sorted(range(view.players), key=lambda seat: (self.scores[seat], seat))
        self.title = tr("cubes-results.shared")
        if not view.finished:
            self.title = tr("cubes-results.game", view.round, view.rounds)
        elif len(self.winners) == 1:
            self.title = tr("cubes-results.wins", seats.name(self.winners[0]))
        self.pitch = ROW - CROWDING * view.players
        self.names = max([app.canvas.measure(seats.name(seat)) for seat in self.order])
        self.scene = Scene(app.damage, (0, HEADING, self.width, self.height - HEADING))
        self.foot = self.height  # where the rows begin
        self.counted = 0  # of the cubes in each hand
        self.decided = False
        self.cameos: list[tuple[int, int, int]] = []  # each one's seat, mood and x
        self.frame = 0  # of their movement
        self.confetti, self.fallen = array("I"), 0
        if app.animated:
            self._say(tr("cubes-results.built"), tr("cubes-results.cubes", len(view.cubes)))
            self._frame_building(range(4))
            self.scene.build(view.cubes[:1], 0, self.scene.building.painter)
            self.run(self._show())
        else:
            self._decide()

    def _say(self, heading: str, line: str) -> None:
        self.heading, self.line = heading, line
        self.size = 1 + (2 * self.app.canvas.measure(heading) < self.width)
        self.invalidate(h=HEADING)

    def _frame_building(self, sides: "Sequence[int]") -> None:
        scene, cubes, h = self.scene, self.view.cubes, self.foot - HEADING
        scene.resize((0, HEADING, self.width, h))
        scene.build(cubes, 0, painter_for(cubes, sides, self.width, h))
        scene.centre()

    def _show(self) -> "Task":
        """Hurried, it goes straight to the verdict."""
        scene, cubes, sound = self.scene, self.view.cubes, self.app.sound
        for count in self.frames(len(cubes) - 1):
            yield max(min(RISING_MS // len(cubes), SLOWEST_MS), FRAME_MS)
            scene.add(cubes[count])
            sound.play(TICK)
        for turns in self.frames(4):
            yield TURN_MS
            scene.build(cubes, turns % 4, scene.building.painter)
            scene.centre()
            sound.play(ROTATE)
        yield TURN_MS
        self._bring_rows()
        self._say(tr("cubes-results.counting"), tr("cubes-results.point"))
        yield TURN_MS
        for count in self.frames(max(self.sizes)):
            self.counted = count
            self.invalidate(NAME_LEFT + self.names, self.foot)
            sound.play(GAIN)
            yield min(COUNTING_MS // max(self.sizes), 2 * SLOWEST_MS) + FRAME_MS
        yield TURN_MS
        self._decide()
        self.app.hush()
        yield SLOWEST_MS
        yield from self._cheer()

    def _cheer(self) -> "Task":
        """One thing after the other: together they would take longer than a frame."""
        size = CAMEO + 2 * REACH
        for frame in self.frames(REACTION_FRAMES * bool(self.cameos)):
            self.frame = frame % REACTION_FRAMES
            for _, _, x in self.cameos:
                self.invalidate(x - REACH, self.foot - size, size, size - REACH)
            yield FRAME_MS
        for frame in self.frames(CONFETTI_FRAMES * bool(self.confetti)):
            self.fallen = FALL * frame
            self.invalidate(h=HEADING)
            yield FRAME_MS

    def _bring_rows(self) -> None:
        self.foot = self.height - self.pitch * len(self.order) - 3
        self._frame_building((0,))
        self.invalidate()

    def _decide(self) -> None:
        """The winner cheers, and the best of the computers that lost winces."""
        view, seats, best = self.view, self.seats, self.order[0]
        self._bring_rows()
        reason = "series" if view.rounds > 1 else "fewest" if min(self.scores) else "out"
        self._say(self.title, tr("cubes-results." + reason))
        self.counted, self.decided = max(self.sizes), True
        won = any(map(seats.is_human, self.winners))
        self.app.sound.play(FANFARE if not view.finished else WIN if won else LOSE)
        if view.finished:
            self.cameos = [(best, GLOATING, REACH)]
            for seat in self.order[1:]:
                if len(self.cameos) < 2 and (seat in self.winners or not seats.is_human(seat)):
                    mood = GLOATING if seat in self.winners else WINCING
                    self.cameos.append((seat, mood, self.width - CAMEO - REACH))
            for at in range(CONFETTI * won):
                x, y = at * 89 % self.width & ~1, at * 43 % (FALL * CONFETTI_FRAMES - HEADING - 8)
                self.confetti.append(at % 4 << TILE_SHIFT | x << X_SHIFT | y)

    def draw(self, canvas: "Canvas") -> None:
        w = self.width
        if canvas.shows(0, 0, w, HEADING):
            canvas.fill(0, 0, w, HEADING, INK)
            if self.fallen:
                top = self.fallen - FALL * CONFETTI_FRAMES + HEADING
                tiles = sheets.sprites("cubes")["confetti"]
                canvas.stamp(tiles, self.confetti, 0, len(self.confetti), 0, top)
            canvas.text(self.heading, 0, 17 - 7 * self.size, w, YELLOW, CENTRED, self.size)
            canvas.text(self.line, 0, HEADING - LINE - 2, w, PAPER, CENTRED)
        self.scene.draw(canvas)
        y = self.foot - CAMEO - REACH
        for seat, mood, x in self.cameos:
            if canvas.shows(x - REACH, y - REACH, CAMEO + 2 * REACH, CAMEO + REACH):
                portrait, animal = self.seats.portrait(seat), self.seats.animals[seat]
                draw_cameo(canvas, portrait, PORTRAIT_INKS, mood, self.frame, x, y, animal)
        if self.foot < self.height and canvas.shows(0, self.foot, w, self.height):
            canvas.fill(0, self.foot, w, self.height - self.foot, INK)
            for row, seat in enumerate(self.order):
                self._draw_seat(canvas, seat, self.foot + 2 + row * self.pitch)

    def _draw_seat(self, canvas: "Canvas", seat: int, y: int) -> None:
        """The points of the earlier games, the cubes that are left, and their sum."""
        if not canvas.shows(0, y, self.width, self.pitch):
            return
        leads = self.decided and seat in self.winners
        colour, right = INK if leads else PAPER, self.width - SCORE - MARGIN
        canvas.plate(3, y, self.width - 6, self.pitch - 1, PAPER if leads else TABLE)
        y += (self.pitch - LINE) // 2
        if leads and self.view.finished:
            canvas.blit(icon("crown"), CROWN_LEFT, y + 2)
        canvas.blit(self.seats.face(seat), FACE_LEFT, y)
        canvas.text(self.seats.name(seat), NAME_LEFT, y, self.names, colour)
        left, earlier = NAME_LEFT + self.names + 2, self.scores[seat] - self.sizes[seat]
        if self.view.earlier:
            canvas.text("%d +" % earlier, left, y, EARLIER, TABLE if leads else GREY, ALIGN_RIGHT)
            left += EARLIER
            canvas.text("" if self.sizes[seat] else "0", left + 4, y, CUBE, colour)
        counted, room = min(self.counted, self.sizes[seat]), right - left - CUBE - 3
        for at in range(counted):
            x = min(at * CUBE, at * room // max(self.sizes[seat] - 1, 1))
            canvas.blit(icon("cube"), left + 3 + x, y + 1)
        canvas.text(str(earlier + counted), right, y, SCORE, colour, ALIGN_RIGHT)

    def press(self, button: int) -> None:
        if self.decided:
            super().press(button)
        else:
            self.hurry()

    def hints(self) -> "Hints":
        return super().hints() if self.decided else (A, "key.faster")
