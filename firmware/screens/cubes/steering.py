"""A person's turn: presses change a choice, and the stage shows it."""

from array import array

from picobento.core.cubes import questions
from picobento.core.cubes.layout import DONE
from picobento.core.game import NO_MOVE
from picobento.firmware.assets.language import tr
from picobento.firmware.input.buttons import DOWN, LEFT, MOVE, RIGHT, UP, A, B, X, Y, step
from picobento.firmware.screens.cubes.building import spots_on
from picobento.firmware.screens.cubes.choice import AREA, CUBE, PLACE, POSE
from picobento.firmware.screens.cubes.layout import LARGE
from picobento.firmware.screens.cubes.painter import PAINTERS, icon
from picobento.firmware.screens.cubes.scene import NO_SPOTS
from picobento.firmware.screens.cubes.tray import Needle
from picobento.firmware.screens.cubes.words import hand_line, remarks
from picobento.firmware.ui.sound import CONFIRM, REFUSE, ROTATE, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picobento.core.rng import Rng
    from picobento.firmware.app import Task
    from picobento.firmware.screens.cubes.choice import Choice
    from picobento.firmware.screens.cubes.scene import Tag
    from picobento.firmware.screens.cubes.stage import Stage
    from picobento.firmware.ui.hints import Hints
    from picobento.firmware.ui.sound import Sound

HOVER = 8  # how high a cube is held during the timed press


