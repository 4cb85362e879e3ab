"""The table of Cubes. It puts the view and a person's choice on the stage, and offers moves."""

from array import array

from picobento.core.cubes import questions
from picobento.core.cubes.events import PLACED
from picobento.core.cubes.layout import DONE
from picobento.firmware.buttons import DOWN, LEFT, RIGHT, UP, A, B, X, step
from picobento.firmware.gfx.colours import PAPER
from picobento.firmware.language import tr
from picobento.firmware.screens.cubes import prompts
from picobento.firmware.screens.cubes.choice import CUBE, PLACE, Choice
from picobento.firmware.screens.cubes.hand import NOWHERE, items_of
from picobento.firmware.screens.cubes.motions import Motions
from picobento.firmware.screens.cubes.retelling import retell
from picobento.firmware.screens.cubes.stage import Stage
from picobento.firmware.screens.play.seats import SHOW_ME
from picobento.firmware.screens.play.table import Table
from picobento.firmware.sound import CONFIRM, REFUSE, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.cubes.game import Game
    from picobento.core.game import Event
    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.cubes.steady import Needle
    from picobento.firmware.screens.play.table import Director
    from picobento.firmware.ui.screen import Hints, Task

DOT_SHIFT = 7  # a thinking computer's dots change every 128 ms


