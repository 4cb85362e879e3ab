"""The table of Sushi Bento: it shows a view, retells events, and asks for the move that is due."""

from picobento.core.bento.layout import NONE, PASS_MOVE, PLACE, SOY, unpack
from picobento.core.bento.turns import due
from picobento.core.game import NO_MOVE, NOBODY
from picobento.firmware.assets.language import tr
from picobento.firmware.input.buttons import B, X, Y, step
from picobento.firmware.screens.bento.choices import CardChoice, CubeChoice, TrayChoice
from picobento.firmware.screens.bento.look import Look
from picobento.firmware.screens.bento.motion import Motion, luck
from picobento.firmware.screens.bento.pieces import PORTRAIT_INKS
from picobento.firmware.screens.bento.scene import REST_MS, Scene
from picobento.firmware.screens.play.mood import Mood
from picobento.firmware.screens.play.seats import NO_HELP
from picobento.firmware.screens.play.table import Table
from picobento.firmware.screens.shell.dialog import Dialog
from picobento.firmware.ui.sound import TICK, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.bento.game import Game
    from picobento.core.game import Event
    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.bento.choices import Choice
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.hints import Hints

# A table that has waited PATIENCE beats beckons, again and again: a face nods, then each dot hops.
BEAT_MS, PATIENCE, HOPS, NODS = 130, 16, 20, 2


class BentoTable(Table):
    palette = "bento"
    view: "Game"
    coming: "Game"

    def __init__(self, app: "App", seats: "Seats") -> None:
        super().__init__(app, seats)
        self.scene = Scene(app)
        self.choice: Choice | None = None  # the question that is being asked
        self.tried: dict[int, int] = {}  # by seat: the card that it last laid, unaided
        self.praising = False  # the move to be retold is one that a lesson wanted
        self.mood = Mood(self, self.scene.bar.place, PORTRAIT_INKS)
        self.waited = self.beat = 0  # the beats since a question or a press; the last one's number

    def draw(self, canvas: "Canvas") -> None:
        self.scene.draw(canvas)
        self.mood.draw(canvas)

    def refresh(self) -> None:
        self.choice = None
        self._pass_message_on()
        self.mood.clear()
        self.scene.show(self.view, self.viewer, self.seats, self.recent, self.marked)
        self.scene.snap()

    def refresh_message(self) -> None:
        """When a caption goes, the camera waits for the move that follows."""
        self._pass_message_on()
        self.scene.arrange()
        if self.message or self.asking:
            self.scene.snap()

    def _pass_message_on(self) -> None:
        scene = self.scene
        scene.message, scene.dots, scene.picture = self.message, self.dots, self.picture
        scene.progress, scene.alert = self.progress, ""

    def retell(self, events: "Sequence[Event]") -> "Task":
        praising, self.praising, self.choice = self.praising, False, None
        scene, (seat, lucky) = self.scene, luck(events)
        motion = Motion(scene, self.coming, self.seats, self.app.sound, self.frames)
        self.mood.clear()
        scene.tell("")
        for event in events:
            yield from motion.retell(event)
        if praising:
            yield from motion.praise()
        self.arrive()
        if seat != NOBODY:
            scene.shelf.bring_forward(False)
            yield from self.mood.react(seat, lucky)
            yield REST_MS * self.app.animated
        yield from motion.make_room()

    def ponder(self) -> None:
        if not self.message and self.scene.bar.due != NOBODY:
            self.mood.think(self.scene.bar.due)

    def stir(self, now: int) -> None:
        self.mood.stir(now)
        if now // BEAT_MS == self.beat:
            return
        self.beat, self.waited = now // BEAT_MS, self.waited + 1
        beckons = self.asking and self.waited >= PATIENCE and self.waited % 2 == 0
        hop = (self.waited - PATIENCE) // 2 % HOPS if beckons else -1
        self.scene.bar.set_nod(2 if 0 <= hop < NODS else 0)
        self.scene.board.raise_dot(hop - 2 * NODS)

    def start_choosing(self) -> None:
        view, scene, sound = self.view, self.scene, self.app.sound
        self.waited = 0
        if view.phase == PLACE:
            self.choice = CardChoice(scene, sound, self.help, self.tried.get(view.mover, NONE))
        elif view.phase == SOY:
            self.choice = CubeChoice(scene, sound)
        else:
            self.choice = TrayChoice(scene, sound, self.seats.name(due(view)))
        if self.suggested != NO_MOVE:
            self.choice.suggest(self.suggested)
        scene.arrange()
        scene.snap()

    def steer(self, button: int) -> None:
        choice, in_lesson = self._choice(), bool(self.picture)
        if button & (B | X) and not choice.aiming:
            if button == X:
                self._look()
            elif self.may_undo:
                self.app.sound.play(UNDO)
                self.take_back()
            return
        board, refusals = self.scene.board, choice.refusals
        self.waited, self.beat = 0, -1
        ghost, move = board.ghost, choice.press(button)
        if choice.refusals != refusals:
            self.director.refused()
            if board.pointer:  # a lesson has begun to advise, which the fault mustn't cover
                self.scene.warn("")
        elif move == PASS_MOVE and not (in_lesson or choice.stuck):
            self.run(self._confirm_pass())
        elif move != NO_MOVE:
            self.praising = in_lesson
            if choice.aiming and self.help == NO_HELP:
                self.tried[self.view.mover] = unpack(move)[1]
            self.offer(move)
        elif board.ghost != ghost and board.shot != board.framing():
            self.run(self.scene.glide(self.frames))

    def _choice(self) -> "Choice":
        assert self.choice, "nothing is being asked"
        return self.choice

    def _confirm_pass(self) -> "Task":
        question = tr("bento.ask_pass", self.view.sizes[self.view.mover])
        answers = tr("bento.look_on"), tr("bento.pass")
        tried_all = self.tried.get(self.view.mover) == self.scene.tray.items[-2]
        if (yield from Dialog(self.app, question, answers, int(tried_all)).visit()) == 1:
            self.offer(PASS_MOVE)

    def steering_hints(self) -> "Hints":
        hints = self._choice().hints()
        if self._choice().aiming:
            return hints
        return hints + (X, "bento.look") + ((B, "bento.undo") if self.may_undo else (Y, "key.menu"))

    def browse(self, button: int) -> bool:
        if button == B and self.coming.on_trial:
            return True  # a call that is too early; if it hurried, the next one would be hushed
        if button == X:
            self._look()
        elif step(button) and self.viewer != NOBODY and self.scene.tray.scroll(step(button)):
            self.app.sound.play(TICK)
        return button == X or step(button) != 0

    def _look(self) -> None:
        self.app.push(Look(self.app, self.seats, self.view, self.viewer))

    def point_at(self, move: int) -> None:
        self._choice().point_at(move)

    def object_to(self, move: int) -> None:
        self.praising = False
        self._choice().object_to(move)