class Steering:
    """`run` starts an animation, as `Screen.run` does. `refused` hears of each wrong try."""

    def __init__(
        self,
        stage: "Stage",
        choice: "Choice",
        sound: "Sound",
        rng: "Rng",
        run: "Callable[[Task], None]",
        refused: "Callable[[], None]",
    ) -> None:
        self.stage, self.choice, self.sound, self.rng, self.run = stage, choice, sound, rng, run
        self.refused = refused
        self.needle: Needle | None = None  # during a timed press

    def press(self, button: int) -> int:
        """The move that the press completes, or `NO_MOVE`."""
        if self.needle:
            return self._stop_needle(self.needle, button)
        self.sound.play(CONFIRM if button == A else ROTATE if self.choice.phase == POSE else TICK)
        return self._pick(button) if self.choice.phase == CUBE else self._place(button)

    def _pick(self, button: int) -> int:
        stage, choice = self.stage, self.choice
        if button & (LEFT | RIGHT if stage.layout.upright else UP | DOWN):
            stage.turns = (stage.turns + step(button)) % 4
            self.sound.play(ROTATE)
            self.turned()
        elif step(button):
            choice.move(button)
            self.show()
        elif button != A:
            choice.at = len(choice.items)
            self.show()
        elif move := choice.outright():
            return move
        else:
            choice.pick(stage.scene.building)
            self.show(True)
        return NO_MOVE

    def _place(self, button: int) -> int:
        choice = self.choice
        if step(button):
            choice.move(button)
        elif button != A:
            choice.go_back()
        elif not choice.go_on():
            return self._try()
        self.show(choice.phase == CUBE)
        return NO_MOVE

    def _try(self) -> int:
        """A cube that doesn't fit costs nothing, and is shown why. One that is known to fit
        nowhere goes back at the second try, or someone who only presses A would be stuck."""
        stage, choice = self.stage, self.choice
        if choice.view.why_not(choice.ghost):
            self.sound.play(REFUSE)
            choice.judged, choice.tries = True, choice.tries + 1
            if choice.marked and choice.tries > 1 and not stage.message:
                choice.put_back()
            self.show(True)
            self.refused()
        elif steps := questions.difficulty(choice.view, choice.ghost):
            self.needle = Needle(stage.damage, stage.layout, steps, self.rng)
            stage.scene.show_tags(())
            stage.scene.show_spots(NO_SPOTS)
            stage.scene.show_ghost(choice.ghost, HOVER)
            stage.put_in_tray(self.needle)
            stage.tell(tr("cubes-rare.steady"))
            self.run(self.needle.swing())
        else:
            return choice.ghost
        return NO_MOVE

    def _stop_needle(self, needle: Needle, button: int) -> int:
        if button == A and needle.ready:
            return self.choice.ghost if needle.holds() else questions.slipped(self.choice.ghost)
        if button == B:
            self.show(True)
        return NO_MOVE

    def hints(self, may_undo: bool) -> "Hints":
        choice = self.choice
        if self.needle:
            return A, "cubes-rare.stop", B, "key.back"
        if choice.phase == CUBE:
            move = choice.outright()
            word = "cubes.end_key" if move == DONE else "cubes.swap_key" if move else "cubes.take"
            last = (B, "cubes.undo") if may_undo else (Y, "key.menu")
            return (MOVE, "", A, word, X, "cubes.look") + last
        if choice.phase == POSE:
            return MOVE, "cubes-look.turn", A, "cubes.place", B, "key.back"
        word = "cubes.here" if choice.may_turn or choice.phase == AREA else "cubes.place"
        return MOVE, "", A, word, B, "key.back", X, "cubes.look"

    def stop(self) -> None:
        """Call off what was still to come."""
        self.stage.changes += 1
        if self.needle:
            self.needle.stop()
            self.needle = None

    def refuse(self) -> None:
        """A lesson has said why. The cursor is left where another try starts."""
        choice = self.choice
        choice.phase, choice.unwanted = min(choice.phase, PLACE), choice.ghost
        self.show(True)

    def turned(self) -> None:
        if self.choice.phase != CUBE:
            self.choice.arrange(self.stage.turns)
        self.show(True)

    def show(self, afresh: bool = False) -> None:
        """With `afresh` the camera cuts to what is in question; otherwise it follows."""
        self.stop()
        if self.choice.phase == CUBE:
            self._show_hand(afresh)
        else:
            self._show_ghost(afresh)

    def _show_hand(self, afresh: bool) -> None:
        stage, choice = self.stage, self.choice
        stage.put_in_tray(stage.hand)
        stage.hand.show(choice.view, choice.items, choice.at, choice.item_of(choice.pointed))
        if not afresh:
            self.run(self._mark_next())
            return
        stage.tell(hand_line(choice))
        stage.rest(choice.view.cubes, self._pointed())
        self._mark()
        if self._pointed():
            stage.scene.show_tags(self._pointer())

    def _mark(self) -> None:
        scene = self.stage.scene
        spots = spots_on(scene.building, self.choice.marked_places())
        scene.show_spots(array("I", sorted(spots, reverse=True)))  # the hollow ones lie underneath

    def _mark_next(self) -> "Task":
        """The caption and the spots come a picture later, so that the cursor doesn't wait."""
        self.stage.tell(hand_line(self.choice))
        self._mark()
        yield 0

    def _show_ghost(self, afresh: bool) -> None:
        if afresh:
            self._describe(True)
        else:
            self.stage.scene.show_tags(self._pointer())
            self.stage.scene.move_ghost(self.choice.ghost)
            self.run(self._follow())

    def _follow(self) -> "Task":
        """The ghost doesn't wait for what follows from its place: that comes a picture later."""
        self._describe(False)
        yield from self.stage.glide(*self.stage.scene.in_sight(self.choice.ghost))

    def _describe(self, afresh: bool) -> None:
        stage, choice, scene = self.stage, self.choice, self.stage.scene
        text, signs = remarks(choice)
        stage.tell(text)
        stage.put_in_tray(stage.faces)
        stage.faces.show(choice.view, choice.ghost, stage.turns, choice.judged)
        if afresh:
            self._close_in()
        scene.show_ghost(choice.ghost)
        scene.show_tags(scene.tags_over(choice.ghost, signs) + self._pointer())

    def _close_in(self) -> None:
        scene, choice = self.stage.scene, self.choice
        if scene.build(choice.view.cubes, self.stage.turns, PAINTERS[LARGE]):
            scene.look_from(*scene.centred_on(choice.ghost))
        scene.look_from(*scene.in_sight(choice.ghost))
        self._mark()

    def _pointed(self) -> int:
        """The placement that a lesson marks, or 0."""
        return self.choice.pointed if questions.is_placement(self.choice.pointed) else 0

    def _pointer(self) -> "list[Tag]":
        move = self._pointed()
        return [self.stage.scene.tag_on(move, icon("pointer"))] if move else []
