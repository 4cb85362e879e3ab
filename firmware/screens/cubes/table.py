"""The table of Cubes: the building, the seats, a caption and the hand."""

from picobento.core.cubes.layout import LEVEL, RUMMIK, TWISTED
from picobento.core.cubes.pieces import place_of, pose_of
from picobento.core.game import HUMAN
from picobento.firmware import assets, modules
from picobento.firmware.gfx.colours import INK, PAPER, YELLOW
from picobento.firmware.gfx.layout import CENTRED, LINE
from picobento.firmware.language import tr
from picobento.firmware.screens.cubes import seats
from picobento.firmware.screens.cubes.ghost import Ghost
from picobento.firmware.screens.cubes.kernels import viewed
from picobento.firmware.screens.cubes.layout import BAR, DOTS, LEVEL_SHIFT, SIDE, WIDE
from picobento.firmware.screens.cubes.scene import Scene
from picobento.firmware.screens.cubes.tray import Tray
from picobento.firmware.screens.play.table import NOBODY, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picobento.core.match import Match
    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.director import Director
    from picobento.firmware.ui.screen import Hints, Task


THROUGH = b"\x10\x10\2\2"  # inks: dashes that show a marked cube behind others


def borrow(name: str) -> "Any":
    """A module of this folder, whose code stays in memory only while something of it is held.

    Choosing a move, showing one and a computer's thinking then share the same room.
    """
    module = modules.of_screens("cubes." + name)
    modules.unload((), module.__name__)
    return module


