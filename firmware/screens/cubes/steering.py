"""A person's turn: presses change a choice, the stage shows it, and the director is offered it."""

from array import array

from picobento.core.cubes import questions
from picobento.core.cubes.layout import DONE
from picobento.firmware.buttons import DOWN, LEFT, RIGHT, UP, A, B, X, step
from picobento.firmware.language import tr
from picobento.firmware.screens.cubes import places, prompts
from picobento.firmware.screens.cubes.choice import CUBE, PLACE, Choice
from picobento.firmware.screens.cubes.layout import LARGE, MEDIUM
from picobento.firmware.screens.cubes.painter import Painter, icon
from picobento.firmware.sound import CONFIRM, REFUSE, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Protocol

    from picobento.core.cubes.game import Game
    from picobento.firmware.app import App
    from picobento.firmware.screens.cubes.faces import Faces
    from picobento.firmware.screens.cubes.scene import Tag
    from picobento.firmware.screens.cubes.stage import Stage
    from picobento.firmware.screens.cubes.steady import Needle
    from picobento.firmware.screens.play.table import Director
    from picobento.firmware.ui.screen import Hints, Task

    class Asker(Protocol):
        """What steering needs of the table."""

        app: App
        view: Game
        picture: str
        may_undo: bool
        instant: bool
        waiting: bool

        def act(self, action: str) -> None: ...
        def run(self, task: Task) -> None: ...
        def frames(self, count: int) -> Iterator[int]: ...
        def tell(self, status: str) -> None: ...
        def tag_last_cubes(self) -> None: ...
        def visit(self, name: str, *args: object) -> Generator[int, None, object]: ...


TIGHT = 8  # the least room round a building that counts as showing whole


