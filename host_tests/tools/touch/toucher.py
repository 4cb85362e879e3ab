"""Plays by touch alone, as a person would: it taps what it sees. It finds that from the screens'
own layouts, and never asks a surface."""

from host_tests.firmware.shell.player import Player
from picobento.core.bento.layout import FOUL, NONE, PASS, PLACE, SOY, as_kind, unpack
from picobento.core.cubes.layout import DONE, PLACEMENT
from picobento.core.cubes.pieces import place_of
from picobento.firmware.input.buttons import MOVE, A, B, X, Y
from picobento.firmware.input.presses import STILL_MS
from picobento.firmware.screens.bento import layout as bento_layout
from picobento.firmware.screens.cubes import layout as cubes_layout
from picobento.firmware.screens.cubes.choice import CUBE, POSE
from picobento.firmware.screens.shell import dialog
from picobento.firmware.ui.menu import ROW
from picobento.tools.touch.finger import Finger

BUTTONS = {"a": A, "b": B, "x": X, "y": Y, "next": MOVE}
MOST_TRIES = 60


def middle(x, y, w, h):
    return x + w // 2, y + h // 2


def tries():
    yield from range(MOST_TRIES)
    raise AssertionError("touch can't get there")


class Toucher(Player):
    """`echo` is told where each stroke started and ended, and `watch` that a timed one is due."""

    def __init__(self, handheld, echo=lambda start, end: None, watch=lambda: None):
        super().__init__(handheld)
        self.finger, self.echo, self.watch = Finger(self.app), echo, watch
        self.pause = handheld.wait
        handheld.settle()

    def stroke(self, start, end):
        self.finger.land(*start)
        self.finger.lift(*end)
        self.handheld.settle()
        assert self.where != "shell.crash"
        self.echo(start, end)
        return self

    def tap(self, x, y):
        return self.stroke((x, y), (x, y))

    def drag(self, box, dx, dy):
        x, y = middle(*box)
        return self.stroke((x, y), (x + dx, y + dy))

    def hint(self, key):
        (x,) = [x for button, x, _, _ in self.app.bar.laid if button == BUTTONS[key]]
        return x + 6, self.app.canvas.height - 8

    def press(self, keys=""):
        """By the hint bar."""
        self.handheld.settle()
        for key in keys.split():
            self.pause(STILL_MS * (self.where == "play.curtain" or key == "b"))
            self.tap(*self.hint(key))
        return self

    def row(self, at):
        menu = self.screen
        if isinstance(menu, dialog.Dialog):
            return menu.width // 2, menu.y + menu.h - dialog.MARGIN - (
                len(menu.choices) - at
            ) * dialog.ROW + 9
        return menu.x + 40, menu.y + (at - menu.first) * ROW + ROW // 2

    def choose(self, at):
        if self.screen.at != at:
            self.tap(*self.row(at))
        return self.tap(*self.row(at))

    def pick(self, *keys):
        for key in keys:
            menu = self.screen
            at = [item[0] for item in menu.items].index(key)
            self.bring(menu, at, menu.rows, (menu.x, menu.y, menu.w, ROW), 0, ROW)
            self.choose(at)
        return self

    def bring(self, view, at, slots, box, dx, dy):
        """Drag a list until that item shows."""
        for _ in tries():
            if 0 <= at - view.first < slots:
                return
            way = 1 if at < view.first else -1
            self.drag(box, way * dx, way * dy)

    def play(self, move):
        (self.play_bento if self.match.name == "bento" else self.play_cubes)(move)
        if self.match.name == "cubes" and move == DONE and self.where == "shell.dialog":
            self.choose(1)
        return self

    def play_bento(self, move):
        choice, scene = self.table.choice, self.table.scene
        tray, board, (kind, card, _, target) = scene.tray, scene.board, unpack(move)
        if kind == SOY:
            point = [at + 6 for at in scene.shelf.place(target)]
            if scene.shelf.at != target:
                self.tap(*point)
            return self.tap(*point)
        at = list(tray.items).index(NONE if kind == PASS else card or target)
        pitch = (0, tray.pitch) if tray.upright else (tray.pitch, 0)
        self.bring(tray, at, bento_layout.SLOTS, tray.area, *pitch)
        for _ in range(1 + (tray.at != at or choice.aiming)):
            self.tap(*middle(*tray.place(at), tray.cut.w, tray.cut.h))
        if kind == PASS and self.where == "shell.dialog":
            self.choose(1)
        if kind not in (PLACE, FOUL):
            return self

        def cell():
            return towards(board.area, *middle(*board.place(target), board.cut.w, board.cut.h))

        for _ in tries():
            if choice.cells[choice.at] == target:
                break
            self.tap(*cell())
        if choice.move() != as_kind(PLACE, move):
            self.press("x")
        return self.tap(*cell())

    def play_cubes(self, move):
        stage, steering = self.table.stage, self.table.steering
        choice, layout, scene = steering.choice, stage.layout, stage.scene
        while choice.phase != CUBE:
            self.press("b")
        at, (_, _, w, h) = choice.item_of(move), layout.slots[0]
        if move != DONE:
            pitch = (0, h) if layout.upright else (w, 0)
            self.bring(stage.hand, at, cubes_layout.SLOTS, layout.tray, *pitch)
        for _ in range(1 + (choice.at != at)):
            self.tap(
                *middle(*(layout.end if move == DONE else layout.slots[at - stage.hand.first]))
            )
        if move < PLACEMENT:
            return
        for attempt in tries():
            if place_of(choice.ghost) == place_of(move):
                break
            if self.covered(move) or attempt > 3:
                self.tap(*middle(*layout.tray))  # on to the next place
            else:
                self.tap(*towards(scene.box, *self.spot(move)))
        self.tap(*self.spot(move))
        if self.table.steering is steering and choice.phase == POSE and not steering.needle:
            for _ in tries():
                if choice.ghost == move:
                    break
                self.tap(*middle(*layout.tray))
            self.tap(*self.spot(move))
        if needle := steering.needle:
            while not (needle.ready and needle.holds()):
                self.handheld.wait(20)
            self.watch()
            self.tap(*middle(*scene.box))

    def cube(self, move):
        scene = self.table.stage.scene
        (x, y), painter = scene.building.locate(move), scene.building.painter
        return scene.x + x, scene.y + y, painter.width, painter.height

    def spot(self, move):
        x, y, w, h = self.cube(move)
        return x + w // 2, y + h - w // 4

    def covered(self, move):
        """Whether the cube that is held lies over that place's spot."""
        left, top, w, h = self.cube(self.table.steering.choice.ghost)
        x, y = towards(self.table.stage.scene.box, *self.spot(move))
        return left - 4 <= x < left + w + 4 and top - 4 <= y < top + h + 4

    def finish(self, rng):
        """Make any moves, up to the results of the game's end. Returns the match."""
        match = self.match
        while not (match.game.finished and self.where.endswith(".results")):
            if self.screen is self.table and self.table.asking:
                move, made = rng.choice(self.worth_making()), len(match.moves)
                self.play(move)
                assert match.moves[made] == move, match.game.text(move)
            elif self.screen is self.table:
                self.pause(500)
                self.handheld.settle()
            else:
                self.press("a")
        return match

    def worth_making(self):
        """A placement if there is one. A swap may be another seat's."""
        moves = list(self.game.legal())
        placements = [move for move in moves if self.game.text(move).startswith("place")]
        return placements or [move for move in moves if not self.game.text(move).startswith("swap")]


def towards(view, x, y):
    """The point of a view that is nearest to this one."""
    left, top, w, h = view
    return min(max(x, left + 3), left + w - 4), min(max(y, top + 3), top + h - 4)