class CubesTable(Table):
    palette = "cubes"
    view: "Game"
    coming: "Game"

    def __init__(self, app: "App", director: "Director") -> None:
        super().__init__(app, director)
        self.stage = Stage(app.canvas, app.damage, self.width, self.height)
        self.choice: Choice | None = None  # while asking
        self.needle: Needle | None = None  # during a timed press
        self.status = ""  # what the caption says when the director says nothing
        director.begin(self)

    def draw(self, canvas: "Canvas") -> None:
        self.stage.draw(canvas)

    def tell(self, status: str) -> None:
        self.status = status
        self.stage.illustrate(self.picture)
        if self.message:
            self.stage.say(self.message, PAPER)
        else:
            self.stage.say(status)

    def refresh(self) -> None:
        stage, view = self.stage, self.view
        self.choice = None
        self._put_needle_away()
        self.show_seats()
        self.tell("" if view.over else tr("cubes.turn", self.seats.name(view.mover)))
        stage.caption.show_dots(0)
        stage.fly([])
        stage.build(view.cubes)
        stage.scene.show_ghost(0)
        stage.scene.show_spots(array("I"))
        stage.scene.look_from(*stage.scene.centred_on(view.cubes[-1]))
        self._tag_last_cubes()

    def show_seats(self) -> None:
        stage, view = self.stage, self.view
        stage.bar.show(self.seats, view)
        stage.hand.show(view, items_of(view, self.viewer), NOWHERE, NOWHERE)
        stage.put_in_tray(stage.hand)

    def _tag_last_cubes(self) -> None:
        """A face on each cube that another seat has placed since the viewer moved."""
        scene, cubes, tags = self.stage.scene, list(self.view.cubes), []
        for kind, seat, move, _ in self.recent:
            if kind == PLACED and seat != self.viewer and move in cubes:
                if not scene.building.hides(move):
                    tags.append(scene.tag_on(move, self.seats.face(seat)))
        scene.show_tags(tags)

    def refresh_message(self) -> None:
        scene, box = self.stage.scene, self.stage.scene.box
        self.tell(self.status)
        if scene.box != box and not self.choice:
            scene.look_from(*scene.centred_on(self.view.cubes[-1]))
        elif self.choice and scene.box[3] < box[3]:
            self._show_choice(self.choice, True)

    def retell(self, events: "Sequence[Event]") -> "Task":
        self.choice = None
        self._put_needle_away()
        return retell(Motions(self, self.stage), events)

    def ponder(self) -> None:
        self.stage.caption.show_dots(self.app.device.ticks() >> DOT_SHIFT & 3)

    def browse(self, button: int) -> bool:
        if button == X:
            self.act("cubes.look")
            return True
        return bool(step(button)) and self.stage.hand.scroll(step(button))

    def actions(self) -> "tuple[str, ...]":
        return ("cubes.look",)

    def act(self, action: str) -> None:
        self.app.open("cubes.look", self.stage, self.seats, self.view)

    def resume(self, result: object) -> None:
        """Look may have turned the building."""
        super().resume(result)
        if self.stage.turns != self.stage.scene.building.turns:
            self._turned()

    def _turned(self) -> None:
        stage, choice = self.stage, self.choice
        if choice:
            if choice.phase:
                choice.arrange(stage.turns)
            self._show_choice(choice, True)
        else:
            stage.build(self.view.cubes)
            stage.scene.look_from(*stage.scene.centred_on(self.view.cubes[-1]))
            self._tag_last_cubes()

    def start_choosing(self) -> None:
        self.choice = Choice(self.view, self.help == SHOW_ME, self.app.device.four_keys)
        self._show_choice(self.choice, True)

    def suggest(self, move: int) -> None:
        assert self.choice
        self.choice.aim(move, self.stage.turns)
        self._show_choice(self.choice, True)

    def point_at(self, move: int) -> None:
        assert self.choice
        self.choice.pointed = move
        self._show_choice(self.choice, True)

    def object_to(self, move: int) -> None:
        """The director has said why. The cursor is left where another try starts."""
        choice = self.choice
        assert choice
        self._put_needle_away()
        choice.phase = min(choice.phase, PLACE)
        self._show_choice(choice, True, True)

    def _show_choice(self, choice: Choice, afresh: bool = False, refused: bool = False) -> None:
        """With `afresh` the camera cuts to the place in question; otherwise it glides."""
        stage, scene, view = self.stage, self.stage.scene, self.view
        spots, ghost = choice.spots(), choice.ghost
        if ghost:
            text, signs = prompts.about_ghost(choice, stage.art)
            stage.faces.show(questions.contacts(view, ghost), stage.turns, choice.judged)
        else:
            text, signs = prompts.about_item(choice, len(spots)), []
            stage.hand.show(view, choice.items, choice.at, choice.item_of(choice.pointed))
        self.tell(text)
        stage.put_in_tray(stage.faces if ghost else stage.hand)
        if afresh:
            stage.build(view.cubes, not ghost)
            scene.look_from(*scene.centred_on(ghost or view.cubes[-1]))
        scene.show_spots(spots)
        scene.show_ghost(ghost)
        if ghost or questions.is_placement(choice.pointed):
            tags = scene.tags_over(ghost, stage.art["cross"] if refused else signs) if ghost else []
            if questions.is_placement(choice.pointed):
                tags.append(scene.tag_on(choice.pointed, stage.art["pointer"][0]))
            scene.show_tags(tags)
        elif afresh:
            self._tag_last_cubes()
        if ghost and afresh:
            scene.look_from(*scene.in_sight(ghost))
        elif ghost and scene.in_sight(ghost) != (scene.x, scene.y):
            self.run(self._follow(choice))

    def _follow(self, choice: Choice) -> "Task":
        """The camera goes after the ghost, unless something else has come on the stage."""
        ghost, stage = choice.ghost, self.stage
        for pause in stage.glide(self.frames, *stage.scene.in_sight(ghost)):
            yield pause
            if self.choice is not choice or choice.ghost != ghost:
                return

    def steering_hints(self) -> "Hints":
        if self.needle:
            return A, "cubes-rare.stop", B, "key.back"
        return prompts.hints(self.choice, self.may_undo) if self.choice else ()

    def steer(self, button: int) -> None:
        choice, stage = self.choice, self.stage
        assert choice
        phase = choice.phase
        if self.needle:
            self._stop_needle(choice, self.needle, button)
            return
        if button == X:
            self.act("cubes.look")
            return
        self.app.sound.play(CONFIRM if button == A else TICK)
        if button == A and not phase and choice.outright():
            self._offer_outright(choice)
            return
        if button == A and not phase:
            choice.pick(stage.turns)
        elif button == A and not choice.go_on():
            self._try(choice)
            return
        elif button == B and phase:
            choice.go_back()
        elif button == B and self.may_undo:
            self.director.take_back()
            return
        elif button == B:
            choice.at = len(choice.items)
        elif not phase and button & (LEFT | RIGHT if stage.layout.upright else UP | DOWN):
            stage.turns = (stage.turns + step(button)) % 4
            self._turned()
            return
        elif step(button):
            choice.move(button)
        self._show_choice(choice, (phase == CUBE) != (choice.phase == CUBE))

    def _offer_outright(self, choice: Choice) -> None:
        """A swap, or the end of the turn, which may be asked about first."""
        move = choice.outright()
        wasteful = choice.marked and choice.playable
        if move == DONE and questions.pass_ends_game(self.view):
            self.run(self._confirm("cubes-rare.last", "cubes-rare.end_game", not choice.playable))
        elif move == DONE and wasteful and not self.picture:
            self.run(self._confirm("cubes-rare.sure", "cubes-rare.end", False))
        else:
            self.director.offer(move)

    def _confirm(self, question: str, yes: str, likely: bool) -> "Task":
        answers = tr("cubes-rare.go_on"), tr(yes)
        if (yield from self.visit("shell.dialog", tr(question), answers, int(likely))):
            self.director.offer(DONE)

    def _try(self, choice: Choice) -> None:
        """A placement that doesn't fit costs nothing, and is shown why."""
        if self.view.why_not(choice.ghost):
            self.app.sound.play(REFUSE)
            choice.judged = True
            self._show_choice(choice)
            return
        if "steady" in self.view.options:
            from picobento.firmware.screens.cubes.steady import needle_for

            self.needle = needle_for(self.stage, self.view, choice.ghost, self.app.rng)
        if self.needle:
            self.instant = self.waiting = True
            self.tell(tr("cubes-rare.steady"))
            self.run(self.needle.swing())
        else:
            self.director.offer(choice.ghost)

    def _stop_needle(self, choice: Choice, needle: "Needle", button: int) -> None:
        if button == A:
            self.director.offer(choice.ghost if needle.holds() else questions.slipped(choice.ghost))
        elif button == B:
            self._put_needle_away()
            self._show_choice(choice)

    def _put_needle_away(self) -> None:
        if self.needle:
            self.needle.stop()
            self.needle, self.instant, self.waiting = None, False, False


SCREEN = CubesTable