class Steering:
    def __init__(self, table: "Asker", stage: "Stage", director: "Director", marked: bool) -> None:
        self.table, self.stage, self.director = table, stage, director
        self.choice = Choice(table.view, marked, table.app.device.four_keys)
        self.faces: Faces | None = None  # while a cube is picked up
        self.needle: Needle | None = None  # during a timed press
        self.spots = array("I")  # of the cube under the cursor
        self.show(True)

    def stop(self) -> None:
        """Put the needle away, and let the camera follow no further."""
        self.stage.changes += 1
        if self.needle:
            self.needle.stop()
            self.needle, self.table.instant, self.table.waiting = None, False, False

    def suggest(self, move: int) -> None:
        self.choice.aim(move, self.stage.scene.building)
        self.show(True)

    def point_at(self, move: int) -> None:
        self.choice.pointed = move
        self.show(True)

    def refuse(self) -> None:
        """The director has said why. The cursor is left where another try starts."""
        self.choice.phase = min(self.choice.phase, PLACE)
        self.show(True, True)

    def turned(self) -> None:
        if self.choice.phase:
            self.choice.arrange(self.stage.turns)
        self.show(True)

    def show(self, afresh: bool = False, refused: bool = False) -> None:
        """With `afresh` the camera cuts to what is in question; otherwise it glides there."""
        self.stop()
        if self.choice.ghost:
            self._show_ghost(afresh, refused)
        else:
            self._show_hand(afresh)

    def _show_hand(self, afresh: bool) -> None:
        table, stage, choice = self.table, self.stage, self.choice
        marked, self.faces = choice.marked_places(), None
        stage.hand.show(choice.view, choice.items, choice.at, choice.item_of(choice.pointed))
        table.tell(prompts.about_item(choice, len(marked)))
        stage.put_in_tray(stage.hand)
        if not afresh:
            table.run(self._mark_next(marked))
            return
        self._cut_to(self._pointed() or choice.view.cubes[-1], self._overview())
        self._mark(marked)
        stage.scene.show_ghost(0)
        if self._pointed():
            stage.scene.show_tags(self._pointer())
        else:
            table.tag_last_cubes()

    def _show_ghost(self, afresh: bool, refused: bool) -> None:
        stage, scene, ghost = self.stage, self.stage.scene, self.choice.ghost
        text, signs = prompts.about_ghost(self.choice)
        self.table.tell(text)
        self._show_faces()
        if afresh:
            self._cut_to(ghost, stage.large)
            self._mark(self.choice.marked_places())
            scene.look_from(*scene.in_sight(ghost))
        elif (camera := scene.in_sight(ghost)) != (scene.x, scene.y):
            self.table.run(stage.glide(self.table.frames, *camera))
        scene.show_ghost(ghost)
        scene.spots = places.beside(scene.building, self.spots, ghost)
        tags = scene.tags_over(ghost, [icon("cross")] if refused else signs)
        scene.show_tags(tags + self._pointer())

    def _show_faces(self) -> None:
        stage, choice = self.stage, self.choice
        if not self.faces:
            from picobento.firmware.screens.cubes.faces import Faces

            self.faces = Faces(stage.damage, stage.layout)
        self.faces.show(choice.view, choice.ghost, stage.turns, choice.judged)
        stage.put_in_tray(self.faces)

    def _cut_to(self, move: int, painter: Painter) -> None:
        scene = self.stage.scene
        scene.build(self.choice.view.cubes, self.stage.turns, painter)
        scene.look_from(*scene.centred_on(move))

    def _pointed(self) -> int:
        """The placement that a lesson marks, or 0."""
        return self.choice.pointed if questions.is_placement(self.choice.pointed) else 0

    def _pointer(self) -> "list[Tag]":
        move = self._pointed()
        return [self.stage.scene.tag_on(move, icon("pointer"))] if move else []

    def _mark(self, moves: "array[int]") -> None:
        self.spots = places.spots_on(self.stage.scene.building, moves)
        self.stage.scene.show_spots(self.spots)

    def _mark_next(self, moves: "array[int]") -> "Task":
        """The spots come a picture after the hand's cursor, which so doesn't wait for them."""
        number = self.stage.changes
        yield 0
        if self.stage.changes == number:
            self._mark(moves)

    def _overview(self) -> Painter:
        """While a cube is being picked, a building that is too large for the box is smaller."""
        stage = self.stage
        across, down = places.extent(self.choice.view.cubes, stage.turns, LARGE)
        if across + TIGHT <= stage.scene.box[2] and down + TIGHT <= stage.scene.box[3]:
            return stage.large
        painter = stage.scene.building.painter
        return painter if painter.unit == MEDIUM else Painter(MEDIUM)

    def hints(self) -> "Hints":
        if self.needle:
            return A, "cubes-rare.stop", B, "key.back"
        return prompts.hints(self.choice, self.table.may_undo)

    def press(self, button: int) -> None:
        table, stage, choice = self.table, self.stage, self.choice
        if self.needle:
            if button == A and self.needle.ready:
                ghost = choice.ghost
                self.director.offer(ghost if self.needle.holds() else questions.slipped(ghost))
            elif button == B:
                self.show(True)
            return
        table.app.sound.play(CONFIRM if button == A else TICK)
        if button == X:
            table.act("cubes.look")
        elif step(button):
            if choice.phase or not button & (LEFT | RIGHT if stage.layout.upright else UP | DOWN):
                choice.move(button)
                self.show()
            else:
                stage.turns = (stage.turns + step(button)) % 4
                self.turned()
        elif button == A:
            self._go_on()
        elif choice.phase:
            choice.go_back()
            self.show(choice.phase == CUBE)
        elif table.may_undo:
            self.director.take_back()
        else:
            choice.at = len(choice.items)
            self.show()

    def _go_on(self) -> None:
        choice = self.choice
        if choice.phase:
            if choice.go_on():
                self.show()
            else:
                self._try()
        elif not (move := choice.outright()):
            choice.pick(self.stage.scene.building)
            self.show(True)
        elif move == DONE and questions.pass_ends_game(choice.view):
            self.table.run(self._confirm("cubes-rare.last", "cubes-rare.end_game"))
        elif move == DONE and choice.marked and choice.playable and not self.table.picture:
            self.table.run(self._confirm("cubes-rare.sure", "cubes-rare.end"))
        else:
            self.director.offer(move)

    def _confirm(self, question: str, yes: str) -> "Task":
        """Before the turn is ended. Yes comes first only if there is plainly nothing else to do."""
        answers = tr("cubes-rare.go_on"), tr(yes)
        at = self.choice.marked and not self.choice.playable
        if (yield from self.table.visit("shell.dialog", tr(question), answers, int(at))):
            self.director.offer(DONE)

    def _try(self) -> None:
        """A placement that doesn't fit costs nothing, and is shown why."""
        table, choice = self.table, self.choice
        if choice.view.why_not(choice.ghost):
            table.app.sound.play(REFUSE)
            choice.judged = True
            self.show()
            return
        if "steady" in choice.view.options:
            from picobento.firmware.screens.cubes.steady import needle_for

            self.needle = needle_for(self.stage, choice.view, choice.ghost, table.app.rng)
        if self.needle:
            table.instant = table.waiting = True
            table.tell(tr("cubes-rare.steady"))
            table.run(self.needle.swing())
        else:
            self.director.offer(choice.ghost)
