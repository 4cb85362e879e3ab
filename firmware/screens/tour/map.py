"""The ten rivals along a path: over a meadow, across the sea, and up into the mountains."""

from picobento.firmware.app import FRAME_MS, Screen
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import CLEAR, INK, PAPER, YELLOW
from picobento.firmware.gfx.layout import CENTRED, LINE, WIDTH
from picobento.firmware.input.buttons import DOWN, LEFT, MOVE, RIGHT, UP, A, B, step
from picobento.firmware.players import profiles, tour
from picobento.firmware.screens.tour import rivals
from picobento.firmware.screens.tour.rivals import LANDS
from picobento.firmware.ui.chrome import BROWN, CREAM, HEADING, SHADOW, heading
from picobento.firmware.ui.sound import CONFIRM, REFUSE, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.hints import Hints

BAND, TILE, PATH = 60, 48, 8
FOOT = HEADING + len(LANDS) * BAND
SILHOUETTE = bytes([CLEAR] + [SHADOW] * 15)
WALK = 14  # frames, from a rival who has just been beaten to the next


class Map(Screen):
    """Those who are still to come are shadows. The player's own face stands by the cursor.

    Closes with a rival.
    """

    palette = "shell"

    def __init__(self, app: "App", name: str, start: int = 0, at: int = 0) -> None:
        """The cursor is `at` a rival or on the present one; the player walks there from `start`."""
        super().__init__(app)
        settings = app.settings
        player = profiles.current(settings)
        self.count = tour.beaten(settings, player, name)
        self.last = tour.present(settings, name)
        self.at = at or self.last
        self.title = rivals.title(self.at)
        self.face = sheets.sprites("faces")["face"][profiles.animal(settings, player)]
        self.art = sheets.sprites("tour-map")
        self.star = sheets.sprites("shell-marks")["star"][0]
        self.portraits = [rivals.picture(rival + 1) for rival in range(tour.RIVALS)]
        self.spots = [self.corner(rival + 1) for rival in range(tour.RIVALS)]
        self.spot = self.spots[self.at - 1]
        if start and start + 1 == self.at and app.animated:
            self.spot = self.spots[start - 1]
            self.run(self.walk())

    def corner(self, rival: int) -> "tuple[int, int]":
        """The path runs to the right, and back to the left over the sea."""
        land = rivals.land(rival)
        first, count, _ = LANDS[land]
        x = (rival - first) * (self.width - TILE - 16) // (count - 1)
        return 8 + (self.width - TILE - 16 - x if land % 2 else x), FOOT - (land + 1) * BAND + 5

    def walk(self) -> "Task":
        (x, y), (end_x, end_y) = self.spot, self.spots[self.at - 1]
        for frame in self.frames(WALK):
            yield FRAME_MS
            self.stand((x + (end_x - x) * frame // WALK, y + (end_y - y) * frame // WALK))

    def stand(self, spot: "tuple[int, int]") -> None:
        for x, y in self.spot, spot:
            self.invalidate(x - 7, y - 3, TILE + 10, TILE + 8)
        self.spot = spot

    def draw(self, canvas: "Canvas") -> None:
        width, shows = self.width, canvas.shows
        if shows(0, 0, width, HEADING):
            canvas.fill(0, 0, width, HEADING, rivals.ORANGE)
            heading(canvas, tr("menu.tour"))
        for land in range(len(LANDS)):
            if shows(0, FOOT - (land + 1) * BAND, width, BAND):
                self.draw_land(canvas, land)
        if shows(0, FOOT, width, self.height - FOOT):
            canvas.fill(0, FOOT, width, self.height - FOOT, SHADOW)
            canvas.text(self.title, 4, FOOT + 3, width - 8, YELLOW, CENTRED)
        x, y = self.spot[0] - 7, self.spot[1] + TILE - 15
        if shows(x, y, 20, 20):
            canvas.plate(x, y, 20, 20, PAPER, INK)
            canvas.blit(self.face, x + 3, y + 3)

    def draw_land(self, canvas: "Canvas", land: int) -> None:
        top, (first, count, colour) = FOOT - (land + 1) * BAND, LANDS[land]
        canvas.fill(0, top, self.width, BAND, colour)
        sprite = self.art[("tree", "wave", "peak")[land]][0]
        for at in range(first, first + count - 1):
            x = (self.spots[at - 1][0] + self.spots[at][0] + TILE - sprite[WIDTH]) // 2
            for y in ((5, 39), (7, 16, 41, 50), (30,))[land]:
                canvas.blit(sprite, x + (y % 2 * 12 - 6 if land == 1 else 0), top + y)
        self.draw_path(canvas, top, first, first + count - 1)
        for at in range(first, first + count):
            x, y = self.spots[at - 1]
            if canvas.shows(x - 3, y - 3, TILE + 6, TILE + 6):
                self.draw_rival(canvas, at, x, y)

    def draw_path(self, canvas: "Canvas", top: int, first: int, last: int) -> None:
        """It comes in from below at a land's first rival, and leaves upwards from its last."""
        margin = (TILE - PATH) // 2
        for at in range(max(first - 1, 1), min(last + 1, tour.RIVALS)):
            (x, y), colour = self.spots[at - 1], CREAM if at < self.last else BROWN
            if first <= at < last:
                end = self.spots[at][0]
                canvas.fill(min(x, end) + margin, y + margin, abs(end - x), PATH, colour)
            else:
                canvas.fill(x + margin, top + BAND // 2 * (at < first), PATH, BAND // 2, colour)

    def draw_rival(self, canvas: "Canvas", rival: int, x: int, y: int) -> None:
        portrait = self.portraits[rival - 1]
        if rival > self.last:
            canvas.tint(portrait, x + 4, y + 4, SILHOUETTE)
            canvas.text("?", x, y + 20, TILE, PAPER, CENTRED)
            return
        if rival == self.at:
            canvas.plate(x - 3, y - 3, TILE + 6, TILE + 6, YELLOW, INK)
        canvas.plate(x + 1, y + 1, TILE - 2, TILE - 2, PAPER if rival == self.at else CREAM, INK)
        canvas.blit(portrait, x + 4, y + 4)
        if rival <= self.count:
            canvas.plate(x + TILE - 14, y + TILE - 14, 16, 16, INK)
            canvas.blit(self.star, x + TILE - 12, y + TILE - 12)

    def hints(self) -> "Hints":
        return MOVE, "", A, "key.ok", B, "key.back"

    def press(self, button: int) -> None:
        app, at = self.app, self.at
        self.task = None
        if button == A:
            app.close(at)
        elif button == B:
            app.close()
        elif step(button):
            at = min(max(self.towards(button), 1), self.last)
        app.sound.play(CONFIRM if button == A else TICK if at != self.at or button == B else REFUSE)
        self.at, self.title = at, rivals.title(at)
        self.stand(self.spots[at - 1])
        self.invalidate(0, FOOT + 3, self.width, LINE)

    def towards(self, button: int) -> int:
        """A pad goes where it points, and four keys go along the path."""
        land, way = rivals.land(self.at), step(button)
        if not button & (UP | DOWN):
            return self.at + (-way if land % 2 and button & (LEFT | RIGHT) else way)
        if not 0 <= land - way < len(LANDS):
            return self.at
        first, count, _ = LANDS[land - way]
        x = self.spots[self.at - 1][0]
        return min([(abs(self.spots[at - 1][0] - x), at) for at in range(first, first + count)])[1]