class CubesTable(Table):
    palette = "cubes"

    def __init__(self, app: "App", match: "Match", director: "Director") -> None:
        super().__init__(app, match, director)
        self.art = assets.sprites("cubes")
        self.wide = self.width >= WIDE
        self.tray = Tray(self)
        self.scene = Scene(
            0 if self.wide else BAR, self.width - SIDE * self.wide, self.tray.painter
        )
        self.ghost = Ghost(self)
        self.cursor: Any = None  # while asking
        self.status = ""
        self.note = ""  # a step's word, in place of the message and the status
        self.dots = 0  # beside the status, while a computer thinks
        self.flying: list[tuple[int, int]] = []  # the cubes on their way from the bag
        self.marks: list[tuple[int, int]] = []  # the placements of the last round, with their seats
        self.blacks = 0  # the black cubes that have been announced
        self.marked: Match | None = None  # the match that both belong to
        self.refresh()

    def refresh(self) -> None:
        game = self.game
        if self.match is not self.marked:
            self.marked, self.marks = self.match, []
            self.blacks = len(game.blacks) if self.match.moves else 0
        self.marks = [mark for mark in self.marks if mark[0] in list(game.cubes)]
        lines = max(self.app.canvas.lines(self.message, self.scene.width - 4), 1)
        self.scene.bottom = self.tray.top - lines * LINE - 3
        self.dots = 0
        self.invalidate()
        if not self.asking:
            self.cursor = None
            self.ghost.aim(0)
            self.tray.fill(self.hand())
            self.say()
        self.look()

    def look(self) -> None:
        """The view has changed."""
        self.scene.arrange(self.game.cubes)
        self.invalidate_scene()
        if self.cursor:
            self.cursor.refresh()
        else:
            self.ghost.aim(self.ghost.move)

    def invalidate_scene(self) -> None:
        scene = self.scene
        self.invalidate(0, scene.top, scene.width, scene.bottom - scene.top)

    def hand(self) -> "list[tuple[int, int, int]]":
        """The viewer's cubes, as the tray's items. Like cubes share a slot when they must."""
        hand = [] if self.viewer == NOBODY else self.game.hands[self.viewer]
        shared = len(hand) >= self.tray.room
        return [
            (pose_of(kind) | TWISTED * (kind == RUMMIK), hand.count(kind) if shared else 1, 0)
            for kind in sorted(set(hand) if shared else hand)
        ]

    def say(self, status: str = "") -> None:
        """With nothing to say, say whose turn it is."""
        if not status and not self.game.over:
            status = tr("cubes.turn", self.name(self.game.mover))
        if status != self.status:
            self.status = status
            self.invalidate(0, self.scene.bottom, self.scene.width, LINE + 3)

    def ask(self) -> None:
        self.cursor = None
        self.cursor = borrow("cursor").Cursor(self)
        if self.blacks < len(self.game.blacks) and self.director.live:
            self.run(borrow("moves").black_cubes(self))

    def steer(self, button: int) -> None:
        self.cursor.press(button)

    def steering_hints(self) -> "Hints":
        return self.cursor.hints()

    def suggest(self, move: int) -> None:
        self.cursor.suggest(move)

    def place(self, move: int) -> None:
        """Play a placement, after its timed press if one is due."""
        if self.director.live and "steady" in self.game.options and place_of(move) >= LEVEL:
            self.app.open("cubes.steady", self, move)
        else:
            self.play(move)

    def actions(self) -> "tuple[str, ...]":
        """Among several humans the swap is always on offer, or the menu would give a star away."""
        game = self.game
        humans = [seat for seat, level in enumerate(self.match.skills) if level == HUMAN]
        swaps = self.director.live and game.rummiks and not game.over and humans
        if swaps and len(humans) == 1:
            swaps = game.swaps(humans[0])
        return ("cubes.swap", "cubes.look") if swaps else ("cubes.look",)

    def act(self, action: str) -> None:
        self.app.open(action, self)  # each is also the name of its screen

    def show(self, move: int) -> "Task":
        self.cursor = None
        return borrow("moves").show(self, move)

    def blunder(self, move: int) -> int:
        if "steady" not in self.game.options:
            return move
        from picobento.core.cubes.steady import attempt

        return attempt(self.game, move, self.match.skills[self.game.mover], self.app.rng)

    def ponder(self) -> None:
        dots = self.app.device.ticks() >> 7 & 3
        if dots != self.dots:
            self.dots = dots
            self.invalidate(self.scene.width - DOTS, self.scene.bottom, DOTS, LINE)

    def draw(self, canvas: "Canvas") -> None:
        scene = self.scene
        top, w = scene.bottom, scene.width
        if canvas.shows(0, scene.top, w, top - scene.top):
            # A real game marks the others' cubes; a replay or a lesson marks the viewer's.
            own = not self.director.live
            marks = [] if self.ghost.move else self.marks
            marks = [mark for mark in marks if (mark[1] == self.viewer) == own]
            scene.lit = [viewed(mark[0], scene.turns) for mark in marks]
            scene.draw(canvas)
            for cube, mark in zip(scene.lit, marks):
                if cube >> LEVEL_SHIFT < scene.peel:
                    x, y = scene.locate(cube)
                    canvas.blit(scene.painter.edge, x, y, THROUGH)
                    x += scene.painter.width // 2 - 7
                    canvas.blit(self.faces[mark[1]], x, max(y - 11, scene.top))
            if scene.peel <= self.game.top:
                text = tr("cubes-look.tool2", scene.peel, self.game.top + 1)
                canvas.text(text, 0, scene.top + 1, w, YELLOW, CENTRED)
            if self.cursor and not scene.lift:
                self.cursor.draw(canvas)
            if self.ghost.move:
                self.ghost.draw(canvas)
        h = self.tray.top - top
        if canvas.shows(0, top, w, h):
            canvas.fill(0, top, w, h, INK)
            text = self.note or self.message
            if text:
                canvas.plate(0, top + 1, w, h - 2, YELLOW if self.note else PAPER)
                canvas.paragraph(text, 2, top + 1, w - 4, h - 2, INK, CENTRED)
            else:
                canvas.text(self.status, 3, top + 2, w - 4, PAPER)
                for dot in range(self.dots):
                    canvas.fill(w - DOTS + 7 * dot, top + 8, 4, 4, YELLOW)
        seats.draw(self, canvas)
        self.tray.draw(canvas)
        for x, y in self.flying:
            canvas.blit(self.art["counter"][-1], x, y)


SCREEN = CubesTable
