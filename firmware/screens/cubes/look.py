"""Look: the whole building, to turn and to take levels off, and the counts in words."""

from array import array

from picobento.core.cubes import questions
from picobento.firmware.app import Screen
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import GREY, INK, PAPER
from picobento.firmware.gfx.layout import CENTRED, LINE
from picobento.firmware.input.buttons import DOWN, MOVE, UP, A, B, X, step
from picobento.firmware.screens.cubes.building import painter_for
from picobento.firmware.screens.cubes.layout import BAR
from picobento.firmware.screens.cubes.painter import icon
from picobento.firmware.screens.cubes.scene import Scene
from picobento.firmware.ui.sound import ROTATE, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.cubes.game import Game
    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.cubes.stage import Stage
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.hints import Hints

ICON = 20  # the room for a count's picture


class Look(Screen):
    """The table goes on with the building as it is turned here."""

    def __init__(self, app: "App", stage: "Stage", seats: "Seats", view: "Game") -> None:
        super().__init__(app)
        self.stage, self.seats, self.view = stage, seats, view
        self.highest = view.top  # of the levels that show
        self.totals = view.earlier_totals()
        self.foot = self.height - LINE - 2 - (LINE + BAR) * bool(self.totals)
        self.scene = Scene(app.damage, (0, BAR, self.width, self.foot - BAR))
        self._arrange()

    def _arrange(self) -> None:
        """The camera keeps to the whole building, whatever levels are off."""
        scene, cubes, turns = self.scene, self.view.cubes, self.stage.turns
        painter = painter_for(cubes, (turns,), self.width, self.foot - BAR)
        scene.build(cubes, turns, painter)
        scene.centre()
        if self.highest < self.view.top:
            low = [cube for cube in cubes if questions.level(cube) <= self.highest]
            scene.build(array("I", low), turns, painter)

    def press(self, button: int) -> None:
        self.app.sound.play(TICK if button & (A | B | X | UP | DOWN) else ROTATE)
        if button & (B | X):
            self.app.close()
            return
        if button & (A | UP | DOWN):
            self.highest = (self.highest + (1 if button == UP else -1)) % (self.view.top + 1)
            self.invalidate(0, self.foot)
        else:
            self.stage.turns = (self.stage.turns + step(button)) % 4
        self._arrange()

    def draw(self, canvas: "Canvas") -> None:
        view, w = self.view, self.width
        self.scene.draw(canvas)
        if canvas.shows(0, 0, w, BAR):
            canvas.fill(0, 0, w, BAR, INK)
            x = w * 2 // 5
            canvas.blit(icon("bag"), 3, 2)
            canvas.text(tr("cubes-look.bag", len(view.bag)), ICON, 2, x - ICON, PAPER)
            canvas.blit(icon("rummik"), x, 0)
            canvas.text(tr("cubes-look.rummiks", view.rummiks), x + ICON, 2, w - x - ICON, PAPER)
        if canvas.shows(0, self.foot, w, self.height - self.foot):
            canvas.fill(0, self.foot, w, self.height - self.foot, INK)
            text = tr("cubes-look.levels", self.highest + 1, view.top + 1)
            canvas.text(text, 0, self.foot + 1, w, PAPER, CENTRED)
            if self.totals:
                self._draw_totals(canvas)

    def _draw_totals(self, canvas: "Canvas") -> None:
        """The cubes that are held now count only once this game is over."""
        pitch, y = self.width // len(self.totals), self.height - BAR + 2
        canvas.text(tr("cubes-look.totals"), 0, y - LINE - 1, self.width, GREY, CENTRED)
        for seat, total in enumerate(self.totals):
            x = seat * pitch + pitch // 2 - ICON + 1
            canvas.blit(self.seats.face(seat), x, y)
            canvas.text(str(total), x + LINE + 1, y, ICON + 4, PAPER)

    def hints(self) -> "Hints":
        return MOVE, "cubes-look.turn", A, "cubes-look.peel", B, "key.back"
