"""Loads a save or a finished game, and explains what was wrong with it. True if that failed."""

from picobento.core.games import about
from picobento.firmware.buttons import A, B
from picobento.firmware.directors import seating, start
from picobento.firmware.language import tr
from picobento.firmware.screens.shell.dialog import Dialog
from picobento.firmware.store.saves import Saves
from picobento.firmware.store.states import MENDED, TOO_NEW, WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.app import App
    from picobento.firmware.ui.screen import Hints, Task


class Resume(Dialog):
    def __init__(
        self, app: "App", name: str, cast: "Sequence[int]" = (), review: bool = False
    ) -> None:
        """`name` is a game's, or an entry of `Saves.finished` with the animals who played it."""
        super().__init__(app, "")
        self.choices = ()
        self.say(tr("saves.wait"))
        self.name, self.cast, self.review = name, cast, review
        self.saves = Saves(app.device.data)
        self.run(self.load())

    def load(self) -> "Task":
        self.match, state = self.saves.load(self.name)
        self.app.device.flush()
        if state == WHOLE:
            self.go_on()
            return
        key = {MENDED: "saves.mended", TOO_NEW: "saves.too_new"}.get(state, "saves.lost")
        self.choices = (tr("key.ok"),)
        self.say(tr(key))
        yield 0

    def go_on(self) -> None:
        if not self.match:
            self.app.close(True)
        elif about(self.name):
            start.resume(self.app, self.match, self.saves)
        else:
            self.watch()

    def watch(self) -> None:
        match = self.match
        assert match
        seats, people = (
            seating.seats_of(self.app, match, seating.by_seat(match)),
            seating.people(match),
        )
        if len(self.cast) == seats.count:
            seats.animals = list(self.cast)
        if self.review and people and match.game.finished:
            self.app.restart("review.offer", match, seats, people, "shell.records")
        else:
            start.replay(self.app, match, False, seats)

    def hints(self) -> "Hints":
        return () if self.task else (A, "key.ok")

    def press(self, button: int) -> None:
        if button & (A | B) and not self.task:
            self.go_on()


SCREEN = Resume
