"""The table of Cubes. It puts the view on the stage, and lets a person steer there."""

from picobento.core.cubes import questions
from picobento.core.cubes.events import DREW_BLACK, PLACED
from picobento.core.cubes.layout import DONE
from picobento.core.game import NO_MOVE, NOBODY
from picobento.firmware.assets.language import tr
from picobento.firmware.input.buttons import B, X, step
from picobento.firmware.screens.cubes.aside import Aside
from picobento.firmware.screens.cubes.black import Black
from picobento.firmware.screens.cubes.choice import CUBE, Choice
from picobento.firmware.screens.cubes.layout import Layout
from picobento.firmware.screens.cubes.look import Look
from picobento.firmware.screens.cubes.painter import PORTRAIT_INKS
from picobento.firmware.screens.cubes.retelling import Retelling
from picobento.firmware.screens.cubes.scene import NO_SPOTS
from picobento.firmware.screens.cubes.stage import Stage
from picobento.firmware.screens.cubes.steering import Steering
from picobento.firmware.screens.play.mood import Mood
from picobento.firmware.screens.play.seats import SHOW_ME
from picobento.firmware.screens.play.table import Table
from picobento.firmware.screens.shell.dialog import Dialog
from picobento.firmware.ui.sound import TICK, UNDO
from picobento.firmware.ui.twinkle import Twinkle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.cubes.game import Game
    from picobento.core.game import Event
    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.hints import Hints


class CubesTable(Table):
    palette = "cubes"
    view: "Game"
    coming: "Game"

    def __init__(self, app: "App", seats: "Seats") -> None:
        super().__init__(app, seats)
        self.stage = Stage(app.canvas, app.damage, Layout(self.width, self.height), self.frames)
        self.steering: Steering | None = None  # while asking
        self.mood = Mood(self, self.stage.bar.face_at, PORTRAIT_INKS)
        self.twinkle = Twinkle(app, self.stage.scene.corner)

    def draw(self, canvas: "Canvas") -> None:
        self.stage.draw(canvas)
        self.twinkle.draw(canvas)
        self.mood.draw(canvas)

    def refresh(self) -> None:
        stage, view, seats = self.stage, self.view, self.seats
        self._stand_still()
        stage.show_seats(seats, view, self.viewer, self.marked)
        stage.teach(self.message, self.picture, self.progress)
        stage.tell("" if view.over else tr("cubes.turn", seats.name(view.mover)))
        stage.fly([])
        cubes = list(view.cubes)
        stage.recent = [
            (move, seats.face(seat))
            for kind, seat, move, _ in self.recent
            if kind == PLACED and seat != self.viewer and move in cubes
        ]
        stage.scene.show_spots(NO_SPOTS)
        stage.rest(view.cubes)

    def refresh_message(self) -> None:
        scene, box = self.stage.scene, self.stage.scene.box
        self.stage.teach(self.message, self.picture, self.progress)
        if self.steering and scene.box[3] < box[3]:
            self.steering.show(True)
        elif scene.box != box and not self.steering:
            self.stage.rest(self.view.cubes)

    def retell(self, events: "Sequence[Event]") -> "Task":
        self._stand_still()
        stage, seats = self.stage, self.seats
        stage.teach(self.message, self.picture, self.progress)
        story = Retelling(stage, self.mood, self.coming, self._arrive)
        yield from story.tell(events)
        for kind, seat, _, _ in events:
            if kind == DREW_BLACK and not self.message:
                here = seat == self.viewer or seats.players[seat] != NOBODY
                if here or not self.hurried:
                    yield from Black(self.app, seats, seat, here).visit()

    def _arrive(self) -> None:
        self.arrive()
        self.stage.show_seats(self.seats, self.view, self.viewer, self.marked)

    def ponder(self) -> None:
        if not self.message:
            self.mood.think(self.view.mover)

    def stir(self, now: int) -> None:
        self.mood.stir(now)
        if self.waiting != self.asking:  # neither an animation nor the needle is running
            self.twinkle.stir()

    def browse(self, button: int) -> bool:
        if button == X:
            self.act("cubes.look")
            return True
        return bool(step(button)) and self.stage.hand.scroll(step(button))

    def actions(self) -> "tuple[str, ...]":
        return ("cubes.look",)

    def act(self, action: str) -> None:
        self.app.push(Look(self.app, self.stage, self.seats, self.view))

    def resume(self) -> None:
        """Look may have turned the building."""
        super().resume()
        if self.stage.turns != self.stage.scene.building.turns:
            self.turn(0)

    def turn(self, way: int) -> None:
        """The building, by a quarter."""
        self.stage.turns = (self.stage.turns + way) % 4
        if self.steering:
            self.steering.turned()
            self.instant = self.waiting = False  # the needle has gone
        else:
            self.stage.rest(self.stage.scene.building.placements)

    def start_choosing(self) -> None:
        app, stage = self.app, self.stage
        self._stand_still()
        choice = Choice(self.view, self.help == SHOW_ME, app.device.four_keys)
        if self.suggested != NO_MOVE:
            choice.aim(self.suggested, stage.scene.building)
        self.steering = Steering(stage, choice, app.sound, app.rng, self.run, self._refused)
        self.steering.show(True)

    def _refused(self) -> None:
        """The reason would lie hidden under a lesson's words."""
        if self.message:
            self.remark(self.stage.status)
        self.director.refused()

    def _stand_still(self) -> None:
        self.mood.clear()
        self.twinkle.clear()
        if self.steering:
            self.steering.stop()
            self.steering, self.instant, self.waiting = None, False, False

    def steer(self, button: int) -> None:
        steering = self.steering
        assert steering
        if button == X and not steering.needle:
            self.app.sound.play(TICK)
            self.act("cubes.look")
        elif button == B and self.may_undo and steering.choice.phase == CUBE:
            self.app.sound.play(UNDO)
            self.take_back()
        elif (move := steering.press(button)) != NO_MOVE:
            self._offer(steering.choice, move)
        self.instant = self.waiting = bool(steering.needle)

    def _offer(self, choice: Choice, move: int) -> None:
        if move == DONE and questions.pass_ends_game(choice.view):
            self.run(self._confirm("cubes-rare.last", "cubes-rare.end_game", not choice.playable))
        elif move == DONE and choice.marked and choice.playable and not self.picture:
            self.run(self._confirm("cubes-rare.sure", "cubes-rare.end", False))
        elif questions.is_swap(move):
            self.run(self._confirm_swap(choice))
        else:
            self.offer(move)

    def _confirm_swap(self, choice: Choice) -> "Task":
        aside = Aside(self.app, self.seats, self.view, self.view.mover, choice.swaps)
        aside.at = choice.swaps.index(choice.swap)
        if (move := (yield from aside.visit())) != NO_MOVE:
            self.offer(move)

    def _confirm(self, question: str, yes: str, stuck: bool) -> "Task":
        """Before the turn is ended. The cursor starts on yes only for someone who is `stuck`."""
        answers = tr("cubes-rare.go_on"), tr(yes)
        if (yield from Dialog(self.app, tr(question), answers, int(stuck)).visit()) == 1:
            self.offer(DONE)

    def steering_hints(self) -> "Hints":
        return self.steering.hints(self.may_undo) if self.steering else ()

    def point_at(self, move: int) -> None:
        assert self.steering
        self.steering.choice.pointed = move
        self.steering.show(True)

    def object_to(self, move: int) -> None:
        if self.steering:
            self.steering.refuse()
        else:
            self.start_choosing()
